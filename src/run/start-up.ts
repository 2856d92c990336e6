import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../core/errors.ts';
import { warning } from '../core/events.ts';
import type { RunContext } from '../core/host.ts';
import { type Permissions, permissionsFor } from '../core/permissions.ts';
import type { CommandRunner, OpenSandbox, Sandbox, SandboxFolders, SandboxSpec, SandboxUse } from '../core/runner.ts';
import { withClose } from '../core/runner.ts';
import { ServiceError, type ServiceSpec } from '../core/services.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { Workspace, WorkspaceProvider } from '../core/workspace.ts';
import type { CacheAccess } from '../environment/cache/access.ts';
import { CurrentPlan } from '../environment/current-plan.ts';
import { cite, isInferred, valuesOf } from '../environment/facts.ts';
import type { EnvironmentPlan } from '../environment/plan.ts';
import type { RunPolicy } from '../policy/policy.ts';
import { provision, withPackages } from '../environment/provision.ts';
import { containerRunner } from '../sandbox/container/runner.ts';
import { gitWorkspaces } from '../workspace/provider.ts';
import { anonymousOrigin } from '../workspace/remote.ts';
import { cacheAccessFor } from './cache-access.ts';
import type { Run } from './context.ts';
import { DISK_RESERVE } from './finish.ts';

/** Where a run works: its worktree, its sandboxes, and what `auto` turned out to mean. */
export interface RunEnvironment {
  readonly plan: CurrentPlan;
  readonly policy: RunPolicy;
  readonly workspace: Workspace;
  readonly openSandbox: OpenSandbox;
  readonly cacheAccess: CacheAccess;
  readonly planWithout: (image: string, reason: Error) => Promise<EnvironmentPlan>;
  /** Builds an image that has these packages too, and gives the change to the plan that would use it. */
  readonly addPackages: (names: readonly string[]) => Promise<Partial<EnvironmentPlan> | undefined>;
}

/**
 * Makes the worktree while the engine and its image get ready, and while the caller loads what else it needs. All three
 * settle before the first failure is thrown, so that nothing is still running during cleanup.
 */
export async function startUp<T>(
  run: Run,
  load: (workspaces: WorkspaceProvider) => Promise<T>,
): Promise<[RunEnvironment, T]> {
  const { context, scratch, resources } = run;
  const { task, settings, repository, keepBranch = false, remote, tokenReadsSubmodules } = context;
  const runner = context.runner ?? (await builtInRunner(run));
  const historyRemote = remote ?? (await anonymousOrigin(repository));
  const builtIn = gitWorkspaces({
    repository,
    scratch: scratch.dir,
    keepBranch,
    remote,
    historyRemote,
    tokenReadsSubmodules,
  });
  const workspaces = context.workspaces?.(builtIn) ?? builtIn;
  context.emit({ type: 'stage', stage: 'workspace', text: `Making a worktree on ${task.branch}` });

  const failure = new AbortController();
  const signal = AbortSignal.any([context.signal, failure.signal]);
  let meanwhile: (folders?: SandboxFolders) => void = () => {};
  const foldersMade = new Promise<SandboxFolders | undefined>((resolve) => (meanwhile = resolve));
  const worktree = workspaces
    .open({ task, protectedFiles: settings.protectedFiles, signal: context.signal, meanwhile })
    .then((opened) => (resources.workspace = opened))
    .finally(() => meanwhile());
  const engine = workspaces.filesAt(task.setupCommit).then(async (files) => {
    const plan = await provision(files, { settings, signal, runner, permitImage: context.permitImage });
    const folders = await foldersMade;
    // With no setup before it, the agent's container can start while the files are still being checked out.
    if (
      folders &&
      runner.headStart &&
      plan.setup === null &&
      plan.prepare.length + plan.services.length === 0 &&
      !signal.aborted
    )
      resources.add(
        await runner.headStart(specFor(context, plan, folders, agentSandbox(permissionsFor(settings), settings))),
      );
    return plan;
  });
  // Loading a model's SDK blocks this thread, so it waits until git and the engine have their work.
  const loaded = Promise.race([engine, worktree])
    .catch(() => {})
    .then(() => load(workspaces));
  const reserve = writeFile(join(scratch.dir, DISK_RESERVE.name), Buffer.alloc(DISK_RESERVE.bytes));
  await Promise.all(
    [loaded, engine, worktree, reserve].map((step) => step.catch((error: unknown) => failure.abort(error))),
  );
  failure.signal.throwIfAborted();

  const [plan, { policyFor }] = await Promise.all([
    engine.then((found) => new CurrentPlan(found, context.emit)),
    import('./policy.ts'),
  ]);
  const openSandbox: OpenSandbox = (folders, use) =>
    withServices(plan, use, (services) =>
      openTracked(run, runner, specFor(context, plan.now, folders, { ...use, services })),
    );
  const cacheAccess = cacheAccessFor(run, runner, workspaces);
  const addPackages = (names: readonly string[]) =>
    withPackages(plan.now, names, { settings, signal: context.signal, runner });
  const planWithout = async (image: string, reason: Error) =>
    provision(await workspaces.filesAt(task.setupCommit), { ...context, runner }, new Map([[image, reason]]));
  const policy = policyFor(settings, plan.now);
  return [
    { plan, planWithout, addPackages, policy, workspace: await worktree, openSandbox, cacheAccess },
    await loaded,
  ];
}

