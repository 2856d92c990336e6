// The evidence as titled lists, for Markdown and for the dashboard. Titles and remarks are our words; names are untrusted.
import { hasFailed, isKnown, type JudgedCheck, judgeChecks, proofOf } from '../core/evidence.ts';
import type { Report } from '../core/report.ts';
import type { Check, NotVerified, ProvingTest, TestName, WeakenedTest } from '../core/verification.ts';
import { count, duration } from './lists.ts';

export interface Item extends TestName {
  readonly remark?: string;
  /** Untrusted. */
  readonly message?: string;
}

export interface Finding {
  readonly tone: 'good' | 'warn' | 'bad' | 'plain';
  readonly title: string;
  readonly items: readonly Item[];
  /** It need not be read to judge the change. */
  readonly folded?: boolean;
}

const PROVEN_BY: Readonly<Record<ProvingTest['by'], string>> = {
  assertion: 'an assertion fails without the change',
  error: 'it ends in an error without the change',
  load: 'it does not load or build without the change, which proves less than an assertion',
  'exit-status': 'it fails with the new tests and without the change',
};
const WEAKENED: Readonly<Record<WeakenedTest['how'], string>> = {
  deleted: 'deleted',
  skipped: 'now skipped',
  'not-run': 'no longer runs',
  'old-text-fails': 'edited, and its old text fails on the change',
  'fewer-assertions': 'has lost assertions',
};
const NOT_VERIFIED: Readonly<Record<NotVerified['why'], string>> = {
  'not-installed': 'changed and not installed, so the checks ran against the old dependencies',
  'not-rebuilt': 'built by setup before the change. Put the build in `prepare`',
  'not-covered': 'changed, and no check runs its tests. Add them to `verify`',
};

/** Where nothing was compared, only the names of deleted files tell. */
export function weakenedOf({ verification, changes }: Report): { total: number; tests: readonly WeakenedTest[] } {
  const tests = changes.deletedTests.map((name) => ({ name, how: 'deleted' as const }));
  return verification.weakened ?? { total: tests.length, tests };
}

/** For a list that shows no files. A failure of a whole file, package or build has a name such as `(file)`. */
export function labelOf({ name, file }: TestName): string {
  return file !== undefined && /^\(\w+\)$/.test(name) ? file : name;
}

/** The worst first. */
export function findingsOf(report: Report): Finding[] {
  const { flaky = [], notVerified = [], proof } = report.verification;
  const { changedTestScripts, unusual = [], ignored = [] } = report.changes;
  const failures = judgeChecks(report).flatMap((check) => check.failures);
  const remarks = (items: typeof unusual): Item[] => items.map(({ path, reason }) => ({ name: path, remark: reason }));
  const all: Finding[] = [
    {
      tone: 'bad',
      title: 'Failing tests',
      items: failures
        .filter((failure) => !isKnown(failure))
        .map((failure) => ({
          ...failure,
          remark: failure.countsBecause && `it fails on the base too, but ${failure.countsBecause}`,
        })),
    },
    {
      tone: 'warn',
      title: 'Not verified',
      items: notVerified.map(({ path, why }) => ({ name: path, remark: NOT_VERIFIED[why] })),
    },
    {
      tone: 'warn',
      title: 'Weakened tests',
      items: weakenedOf(report).tests.map((test) => ({ ...test, remark: WEAKENED[test.how] })),
    },
    { tone: 'warn', title: 'Changed test scripts', items: changedTestScripts.map((name) => ({ name })) },
    { tone: 'warn', title: 'Flaky: failed and passed on the same commit', items: flaky },
    { tone: 'warn', title: 'Unusual files', items: remarks(unusual) },
    {
      tone: 'good',
      title: 'Fail before the change, and pass after it',
      items:
        proofOf(report) === 'proven'
          ? (proof?.tests ?? []).map((test) => ({ ...test, remark: PROVEN_BY[test.by] }))
          : [],
    },
    {
      tone: 'plain',
      title: 'Known failures, which fail on the base too',
      items: failures.filter(isKnown).map(({ name, file }) => ({ name, file })),
    },
    { tone: 'plain', title: 'Also written, and not committed', items: remarks(ignored), folded: true },
  ];
  return all.filter(({ items }) => items.length > 0);
}

/** The checks to show: those of the change with the failures first, or else what failed on the base. */
export function checksToShow(report: Report): { onChange: JudgedCheck[]; onBase: JudgedCheck[] } {
  const judged = judgeChecks(report);
  const explained = new Set(
    judged.filter(({ failures }) => failures.some(({ failsOnBase }) => failsOnBase)).map(({ check }) => check.command),
  );
  return {
    onChange: judged.toSorted((a, b) => Number(b.verdict === 'failed') - Number(a.verdict === 'failed')),
    onBase: report.verification.baseline
      .filter((check) => hasFailed(check) && !explained.has(check.command))
      .map((check) => ({ check, verdict: 'failed', failures: [] })),
  };
}

/** Follows the command's name. Spans in backticks are code, and the last sentence may quote a test runner. */
export function resultOf({ check, verdict, because }: JudgedCheck): string {
  const { tests, exitCode, seconds } = check;
  const time = duration(seconds);
  const failure =
    exitCode === null
      ? `was stopped after ${time}`
      : `${exitCode === 0 ? 'has failing tests, though it ended' : 'failed'} with exit code ${exitCode} after ${time}`;
  const success = tests && tests.passed === 0 ? `ran no test, in ${time}` : `passed in ${time}`;
  const ending = { passed: success, 'known-failures': `has only known failures, in ${time}`, failed: failure }[verdict];
  const sentences = [
    `${ending}${tests ? `: ${countsOf(tests)}` : verdict === 'passed' ? ', by its exit status alone' : ''}.`,
    because && `The tests that already failed on the base count too, because ${because}.`,
    tests?.problem !== undefined && `Its results may be incomplete: ${tests.problem}`,
  ];
  return sentences.filter(Boolean).join(' ');
}

function countsOf({ passed, failed, skipped }: NonNullable<Check['tests']>): string {
  const others = Object.entries({ failed, skipped }).filter(([, amount]) => amount > 0);
  return [
    `${count(passed, 'test')} passed`,
    ...others.map(([word, amount]) => `${amount.toLocaleString('en-US')} ${word}`),
  ].join(', ');
}

/** The end of the output is shown where no test's message explains the failure. */
export function tailOf({ check: { tail, tests }, verdict, failures }: JudgedCheck): string {
  const explained = failures.some((failure) => !isKnown(failure) && failure.message) && tests?.problem === undefined;
  return verdict === 'failed' && !explained ? tail.trimEnd().split('\n').slice(-30).join('\n') : '';
}

/** What is said in place of a list of proving tests. */
export function proofNote(report: Report): string | undefined {
  if (proofOf(report) !== 'unproven') return undefined;
  return 'Tests were added or changed, and none was seen to fail without the change and pass with it. That is normal for a refactor.';
}
