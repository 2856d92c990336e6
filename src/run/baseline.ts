// The checks before any change. Where they cannot run as they were inferred, the plan is revised.
import type { RunContext } from '../core/host.ts';
import { causeOf, couldNotRun, likelyCause, ranTests } from '../environment/diagnosis.ts';
import type { EnvironmentPlan } from '../environment/plan.ts';
import { runPrepare } from '../environment/prepare.ts';
import { wantedPackages } from '../environment/runner-programs.ts';
import type { Evidence } from '../evidence/evidence.ts';
import { type CheckRun, failedTests, fails, passesIn } from '../evidence/round.ts';
import { BELOW_COVERAGE_THRESHOLD, NO_COVERAGE_THRESHOLD } from '../evidence/test-run.ts';
import type { RunEnvironment } from './start-up.ts';

interface Trial {
  readonly context: RunContext;
  readonly environment: RunEnvironment;
  /** Runs the checks on a commit, with the plan as it is or with this change to it. */
  readonly run: (commit: string, change?: Partial<EnvironmentPlan>) => Promise<CheckRun[]>;
}

/** Resolves to the results on the start commit, and notes the likely cause of a failure. */
export async function findBaseline(
  context: RunContext,
  environment: RunEnvironment,
  evidence: Evidence,
): Promise<CheckRun[]> {
  const { settings, task, emit } = context;
  const { plan } = environment;
  if (plan.now.verify.length === 0 || settings.readOnly || settings.verifyBaseline === 'off') return [];
  emit({ type: 'stage', stage: 'baseline', text: 'Running verify before any change' });
  const run: Trial['run'] = (commit, change) =>
    evidence.before(commit, { ...environment, plan: { now: { ...plan.now, ...change } } });
  let checks = await run(task.startCommit);
  for (const revise of [withRunnerPrograms, withoutMissedThreshold, replaceBlocked, withoutFurtherFailures])
    if (checks.some(fails)) checks = await revise({ context, environment, run }, checks);
  checks = await withRebuild({ context, environment, run }, checks, evidence.neededBuilds);
  for (const check of checks.filter((each) => !each.passed && likelyCause(each)))
    plan.revise(`\`${check.command.split('\n').at(-1)}\` fails before any change.${causeOf(check)}`);
  return checks;
}

/** Where the checks need what setup built, a script that builds it again offline becomes `prepare`. */
async function withRebuild(
  { context, environment, run }: Trial,
  baseline: CheckRun[],
  builds: readonly string[],
): Promise<CheckRun[]> {
  const { plan, workspace } = environment;
  const files =
    builds.length > 0 && context.settings.prepare === 'auto' && (await workspace.filesAt?.(context.task.setupCommit));
  if (!files) return baseline;
  const { rebuildScripts } = await import('../environment/rebuild.ts');
  const { prepare, steps, setup } = plan.now;
  for (const value of await rebuildScripts(setup ?? '', builds, files)) {
    const step = { value, source: steps.setup.at(-1)?.source ?? { setting: 'setup' } };
    const change = { prepare: [...prepare, value], steps: { ...steps, prepare: [...steps.prepare, step] } };
    const tried = await run(context.task.startCommit, change);
    if (passesIn(tried) < passesIn(baseline)) continue;
    plan.revise(
      `The checks need ${builds.slice(0, 5).join(', ')}, which setup built, so that is built again before every check. Put the build in \`prepare\` to start sooner.`,
      change,
    );
    await runPrepare(context, environment);
    return tried;
  }
  return baseline;
}

/** A CI runner has programs that no workflow installs. One that a failure names is added, and kept if it helps. */
async function withRunnerPrograms({ context, environment, run }: Trial, baseline: CheckRun[]): Promise<CheckRun[]> {
  const { plan, addPackages } = environment;
  const failures = baseline.filter(fails);
  const tests = failures.flatMap(failedTests).slice(0, 200);
  const names = wantedPackages(
    tests.map(({ name }) => name),
    [...failures.map(({ tail }) => tail), ...tests.map(({ message = '' }) => message)],
  );
  const change = names.length > 0 ? await addPackages(names) : undefined;
  const tried = change && (await run(context.task.startCommit, change));
  if (!tried || passesIn(tried) <= passesIn(baseline)) return baseline;
  plan.revise(
    `The tests need ${names.join(', ')}, which a CI runner has, so that was added. Name it in \`system-packages\` to start sooner.`,
    change,
  );
  return tried;
}

