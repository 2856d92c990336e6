// What depends on the source is built offline, in the agent's worktree too.
import { VibeError } from '../core/errors.ts';
import type { RunContext } from '../core/host.ts';
import type { OpenSandbox, Sandbox } from '../core/runner.ts';
import { runScript } from '../core/script.ts';
import type { Workspace } from '../core/workspace.ts';
import type { CurrentPlan } from './current-plan.ts';
import { causeOf } from './diagnosis.ts';
import { cite, isInferred } from './facts.ts';

interface PrepareTarget {
  readonly plan: CurrentPlan;
  readonly workspace: Workspace;
  readonly openSandbox: OpenSandbox;
}

/** Runs `prepare` before the agent. What it writes stays out of the commit. */
export async function runPrepare(context: RunContext, { plan, workspace, openSandbox }: PrepareTarget): Promise<void> {
  const { settings, task, emit } = context;
  const steps = plan.now.steps.prepare;
  if (steps.length === 0 || settings.readOnly) return;
  emit({ type: 'stage', stage: 'setup', text: 'Running prepare, with no network' });
  const sandbox = await openSandbox(await workspace.folders(), { purpose: 'verify', writable: true, network: 'none' });
  const deadline = Date.now() + settings.verifyTimeoutMinutes * 60_000;
  try {
    for (const step of steps) {
      const result = await runScript(context, sandbox, step.value, deadline, 'verify');
      if (result.passed) continue;
      // Work that is continued may have broken the build. Then that is the agent's to mend, and it fails the checks.
      if (task.startCommit !== task.setupCommit) break;
      if (!isInferred(step)) {
        const problem = `prepare failed, so no model was called. Mend it, or set it to none.${causeOf(result)}`;
        throw new VibeError('setup', `${problem} Its output ended:\n${result.tail}`);
      }
      const note = `${cite(step.source)}: This step of \`prepare\` fails before any change, so its failure does not count.`;
      plan.revise(note + causeOf(result), { mayFail: [...(plan.now.mayFail ?? []), step.value] });
    }
  } finally {
    await sandbox.close();
  }
  const undone = (await workspace.finishPrepare?.()) ?? [];
  if (undone.length > 0) {
    const note = `\`prepare\` rewrites tracked files (${undone.slice(0, 5).join(', ')}). That was undone in the agent's worktree.`;
    plan.revise(note, { rewritesSource: true });
  }
}

/** A new sandbox has empty services, and a subtask's worktree has no build. A failure shows when the agent runs tests. */
export async function prepareAgain(
  context: RunContext,
  { now }: CurrentPlan,
  sandbox: Sandbox,
  isNewWorktree: boolean,
): Promise<void> {
  if (now.rewritesSource || (now.services.length === 0 && !isNewWorktree)) return;
  const deadline = Date.now() + context.settings.verifyTimeoutMinutes * 60_000;
  for (const script of now.prepare) await runScript(context, sandbox, script, deadline, 'verify');
}
