// The change's tests on the base's source.
import type { ProvingTest } from '../core/verification.ts';
import { type Change, checksFor, filesToRun, filesWithTests, type TestChanges } from './change.ts';
import type { CheckRun, Round } from './round.ts';
import type { TestResult } from './test-run.ts';

export interface Comparison {
  readonly change: Change;
  readonly tests: TestChanges;
  /** Empty where the checks were not run on the base. */
  readonly before: readonly CheckRun[];
  readonly after: readonly CheckRun[];
  /** The ids of the tests that both failed and passed on the change. */
  readonly flaky: ReadonlySet<string>;
  /** Runs checks on a commit with some paths replaced. */
  run(
    commit: string,
    replacements: TestChanges['newTests'],
    round: Pick<Round, 'commands' | 'only'>,
  ): Promise<CheckRun[]>;
}

const STRONGEST_FIRST: readonly ProvingTest['by'][] = ['assertion', 'error', 'load', 'exit-status'];

export async function findProof(comparison: Comparison): Promise<ProvingTest[]> {
  const { tests, after } = comparison;
  const edits = tests.edits.filter(({ status }) => status !== 'deleted');
  const mended = mendedTests(comparison);
  // With the same source on both sides, only chance could make a test fail on one.
  if (!tests.changesSource || edits.length + mended.length === 0) return [];
  const edited = filesToRun(edits, after);
  const runsAll = (edits.length > 0 && edited.length === 0) || mended.some(({ file }) => file === undefined);
  const only = runsAll ? [] : [...new Set([...edited, ...mended.flatMap(({ file }) => file ?? [])])];
  const proving = await provingAmong(only, comparison);
  const leavesOut = only.length > 0 && [...filesWithTests(after)].some((file) => !only.includes(file));
  if (proving.length === 0 || !leavesOut || (await passAlone(proving, only, comparison))) return proving;
  return provingAmong([], comparison);
}

/** A test may need what another file's tests leave behind. Run without those, it fails on any source. */
async function passAlone(proving: readonly ProvingTest[], only: string[], comparison: Comparison): Promise<boolean> {
  const commands = checksFor(only, comparison.after).map(({ command }) => command);
  const alone = await comparison.run(comparison.change.commit, [], { commands, only });
  const passed = alone.flatMap(({ run }) => run.tests.filter(({ status }) => status === 'passed'));
  const names = new Set(passed.map(({ file, name }) => `${file} ${name}`));
  return proving.every(({ file, name }) => names.has(`${file} ${name}`));
}

/** `only` names the test files to run. Empty means all. */
async function provingAmong(only: string[], comparison: Comparison): Promise<ProvingTest[]> {
  const { change, tests, before, after } = comparison;
  const checks = checksFor(only, after).filter(({ passed, run }) => passed || run.tests.length > 0);
  if (checks.length === 0) return [];
  const without = await comparison.run(change.base, tests.newTests, {
    commands: checks.map(({ command }) => command),
    only,
  });
  const proving = checks.flatMap((check) => {
    // A round whose `prepare` fails has that step as its only result.
    const other = without.find(({ command }) => command === check.command) ?? without[0];
    const old = before.find(({ command }) => command === check.command);
    if (!other || other.exitCode === null) return [];
    if (check.run.tests.length > 0) return provenBy(comparison, { check, other, old });
    const proves = !other.passed && old?.passed !== false && check.run.runners.length === 0;
    return proves ? [{ name: check.command, by: 'exit-status' as const }] : [];
  });
  const distinct = new Map(proving.map((test) => [JSON.stringify(test), test]));
  return [...distinct.values()].sort((a, b) => STRONGEST_FIRST.indexOf(a.by) - STRONGEST_FIRST.indexOf(b.by));
}

/** Old tests that failed on the base and pass now. They are run on the base once more, in case that was chance. */
export function mendedTests({ before, after }: Comparison): TestResult[] {
  const idsOf = (status: TestResult['status'], runs: readonly CheckRun[]) =>
    new Set(runs.flatMap(({ run }) => run.tests.filter((test) => test.status === status).map(({ id }) => id)));
  const [failed, stillFailing] = [idsOf('failed', before), idsOf('failed', after)];
  return after.flatMap(({ run }) =>
    run.tests.filter(({ id, status }) => status === 'passed' && failed.has(id) && !stillFailing.has(id)),
  );
}

function provenBy(
  { tests, flaky }: Comparison,
  runs: { check: CheckRun; other: CheckRun; old?: CheckRun },
): ProvingTest[] {
  const { check, other, old } = runs;
  const without = new Map(other.run.tests.map((test) => [test.id, test]));
  const passing = check.run.tests.filter(
    ({ id, status, retried }) => status === 'passed' && !retried && !flaky.has(id),
  );
  const failed = passing.flatMap(({ id, name, file }): ProvingTest[] => {
    const result = without.get(id);
    return result?.status === 'failed' ? [{ name, file, by: result.failure ?? 'error' }] : [];
  });
  // A file that does not load, or a build that fails, takes the results of its tests with it.
  const didNotLoad = other.run.tests.some(({ failure }) => failure === 'load') || (!other.passed && without.size === 0);
  if (!didNotLoad) return failed;
  const edited = new Set(tests.edits.map(({ path }) => path));
  const oldIds = new Set(old?.run.tests.map(({ id }) => id));
  const lost = passing.filter(
    ({ id, file }) => !without.has(id) && (file === undefined ? !oldIds.has(id) : edited.has(file)),
  );
  const added = lost.filter(({ id }) => !oldIds.has(id));
  return [
    ...failed,
    ...(added.length > 0 ? added : lost).map(({ name, file }) => ({ name, file, by: 'load' as const })),
  ];
}
