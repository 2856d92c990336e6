import type { RunContext } from '../core/host.ts';
import type { Check } from '../core/report.ts';
import { causeOf, couldNotRun, likelyCause, ranTests } from '../environment/diagnosis.ts';
import { runPrepare } from '../environment/prepare.ts';
import { checkBaseline, runChecks } from '../evidence/checks.ts';
import type { RunEnvironment } from './start-up.ts';

/** Runs the checks before any change, and names the likely cause of a failure. */
export async function findBaseline(context: RunContext, environment: RunEnvironment): Promise<Check[]> {
  const first = await checkBaseline(context, environment);
  const replaced = (await replaceBlocked(context, environment, first)) ?? first;
  const checks = await withoutFurtherFailures(context, environment, replaced);
  for (const check of checks.filter((each) => !each.passed && likelyCause(each)))
    environment.plan.revise(`\`${check.command.split('\n').at(-1)}\` fails before any change.${causeOf(check)}`);
  return checks;
}

/**
 * Where a workflow's checks cannot run at all on reviewed code, the manifests' take their place if they pass. The
 * other checks stay. Resolves to the new baseline.
 */
async function replaceBlocked(context: RunContext, environment: RunEnvironment, baseline: readonly Check[]) {
  const { startCommit, setupCommit } = context.task;
  const { plan } = environment;
  const now = plan.now;
  const other = now.fallbacks.find(({ verify }) => verify.some((command) => !now.verify.includes(command)));
  if (!other || !baseline.some(couldNotRun)) return undefined;
  const reviewed = startCommit === setupCommit ? baseline : await runChecks(context, environment, setupCommit);
  const blocked = reviewed.filter(
    (check) => couldNotRun(check) && now.verify.includes(check.command) && !other.verify.includes(check.command),
  );
  const [first] = blocked;
  if (!first) return undefined;

  context.emit({ type: 'stage', stage: 'baseline', text: "A check cannot run here. Trying the manifests' own" });
  const kept = now.verify.filter((script) => !blocked.some(({ command }) => command === script));
  const added = other.verify.filter((command) => !kept.includes(command));
  const built = other.steps.prepare.filter(({ value }) => !now.prepare.includes(value));
  const change = {
    prepare: [...now.prepare, ...built.map(({ value }) => value)],
    verify: [...kept, ...added],
    steps: { ...now.steps, prepare: [...now.steps.prepare, ...built] },
  };
  const tried = await runChecks(context, { ...environment, plan: { now: { ...now, ...change } } }, setupCommit);
  if (!added.every((script) => tried.some(({ command, passed }) => command === script && passed))) return undefined;
  const names = blocked.map(({ command }) => `\`${command}\``).join(', ');
  plan.revise(`${names} cannot run here, so the checks are: ${change.verify.join('; ')}.${causeOf(first)}`, change);
  if (built.length > 0) await runPrepare(context, environment);
  return startCommit === setupCommit ? tried : runChecks(context, environment, startCommit);
}

/** A further project's check that fails on reviewed code before it runs a test would fail every run, so it is dropped. */
async function withoutFurtherFailures(context: RunContext, environment: RunEnvironment, baseline: Check[]) {
  const { startCommit, setupCommit } = context.task;
  const { plan } = environment;
  const isUseless = (check: Check): boolean =>
    !check.passed && !ranTests(check) && plan.now.furtherChecks.includes(check.command);
  if (!baseline.some(isUseless)) return baseline;
  const reviewed = startCommit === setupCommit ? baseline : await runChecks(context, environment, setupCommit);
  for (const check of reviewed.filter(isUseless)) {
    const note = `\`${check.command}\` fails before any change and runs no test, so it is not a check.${causeOf(check)}`;
    plan.revise(note, { verify: plan.now.verify.filter((command) => command !== check.command) });
  }
  return baseline.filter((check) => !isUseless(check) || plan.now.verify.includes(check.command));
}
