// A check's results as the report keeps them: counts, and the failures by name.
import { createHash } from 'node:crypto';
import { type Check, MOST_TESTS_LISTED, type TestFailure } from '../core/verification.ts';
import { type CheckRun, failedTests, fails } from './round.ts';
import type { TestResult } from './test-run.ts';
import { ownName } from './test-text.ts';

const MOST_MESSAGES = 30;
const LONGEST_NAME = 500;

interface Against {
  /** The task's own words. */
  readonly task?: string;
  /** The ids of the tests that fail on the base. */
  readonly known?: ReadonlySet<string>;
  readonly missing?: number;
}

export function summarise(check: CheckRun, { task = '', known, missing = 0 }: Against = {}): Check {
  const { run, onlyTestsFail = false, ...result } = check;
  const tail = fails(check) ? check.tail : '';
  if (run.runners.length === 0) return { ...result, tail };
  const count = (wanted: TestResult['status']): number => run.tests.filter(({ status }) => status === wanted).length;
  // New failures come first, so that known ones cannot push them out of the list.
  const failures = failedTests(check)
    .toSorted((a, b) => Number(known?.has(a.id)) - Number(known?.has(b.id)) || 0)
    .slice(0, MOST_TESTS_LISTED)
    .map(
      (test, index): TestFailure => ({
        id: createHash('sha256').update(test.id).digest('hex').slice(0, 24),
        ...shortened({ name: test.name, file: test.file }),
        ...(index < MOST_MESSAGES && { message: test.message }),
        ...(test.failure === 'load' && { didNotLoad: true }),
        ...(names(task, test) && { namedByTask: true }),
      }),
    );
  const counts = { passed: count('passed'), failed: count('failed'), skipped: count('skipped'), missing };
  return {
    ...result,
    tail,
    tests: { runners: [...run.runners], ...counts, failures, problem: run.problem, onlyTestsFail },
  };
}

export function shortened<T extends { name: string; file?: string }>(test: T): T {
  return { ...test, name: test.name.slice(0, LONGEST_NAME), file: test.file?.slice(0, LONGEST_NAME) };
}

/** A short name such as "works" is an ordinary word, so it counts only in quotes or beside the word "test". */
function names(task: string, test: TestResult): boolean {
  const text = task.toLowerCase();
  const has = (words: string): boolean =>
    text.includes(words) &&
    text.split(words).some((part, index, all) => index > 0 && !/^\w/.test(part) && !/\w$/.test(all[index - 1] ?? ''));
  const own = ownName(test);
  const name = own.toLowerCase();
  const isDistinct = /_|[a-z][A-Z]|\S\s+\S/.test(own);
  const spellings = isDistinct ? [name] : [`"${name}"`, `'${name}'`, `\`${name}\``, `test ${name}`, `${name} test`];
  const file = test.file?.toLowerCase();
  const files =
    file === undefined ? [] : [file, ...(/[._-](test|spec)|test_/.test(file) ? file.split('/').slice(-1) : [])];
  return name !== '' && [...spellings, ...files].some(has);
}
