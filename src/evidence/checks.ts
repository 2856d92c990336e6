import type { RunContext } from '../core/host.ts';
import type { Check } from '../core/report.ts';
import type { OpenSandbox } from '../core/runner.ts';
import { runScript } from '../core/script.ts';
import type { Workspace } from '../core/workspace.ts';

export interface CheckTarget {
  readonly plan: {
    readonly now: {
      readonly prepare: readonly string[];
      readonly verify: readonly string[];
      readonly mayFail?: readonly string[];
    };
  };
  readonly workspace: Workspace;
  readonly openSandbox: OpenSandbox;
}

/** Runs the checks before any change. */
export async function checkBaseline(context: RunContext, target: CheckTarget): Promise<Check[]> {
  const { settings, task, emit } = context;
  if (target.plan.now.verify.length === 0 || settings.readOnly || settings.verifyBaseline === 'off') return [];
  emit({ type: 'stage', stage: 'baseline', text: 'Running verify before any change' });
  return runChecks(context, target, task.startCommit);
}

/** Runs the checks on the agent's commit. The model's own claims do not count. */
export async function checkCommit(
  context: RunContext,
  target: CheckTarget,
  commit: string,
  base?: string,
): Promise<Check[]> {
  if (target.plan.now.verify.length === 0) return [];
  context.emit({ type: 'stage', stage: 'verify', text: `Verifying ${commit.slice(0, 7)} in a new sandbox` });
  return runChecks(context, target, commit, base);
}

/** In a new checkout and sandbox, with setup's untouched files, so that nothing the agent left can fake a pass. */
export async function runChecks(
  context: RunContext,
  target: CheckTarget,
  commit: string,
  base = context.task.startCommit,
): Promise<Check[]> {
  const { prepare, verify, mayFail = [] } = target.plan.now;
  const checkout = await target.workspace.fork(commit);
  const use = {
    purpose: 'verify',
    writable: true,
    network: 'none',
    env: { VIBE_BASE_SHA: base },
  } as const;
  const sandbox = await target.openSandbox(await checkout.folders(), use);
  const deadline = Date.now() + context.settings.verifyTimeoutMinutes * 60_000;
  const checks: Check[] = [];
  try {
    for (const command of prepare) {
      const step = await runScript(context, sandbox, command, deadline, 'verify');
      if (step.passed || mayFail.includes(command)) continue;
      context.emit({ type: 'check', command, passed: false, tail: step.tail });
      return [step];
    }
    for (const command of verify) {
      const check = await runScript(context, sandbox, command, deadline, 'verify');
      context.emit({ type: 'check', command, passed: check.passed, tail: check.tail });
      checks.push(check);
    }
    return checks;
  } finally {
    await sandbox.close();
    await checkout.close();
  }
}