/** Tests that are skipped or fail offline cover less than in CI. A threshold that reviewed code misses fails every run. */
async function withoutMissedThreshold({ context, environment, run }: Trial, baseline: CheckRun[]): Promise<CheckRun[]> {
  const { startCommit, setupCommit } = context.task;
  const { plan } = environment;
  const misses = (check: CheckRun): boolean => check.run.problem?.includes(BELOW_COVERAGE_THRESHOLD) === true;
  if (context.settings.verify !== 'auto' || !baseline.some(misses)) return baseline;
  const missed = (startCommit === setupCommit ? baseline : await run(setupCommit)).filter(misses);
  const without = (script: string): string =>
    missed.some(({ command }) => command === script) ? `export ${NO_COVERAGE_THRESHOLD}=1\n${script}` : script;
  const change = { verify: plan.now.verify.map(without), furtherChecks: plan.now.furtherChecks.map(without) };
  const tried = missed.length > 0 ? await run(startCommit, change) : baseline;
  if (tried.some(misses)) return baseline;
  plan.revise('The tests miss their coverage threshold before any change, so it is not applied.', change);
  return tried;
}

/**
 * Where a workflow's checks cannot run at all on reviewed code, the manifests' take their place if they pass. So they
 * do where a script fails whose tests all pass, or whose failing tests hide whether anything else fails too. The other
 * checks stay.
 */
async function replaceBlocked({ context, environment, run }: Trial, baseline: CheckRun[]): Promise<CheckRun[]> {
  const { startCommit, setupCommit } = context.task;
  const { plan } = environment;
  const now = plan.now;
  const other = now.fallbacks.find(({ verify }) => verify.some((command) => !now.verify.includes(command)));
  const isOpaque = (check: CheckRun): boolean =>
    !check.passed &&
    (failedTests(check).length > 0
      ? check.run.problem === undefined && check.onlyTestsFail === undefined
      : check.exitCode !== null && passesIn([check]) > 0);
  const isBlocked = (check: CheckRun): boolean => isOpaque(check) || (passesIn([check]) === 0 && couldNotRun(check));
  if (!other || !baseline.some(isBlocked)) return baseline;
  const reviewed = startCommit === setupCommit ? baseline : await run(setupCommit);
  const blocked = reviewed.filter(
    (check) => isBlocked(check) && now.verify.includes(check.command) && !other.verify.includes(check.command),
  );
  const [first] = blocked;
  if (!first) return baseline;

  context.emit({ type: 'stage', stage: 'baseline', text: "A check cannot pass here. Trying the manifests' own" });
  const kept = now.verify.filter((script) => !blocked.some(({ command }) => command === script));
  const added = other.verify.filter((command) => !kept.includes(command));
  const built = other.steps.prepare.filter(({ value }) => !now.prepare.includes(value));
  const change = {
    prepare: [...now.prepare, ...built.map(({ value }) => value)],
    verify: [...kept, ...added],
    steps: { ...now.steps, prepare: [...now.steps.prepare, ...built] },
  };
  const tried = await run(setupCommit, change);
  const results = tried.filter(({ command }) => added.includes(command));
  const works =
    results.length === added.length && results.every(({ passed, onlyTestsFail }) => passed || onlyTestsFail);
  if (!works || passesIn(results) < Math.max(1, ...blocked.map((check) => passesIn([check])))) return baseline;
  const names = blocked.map(({ command }) => `\`${command}\``).join(', ');
  plan.revise(
    `${names} cannot ${isOpaque(first) ? 'pass' : 'run'} here, so the checks are: ${change.verify.join('; ')}.${causeOf(first)}`,
    change,
  );
  if (built.length > 0) await runPrepare(context, environment);
  return startCommit === setupCommit ? tried : run(startCommit);
}

/** A further project's check that fails on reviewed code before it runs a test would fail every run, so it is dropped. */
async function withoutFurtherFailures({ context, environment, run }: Trial, baseline: CheckRun[]): Promise<CheckRun[]> {
  const { startCommit, setupCommit } = context.task;
  const { plan } = environment;
  const isUseless = (check: CheckRun): boolean =>
    !check.passed && !ranTests(check) && plan.now.furtherChecks.includes(check.command);
  if (!baseline.some(isUseless)) return baseline;
  const reviewed = startCommit === setupCommit ? baseline : await run(setupCommit);
  for (const check of reviewed.filter(isUseless)) {
    const note = `\`${check.command}\` fails before any change and runs no test, so it is not a check.${causeOf(check)}`;
    plan.revise(note, { verify: plan.now.verify.filter((command) => command !== check.command) });
  }
  return baseline.filter((check) => !isUseless(check) || plan.now.verify.includes(check.command));
}
