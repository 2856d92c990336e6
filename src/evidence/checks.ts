import { VibeError } from '../core/errors.ts';
import type { Check } from '../core/report.ts';
import type { Run } from '../run/context.ts';
import { openSandbox } from '../run/sandboxes.ts';
import { runScript } from '../core/script.ts';
import type { Site } from '../run/start-up.ts';

/** Runs the checks before any change, and returns what the agent should be told about that. */
export async function verifyBaseline(site: Site): Promise<string> {
  const { settings, task, report, emit } = site.run;
  if (report.verification.commands.length === 0 || settings.verifyBaseline === 'off') return '';
  emit({ type: 'stage', stage: 'baseline', text: 'Running verify before any change' });
  report.verification.baseline = await runChecks(site, task.startCommit);
  const failures = report.verification.baseline.filter(({ passed }) => !passed);
  if (failures.length === 0) return '';
  if (settings.verifyBaseline === 'require') {
    const cure = 'Mend that first, or set verify-baseline to warn.';
    throw new VibeError(
      'setup',
      `verify already fails before any change, so no model was called. ${cure}\n${describe(failures)}`,
    );
  }
  return `\n\nNote: verify already fails before any change.\n\n${describe(failures)}`;
}

/** Runs the checks on the agent's commit, and returns those that fail. The model's word is never asked. */
export async function verifyCommit(site: Site, commit: string | null): Promise<Check[]> {
  const { report, emit } = site.run;
  if (commit === null || report.verification.commands.length === 0) return [];
  emit({ type: 'stage', stage: 'verify', text: `Verifying ${commit.slice(0, 7)} in a new sandbox` });
  report.verification.attempts++;
  report.verification.checks = await runChecks(site, commit);
  return report.verification.checks.filter(({ passed }) => !passed);
}

export function repairRequest({ task }: Run, failures: readonly Check[]): string {
  return [
    'verify failed on a clean checkout of your work. It sees only what is committed: no ignored file, nothing in /tmp, and no change to installed packages.',
    describe(failures),
    `Your work so far is committed; \`git diff ${task.startCommit.slice(0, 12)}\` shows it. Mend the cause, then end with a summary of the whole change.`,
  ].join('\n\n');
}

/** In a new checkout and sandbox, with setup's pristine files, so that nothing the agent left can fake a pass. */
export async function runChecks(site: Site, commit: string): Promise<Check[]> {
  const { run, plan, workspace } = site;
  const checkout = await workspace.fork(commit);
  const env = { VIBE_BASE_SHA: run.task.startCommit };
  const sandbox = await openSandbox(site, checkout, { purpose: 'verify', writable: true, network: 'none', env });
  const deadline = Date.now() + run.settings.verifyTimeoutMinutes * 60_000;
  const checks: Check[] = [];
  try {
    for (const command of plan.verify) {
      const check = await runScript(run, sandbox, command, deadline, 'verify');
      run.emit({ type: 'check', command, passed: check.passed, tail: check.tail });
      checks.push(check);
    }
    return checks;
  } finally {
    await sandbox.close();
    await checkout.close();
  }
}

function describe(failures: readonly Check[]): string {
  return failures
    .map(({ command, exitCode, tail }) => `$ ${command}\n${tail}\n[exit code ${exitCode ?? 'none'}]`)
    .join('\n\n');
}
