import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { CommandRunner, SandboxFolders } from '../core/runner.ts';
import type { Workspace, WorkspaceProvider } from '../core/workspace.ts';
import type { Policy } from '../policy/judge.ts';
import { containerRunner } from '../sandbox/container/runner.ts';
import { planEnvironment, type EnvironmentPlan } from '../environment/plan.ts';
import { gitWorkspaces } from '../workspace/provider.ts';
import { announce } from './announce.ts';
import type { Run } from './context.ts';
import { startAhead } from './sandboxes.ts';

/** Space that is held from the start and given back at the end, so that a full disk still takes the work. */
export const BALLAST = 'ballast';
const BALLAST_BYTES = 2 * 1024 * 1024;

/** Where a run works: its worktree, its runner, and what `auto` turned out to mean. */
export interface Site {
  readonly run: Run;
  readonly plan: EnvironmentPlan;
  readonly policy: Policy;
  readonly runner: CommandRunner;
  readonly workspace: Workspace;
}

/**
 * Does the independent start-up work side by side: the worktree, the engine and its image, and whatever `alongside`
 * prepares. All of it settles before the first failure is thrown, so that nothing is still running during cleanup.
 */
export async function openSite<T>(
  run: Run,
  alongside: (workspaces: WorkspaceProvider) => Promise<T>,
): Promise<{ site: Site; prepared: T }> {
  const { task, settings, repository, scratch } = run;
  const runner = await runnerFor(run);
  const builtIn = gitWorkspaces({ repository, scratch: scratch.dir, keepBranch: run.keepBranch ?? false });
  const workspaces = run.workspaces?.(builtIn) ?? builtIn;
  run.emit({ type: 'stage', stage: 'workspace', text: `Making a worktree on ${task.branch}` });

  const failure = new AbortController();
  const signal = AbortSignal.any([run.signal, failure.signal]);
  let meanwhile: (folders?: SandboxFolders) => void = () => {};
  const underWay = new Promise<SandboxFolders | undefined>((resolve) => (meanwhile = resolve));
  const opening = workspaces
    .open({ task, protectedFiles: settings.protectedFiles, signal: run.signal, meanwhile })
    .then((opened) => (run.workspace = opened))
    .finally(() => meanwhile());
  const planning = workspaces
    .filesAt(task.setupCommit ?? trustedCommitOf(run))
    .then((files) => planEnvironment(files, settings));
  const starting = planning.then((plan) => startAhead({ run, plan, runner }, underWay, signal));
  // Loading a model's SDK blocks this thread, so it waits until git and the engine have their work.
  const assembling = Promise.race([starting, opening])
    .catch(() => {})
    .then(() => alongside(workspaces));
  const ballast = writeFile(join(scratch.dir, BALLAST), Buffer.alloc(BALLAST_BYTES));
  const steps = [assembling, starting, opening, ballast];
  await Promise.all(steps.map((step) => step.catch((error: unknown) => failure.abort(error))));
  failure.signal.throwIfAborted();

  const [plan, { policyFor }] = await Promise.all([planning, import('./policy.ts')]);
  const site = { run, plan, runner, policy: policyFor(settings, plan), workspace: await opening };
  announce(run, plan, site.policy);
  return { site, prepared: await assembling };
}

export function trustedCommitOf({ task }: Run): string {
  return task.trustedCommit ?? task.baseCommit ?? task.startCommit;
}

async function runnerFor({ runner, settings, env, scratch, repository, emit }: Run): Promise<CommandRunner> {
  if (runner) return runner;
  if (settings.runner === 'host') {
    emit({
      type: 'notice',
      level: 'warning',
      text: 'runner is host: commands run on this machine with no container, and can reach its files and network.',
    });
    return (await import('../sandbox/host/runner.ts')).hostRunner(settings, env);
  }
  const inCheckout =
    repository.workTree === undefined ? [] : ['.git', '.vibe'].map((name) => join(repository.workTree ?? '', name));
  return containerRunner({ settings, env, emit, scratch: scratch.dir, guarded: [repository.commonDir, ...inCheckout] });
}
