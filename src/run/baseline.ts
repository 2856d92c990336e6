import type { RunContext } from '../core/host.ts';
import type { Check } from '../core/report.ts';
import { causeOf, likelyCause } from '../environment/diagnosis.ts';
import { checkBaseline, runChecks } from '../evidence/checks.ts';
import type { RunEnvironment } from './start-up.ts';

/**
 * Runs the checks before any change, and names the likely cause of a failure. Where the workflow's commands cannot run
 * here at all, the manifests' take their place if they pass. Tests that ran and failed are never replaced.
 */
export async function findBaseline(context: RunContext, environment: RunEnvironment): Promise<Check[]> {
  const { plan } = environment;
  const { task, emit } = context;
  const checks = await checkBaseline(context, environment);
  const failures = checks.filter(({ passed }) => !passed);
  const [first] = failures;
  if (!first) return checks;
  const other = plan.now.fallbacks.find(
    ({ verify }) => verify.length > 0 && !failures.some(({ command }) => verify.includes(command)),
  );
  if (other && task.startCommit === task.setupCommit && failures.every((check) => likelyCause(check)?.blocksScript)) {
    emit({ type: 'stage', stage: 'baseline', text: "Those checks cannot run here. Trying the manifests' own" });
    const { prepare, verify, steps } = other;
    const tried = await runChecks(context, { ...environment, plan: { now: other } }, task.startCommit);
    if (tried.every(({ passed }) => passed)) {
      const note = `\`${first.command}\` cannot run here, so the checks are: ${verify.join('; ')}.${causeOf(first)}`;
      plan.revise(note, { prepare, verify, steps: { ...steps, setup: plan.now.steps.setup } });
      return tried;
    }
  }
  for (const check of failures.filter((each) => likelyCause(each)))
    plan.revise(`\`${check.command.split('\n').at(-1)}\` fails before any change.${causeOf(check)}`);
  return checks;
}
