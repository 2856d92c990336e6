import { type Permissions, permissionsFor } from '../core/permissions.ts';
import type { CommandRunner, Sandbox, SandboxFolders, SandboxSpec } from '../core/runner.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { Checkout } from '../core/workspace.ts';
import type { EnvironmentPlan } from '../environment/plan.ts';
import { openProposal, type Run } from './context.ts';

interface Ground {
  readonly run: Run;
  readonly plan: EnvironmentPlan;
  readonly runner: CommandRunner;
}

type Purpose = Pick<SandboxSpec, 'purpose' | 'writable' | 'network' | 'secrets'> & {
  readonly env?: SandboxSpec['env'];
};

export function agentPurpose({ write, network }: Permissions, settings: Settings): Purpose {
  return { purpose: 'agent', writable: write, network: network ? settings.network : 'none' };
}

/** Gets the runner ready while the worktree is checked out. With no setup before it, that includes the agent's sandbox. */
export async function startAhead(
  ground: Ground,
  underWay: Promise<SandboxFolders | undefined>,
  signal: AbortSignal,
): Promise<void> {
  const { run, plan, runner } = ground;
  await runner.prepare?.(plan.image, signal);
  const folders = await underWay;
  if (!folders || !runner.headStart || plan.setup !== null || signal.aborted) return;
  run.open.add(
    await runner.headStart(specFor(ground, folders, agentPurpose(permissionsFor(run.settings), run.settings))),
  );
}

/** Opens a sandbox on a checkout. The run knows of it until it has closed. */
export async function openSandbox(
  ground: Ground,
  checkout: Pick<Checkout, 'folders'>,
  purpose: Purpose,
): Promise<Sandbox> {
  const { run, runner } = ground;
  const sandbox = await runner.open(specFor(ground, await checkout.folders(), purpose));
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

function specFor({ run, plan }: Ground, folders: SandboxFolders, purpose: Purpose): SandboxSpec {
  const env = { ...plan.env, ...(purpose.network === 'none' && plan.offlineEnv), ...purpose.env };
  return { ...folders, ...purpose, env, image: plan.image, path: plan.path, signal: run.signal };
}