export function agentSandbox({ write, network }: Permissions, settings: Settings): SandboxUse {
  return { purpose: 'agent', writable: write, network: network ? settings.network : 'none' };
}

function specFor({ signal }: RunContext, plan: EnvironmentPlan, folders: SandboxFolders, use: SandboxUse): SandboxSpec {
  const given = Object.entries(plan.env).filter(
    ([name]) => use.purpose !== 'setup' || !plan.onlyForTests.includes(name),
  );
  const env = { ...Object.fromEntries(given), ...(use.network === 'none' && plan.offlineEnv), ...use.env };
  return { image: plan.image, ...folders, ...use, env, path: use.path ?? plan.path, signal };
}

/** Opens with the plan's services, less each inferred one that does not start. Setup and read-only agents get none. */
async function withServices(
  plan: CurrentPlan,
  use: SandboxUse,
  open: (services?: readonly ServiceSpec[]) => Promise<Sandbox>,
): Promise<Sandbox> {
  const { services } = plan.now;
  if (use.purpose === 'setup' || !use.writable || services.length === 0) return open();
  return open(valuesOf(services)).catch((error: unknown) => {
    const failed = error instanceof ServiceError && services.find(({ value }) => value.name === error.service);
    if (!failed || !isInferred(failed)) throw error;
    const note = `${cite(failed.source)}: The run goes on without a service. ${messageOf(error)}`;
    plan.revise(note, { services: plan.now.services.filter((service) => service !== failed) });
    return withServices(plan, use, open);
  });
}

/** Commands can take long, so the Proposal is saved before each sandbox is used. */
async function openTracked(
  { resources, report, proposal }: Run,
  runner: CommandRunner,
  spec: SandboxSpec,
): Promise<Sandbox> {
  const sandbox = await runner.open(spec);
  const close = (): Promise<void> => sandbox.close().then(() => void resources.delete(sandbox));
  resources.add(sandbox);
  report.setSandbox(sandbox.info);
  await proposal.save();
  return withClose(sandbox, close);
}

async function builtInRunner({ context: { settings, env, repository, emit }, scratch }: Run): Promise<CommandRunner> {
  if (settings.runner === 'host') {
    emit(
      warning('runner is host: commands run on this machine with no container, and can reach its files and network.'),
    );
    return (await import('../sandbox/host/runner.ts')).hostRunner(settings, env);
  }
  const { commonDir, workTree } = repository;
  const guarded = [commonDir, ...(workTree ? [join(workTree, '.git'), join(workTree, '.vibe')] : [])];
  return containerRunner({ settings, env, emit, scratch: scratch.dir, guarded });
}
