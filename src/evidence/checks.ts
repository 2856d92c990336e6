// One round of checks: a new checkout and sandbox, `prepare`, and then each command.
import { quote } from 'shell-quote';
import { messageOf, VibeError } from '../core/errors.ts';
import { warning } from '../core/events.ts';
import type { RunContext } from '../core/host.ts';
import type { OpenSandbox, Sandbox } from '../core/runner.ts';
import { runScript } from '../core/script.ts';
import type { RepositoryFiles, Workspace } from '../core/workspace.ts';
import { type CheckRun, NO_RESULTS, type Round } from './round.ts';

export interface CheckTarget {
  readonly plan: {
    readonly now: {
      readonly image: string;
      readonly prepare: readonly string[];
      readonly verify: readonly string[];
      readonly mayFail?: readonly string[];
    };
  };
  readonly workspace: Workspace;
  readonly openSandbox: OpenSandbox;
}

/** Setup's untouched files are used, so that nothing the agent left can fake a pass. */
export async function runChecks(context: RunContext, target: CheckTarget, round: Round): Promise<CheckRun[]> {
  try {
    return await runRound(context, target, round);
  } catch (error) {
    // A failure of the engine or of a service says nothing about the code, and no repair could mend it.
    if (context.signal.aborted || (error instanceof VibeError && error.kind === 'settings')) throw error;
    context.emit(warning(`The checks could not run, so they are tried once more. ${messageOf(error)}`));
    return runRound(context, target, round);
  }
}

async function runRound(context: RunContext, target: CheckTarget, round: Round): Promise<CheckRun[]> {
  const { commit, base = context.task.startCommit, mixedFrom = commit } = round;
  const unreviewed = mixedFrom === context.task.setupCommit ? undefined : mixedFrom;
  const [checkout, { runCommand }] = await Promise.all([
    target.workspace.fork(commit, { unreviewed }),
    import('./command.ts'),
  ]);
  const use = { purpose: 'verify', writable: true, network: 'none', env: { VIBE_BASE_SHA: base } } as const;
  const folders = await checkout.folders();
  const sandbox = failingWhenLost(await target.openSandbox(folders, { ...use, image: target.plan.now.image }));
  const deadline = Date.now() + context.settings.verifyTimeoutMinutes * 60_000;
  let files: Promise<RepositoryFiles | undefined> | undefined;
  const read = async (path: string) => (await (files ??= target.workspace.filesAt?.(commit)))?.read(path);
  const checks: CheckRun[] = [];
  const add = (check: CheckRun): void => {
    checks.push(check);
    if (!round.quiet) context.emit({ type: 'check', command: check.command, passed: check.passed, tail: check.tail });
  };
  try {
    await checkout.beforeCommands?.();
    const failed = await prepare(context, target, sandbox, round, deadline);
    if (failed) add({ ...failed, run: NO_RESULTS });
    const until = Math.min(deadline, Date.now() + (round.timeoutMs ?? Infinity));
    for (const command of failed ? [] : (round.commands ?? target.plan.now.verify))
      add(await runCommand({ ...round, context, sandbox, folders, deadline: until, files: { read } }, command));
  } finally {
    await sandbox.close();
  }
  if (round.isBase) await checkout.ignoreNewFiles?.();
  await checkout.close();
  return checks;
}

/** Resolves to the step that failed. */
async function prepare(context: RunContext, target: CheckTarget, sandbox: Sandbox, round: Round, deadline: number) {
  const { prepare: steps, mayFail = [] } = target.plan.now;
  const removal = round.without?.length ? [`rm -rf -- ${quote([...round.without])}`] : [];
  for (const command of [...removal, ...steps]) {
    const step = await runScript(context, sandbox, command, deadline, 'verify');
    if (!step.passed && !mayFail.includes(command)) return step;
  }
  return undefined;
}

function failingWhenLost(sandbox: Sandbox): Sandbox {
  return {
    info: sandbox.info,
    close: () => sandbox.close(),
    async exec(command) {
      const result = await sandbox.exec(command);
      if (result.stopped !== 'lost' || command.signal.aborted) return result;
      throw new VibeError(
        'environment',
        'The sandbox died during the checks. Check the engine with `vibe-runner doctor`, and raise `memory` if the tests need more.',
      );
    },
  };
}
