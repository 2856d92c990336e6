// What depends on the source is built offline, in the agent's worktree too.
import { quote } from 'shell-quote';
import { VibeError } from '../core/errors.ts';
import type { RunContext } from '../core/host.ts';
import type { Check } from '../core/report.ts';
import type { OpenSandbox, Sandbox, SandboxFolders, SandboxUse } from '../core/runner.ts';
import { runScript } from '../core/script.ts';
import type { Checkout, Workspace } from '../core/workspace.ts';
import type { CurrentPlan } from './current-plan.ts';
import { causeOf } from './diagnosis.ts';
import { cite, type Fact, isInferred } from './facts.ts';

interface PrepareTarget {
  readonly plan: CurrentPlan;
  readonly workspace: Workspace;
  readonly openSandbox: OpenSandbox;
}

/** Runs `prepare` before the agent. What it writes stays out of the commit. */
export async function runPrepare(context: RunContext, target: PrepareTarget): Promise<void> {
  const { settings, task, emit } = context;
  const { plan, workspace } = target;
  if (plan.now.prepare.length === 0 || settings.readOnly) return;
  emit({ type: 'stage', stage: 'setup', text: 'Running prepare, with no network' });
  let failures = await failuresIn(workspace, context, target);
  // Work that is continued may have broken the build. That is the agent's to mend, so only reviewed code decides.
  if (failures.length > 0 && (task.startCommit !== task.setupCommit || task.merge)) {
    const reviewed = await workspace.fork(task.setupCommit);
    failures = (await failuresIn(reviewed, context, target).finally(() => reviewed.close())).filter(({ step }) =>
      isInferred(step),
    );
  }
  for (const { step, result } of failures) {
    if (!isInferred(step)) {
      const problem = `prepare failed, so no model was called. Fix it, or set it to none.${causeOf(result)}`;
      throw new VibeError('setup', `${problem} Its output ended:\n${result.tail}`);
    }
    const { prepare, mayFail = [] } = plan.now;
    const [what, change] =
      result.exitCode === null
        ? ['does not end, so it is not run again', { prepare: prepare.filter((script) => script !== step.value) }]
        : ['fails before any change, so its failure does not count', { mayFail: [...mayFail, step.value] }];
    plan.revise(`${cite(step.source)}: This step of \`prepare\` ${what}.${causeOf(result)}`, change);
  }
  const rewritten = (await workspace.finishPrepare?.()) ?? [];
  if (rewritten.length === 0) return;
  const note = `\`prepare\` rewrites tracked files (${rewritten.slice(0, 5).join(', ')}). That is undone in the agent's worktree.`;
  plan.revise(note, { rewritten });
}

async function failuresIn(checkout: Checkout, context: RunContext, { plan, openSandbox }: PrepareTarget) {
  const sandbox = await openSandbox(await checkout.folders(), { purpose: 'verify', writable: true, network: 'none' });
  const failures: { step: Fact<string>; result: Check }[] = [];
  try {
    for (const step of plan.now.steps.prepare.filter(({ value }) => plan.now.prepare.includes(value))) {
      const result = await runStep(context, sandbox, step.value);
      if (!result.passed) failures.push({ step, result });
    }
    return failures;
  } finally {
    await sandbox.close();
  }
}

/**
 * Opens a writing agent's sandbox, with `prepare` run again where it must be: new services are empty, and a subtask's
 * worktree has no build. A failure shows when the agent runs tests.
 */
export async function openPrepared(
  context: RunContext,
  { plan, openSandbox }: Omit<PrepareTarget, 'workspace'>,
  { folders, use, isNewWorktree }: { folders: SandboxFolders; use: SandboxUse; isNewWorktree: boolean },
): Promise<Sandbox> {
  const hasServices = plan.now.services.length > 0;
  if (plan.now.prepare.length === 0 || (!hasServices && !isNewWorktree)) return openSandbox(folders, use);
  // Services live in the agent's network namespace, so only its own sandbox can migrate them.
  if (use.network !== 'none' && !hasServices) {
    const offline = await openSandbox(folders, { purpose: 'verify', writable: true, network: 'none' });
    await prepareAgain(context, plan, offline).finally(() => offline.close());
    return openSandbox(folders, use);
  }
  const sandbox = await openSandbox(folders, use);
  await prepareAgain(context, plan, sandbox);
  return sandbox;
}

async function prepareAgain(
  context: RunContext,
  { now: { prepare, rewritten = [] } }: CurrentPlan,
  sandbox: Sandbox,
): Promise<void> {
  // Host git stays away from an open sandbox, so the sandbox itself puts back the tracked files that are rewritten.
  const archive = '"$HOME/.vibe-before-prepare.tar"';
  const saves = rewritten.length > 0;
  if (saves && !(await runStep(context, sandbox, `tar -cf ${archive} -- ${quote([...rewritten])}`)).passed) return;
  for (const script of prepare) await runStep(context, sandbox, script);
  if (saves) await runStep(context, sandbox, `tar -xmf ${archive}; rm ${archive}`);
}

function runStep(context: RunContext, sandbox: Sandbox, script: string): Promise<Check> {
  return runScript(context, sandbox, script, Date.now() + context.settings.verifyTimeoutMinutes * 60_000, 'verify');
}
