import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { permissionsFor } from '../../core/permissions.ts';
import type { CommandRunner, Sandbox, SandboxSpec } from '../../core/runner.ts';
import type { Settings } from '../../core/settings/schema.ts';
import type { Checkout, Workspace, WorkspaceProvider } from '../../core/workspace.ts';
import type { Policy } from '../../policy/judge.ts';
import { containerRunner } from '../../sandbox/container/runner.ts';
import { planToolchains, type ToolchainPlan } from '../../toolchains/plan.ts';
import { gitWorkspaces } from '../../workspace/provider.ts';
import { policyFor } from '../policy.ts';
import { openProposal, type Run } from './begin.ts';

/** Space that is held from the start and given back at the end, so that a full disk still takes the work. */
export const BALLAST = 'ballast';
const BALLAST_BYTES = 2 * 1024 * 1024;

/** Where a run works: its worktree, its runner, and what `auto` turned out to mean. */
export interface Site {
  readonly run: Run;
  readonly plan: ToolchainPlan;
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
): Promise<{ site: Site; crew: T }> {
  const { task, settings, repository, signal, scratch } = run;
  if (run.outputDir !== undefined) await openProposal(run);
  const runner = await runnerFor(run);
  const builtIn = gitWorkspaces({ repository, scratch: scratch.dir, keepBranch: run.keepBranch ?? false });
  const workspaces = run.workspaces?.(builtIn) ?? builtIn;
  run.emit({ type: 'stage', stage: 'workspace', text: `Making a worktree on ${task.branch}` });

  const opening = workspaces
    .open({ task, protectedFiles: settings.protectedFiles, signal })
    .then((opened) => (run.workspace = opened));
  const planning = workspaces
    .filesAt(task.setupCommit ?? trustedCommitOf(run))
    .then((files) => planToolchains(files, settings));
  const preparing = planning.then(({ image }) => runner.prepare?.(image, signal));
  const assembling = alongside(workspaces);
  const ballast = writeFile(join(scratch.dir, BALLAST), Buffer.alloc(BALLAST_BYTES));
  const results = await Promise.allSettled([assembling, preparing, opening, ballast]);
  for (const result of results) if (result.status === 'rejected') throw result.reason;

  const plan = await planning;
  const site = { run, plan, runner, policy: policyFor(settings, plan), workspace: await opening };
  announce(site);
  return { site, crew: await assembling };
}

export function trustedCommitOf({ task }: Run): string {
  return task.trustedCommit ?? task.baseCommit ?? task.startCommit;
}

export function agentNetwork(settings: Settings): string {
  return permissionsFor(settings).network ? settings.network : 'none';
}

type Purpose = Pick<SandboxSpec, 'purpose' | 'writable' | 'network' | 'secrets'> & {
  readonly env?: SandboxSpec['env'];
};

/** Opens a sandbox on a checkout. The run knows of it until it has closed. */
export async function openSandbox({ run, plan, runner }: Site, checkout: Checkout, purpose: Purpose): Promise<Sandbox> {
  const env = { ...plan.env, ...(purpose.network === 'none' && plan.offlineEnv), ...purpose.env };
  const sandbox = await runner.open({
    ...(await checkout.folders()),
    ...purpose,
    env,
    image: plan.image,
    path: plan.path,
    signal: run.signal,
  });
  run.open.add(sandbox);
  const { runner: kind, engine = null, image = null, digest = null } = sandbox.info;
  if (run.report.sandbox) Object.assign(run.report.sandbox, { runner: kind, engine, image, digest });
  try {
    await openProposal(run);
  } catch (error) {
    await sandbox.close();
    throw error;
  }
  return {
    info: sandbox.info,
    exec: (command) => sandbox.exec(command),
    async close() {
      await sandbox.close();
      run.open.delete(sandbox);
    },
  };
}

async function runnerFor({ runner, settings, env, scratch, repository, emit }: Run): Promise<CommandRunner> {
  if (runner) return runner;
  if (settings.runner === 'host') {
    emit({
      type: 'notice',
      level: 'warning',
      text: 'runner is host: commands run on this machine with no container, and can reach its files and network.',
    });
    return (await import('../../sandbox/host/runner.ts')).hostRunner(settings, env);
  }
  const inCheckout =
    repository.workTree === undefined ? [] : ['.git', '.vibe'].map((name) => join(repository.workTree ?? '', name));
  return containerRunner({ settings, env, emit, scratch: scratch.dir, guarded: [repository.commonDir, ...inCheckout] });
}

/** Says what was chosen, in the log and in the report. */
function announce({ run, plan, policy }: Site): void {
  const { settings, report, emit } = run;
  const tell = (text: string): void => emit({ type: 'notice', level: 'info', text });
  const allowed = policy.allowedCommands;
  tell(`Toolchain: ${plan.detected.join(', ') || 'none detected'}`);
  if (settings.runner !== 'host') tell(`Image: ${plan.image}`);
  tell(`Setup: ${plan.setup ?? 'none'}`);
  tell(`Verify: ${plan.verify.join('; ') || 'none'}`);
  tell(`Allowed commands: ${allowed === 'any' ? 'any' : `${allowed.length} (${settings.allowedCommands.join(', ')})`}`);
  for (const text of plan.notes) emit({ type: 'notice', level: 'warning', text });
  if (settings.allowNetwork !== (settings.network !== 'none')) {
    emit({
      type: 'notice',
      level: 'warning',
      text: 'The agent has no network: that takes both allow-network and network.',
    });
  }
  report.verification.commands = settings.readOnly ? [] : plan.verify;
  report.sandbox = {
    runner: settings.runner,
    engine: null,
    image: null,
    digest: null,
    network: agentNetwork(settings),
    readOnly: settings.readOnly,
    allowedCommands: allowed === 'any' ? 'any' : [...allowed],
    toolchains: plan.detected,
    setup: plan.setup === null ? null : { script: plan.setup, network: settings.setupNetwork },
    plugins: [],
    denials: [],
    neededNetwork: [],
  };
}
