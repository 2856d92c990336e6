import type { CheckRun } from './round.ts';
import type { TestResult } from './test-run.ts';
import { ownName } from './test-text.ts';

export interface Missing {
  /** They ran on the base. */
  readonly skipped: TestResult[];
  /** They ran on the base, and have no result under this or another file or suite. */
  readonly missing: TestResult[];
  /** How many tests ran whose names the base does not have. */
  readonly newNames: number;
}

/** A check that broke off has lost tests for that reason, and fails anyway. */
export function missingTests(baseline: readonly CheckRun[], check: CheckRun, touched: ReadonlySet<string>): Missing {
  const before = baseline.find(({ command }) => command === check.command)?.run.tests ?? [];
  const { tests, problem } = check.run;
  const now = new Map(tests.map((test) => [test.id, test]));
  const ran = before.filter(({ status, failure }) => status !== 'skipped' && failure !== 'load');
  const skipped = ran.filter(({ id }) => now.get(id)?.status === 'skipped');
  const oldIds = new Set(before.map(({ id }) => id));
  const brokeOff =
    problem !== undefined ||
    tests.length === 0 ||
    tests.some(({ id, failure }) => failure === 'load' && !oldIds.has(id));
  if (!check.passed && brokeOff) return { skipped, missing: [], newNames: 0 };

  let added = tests.filter(({ id, status }) => status !== 'skipped' && !oldIds.has(id));
  let missing = ran.filter(({ id }) => !now.has(id));
  // In a file that did not change, a name can hold a time or a random value.
  const inSameFile = ({ file }: TestResult) => (file === undefined || touched.has(file) ? undefined : file);
  for (const keyOf of [({ name }: TestResult) => name, ownName, inSameFile])
    [missing, added] = unmatched(missing, added, keyOf);
  return { skipped, missing, newNames: added.length };
}

/** Pairs off those with the same key, and gives the rest of each list. */
function unmatched(
  left: readonly TestResult[],
  right: readonly TestResult[],
  keyOf: (test: TestResult) => string | undefined,
): [TestResult[], TestResult[]] {
  const without = (tests: readonly TestResult[], others: readonly TestResult[]): TestResult[] => {
    const spare = new Map<string | undefined, number>();
    for (const key of others.map(keyOf)) if (key !== undefined) spare.set(key, (spare.get(key) ?? 0) + 1);
    return tests.filter((test) => {
      const key = keyOf(test);
      const count = spare.get(key) ?? 0;
      spare.set(key, count - 1);
      return count <= 0;
    });
  };
  return [without(left, right), without(right, left)];
}
