// The verdicts that the pull request, the step summary, the CLI and the dashboard all show.
import { judgeChecks, passedWithoutEnd, proofOf, ranNoTest, verificationOf } from '../core/evidence.ts';
import type { Report } from '../core/report.ts';
import type { MarkdownEscaper } from './escaper.ts';
import { labelOf, weakenedOf } from './findings.ts';
import { guardStatus } from './guard.ts';
import { count } from './lists.ts';

export interface Verdict {
  readonly tone: 'good' | 'plain' | 'warn' | 'bad' | 'blocked' | 'danger';
  /** Only our own words and counts. */
  readonly text: string;
  /** The first few tests or paths that it is about. Untrusted. */
  readonly names: readonly string[];
  /** How many more there are. */
  readonly rest: number;
}

export const MARKS: Readonly<Record<Verdict['tone'], string>> = {
  good: '✅',
  plain: '💬',
  warn: '⚠️',
  bad: '❌',
  blocked: '⛔',
  danger: '🚨',
};
const MOST_NAMES = 3;

function verdict(tone: Verdict['tone'], text: string, all: readonly string[] = [], total = all.length): Verdict {
  const names = all.slice(0, MOST_NAMES);
  return { tone, text, names, rest: Math.max(0, total - names.length) };
}

const ENDINGS: Partial<Record<Report['conclusion'], Verdict>> = {
  incomplete: verdict('warn', 'Incomplete'),
  blocked: verdict('blocked', 'Blocked'),
  error: verdict('bad', 'Failed'),
  cancelled: verdict('bad', 'Cancelled'),
  'no-changes': verdict('plain', 'No changes'),
};

export function verdictsOf(report: Report, endingTold = false): Verdict[] {
  const { changes, guard, verification } = report;
  const { flaky = [] } = verification;
  const { unusual = [], changedTestScripts, leftOut } = changes;
  const weakened = weakenedOf(report);
  const all = [
    !endingTold && ENDINGS[report.conclusion],
    ...verificationVerdicts(report),
    report.sandbox?.checksReduced && verification.checks.length > 0 && verdict('warn', 'Checks reduced'),
    proofVerdict(report),
    weakened.total > 0 &&
      verdict('warn', `${count(weakened.total, 'test')} weakened`, weakened.tests.map(labelOf), weakened.total),
    changedTestScripts.length > 0 && verdict('warn', 'Test scripts changed', changedTestScripts),
    flaky.length > 0 && verdict('warn', count(flaky.length, 'flaky test'), flaky.map(labelOf)),
    unusual.length > 0 &&
      verdict(
        'warn',
        count(unusual.length, 'unusual file'),
        unusual.map(({ path }) => path),
      ),
    leftOut.length > 0 && verdict('warn', `${count(leftOut.length, 'change')} left out`),
    guardVerdict(report),
    guard.toolFiles.length > 0 && verdict('warn', `${count(guard.toolFiles.length, 'tool file')} changed`),
    sandboxVerdict(report),
  ];
  return all.filter((each) => typeof each === 'object');
}

/** The first line of every report. */
export function verdictLine(report: Report, md: MarkdownEscaper, endingTold = false): string {
  return verdictsOf(report, endingTold)
    .map((each) => {
      const text = each.tone === 'good' || each.tone === 'plain' ? each.text : `**${each.text}**`;
      return `${MARKS[each.tone]} ${text}${namesAfter(each, (name) => md.code(name, 80))}`;
    })
    .join(' · ');
}

export function namesAfter({ names, rest }: Verdict, show: (name: string) => string): string {
  if (names.length === 0) return '';
  return `: ${names.map(show).join(', ')}${rest > 0 ? ` and ${rest.toLocaleString('en-US')} more` : ''}`;
}

export function verificationVerdicts(report: Report): Verdict[] {
  const { checks, baseline, notVerified = [] } = report.verification;
  const result = verificationOf(report);
  const paths = notVerified.map(({ path }) => path);
  const failedBefore = baseline.some(({ passed }) => !passed) && verdict('warn', 'Checks failed before the change');
  const known = judgeChecks(report).reduce((sum, { failures }) => sum + failures.length, 0);
  const verdicts: (Verdict | false)[] = {
    passed: [verdict('good', 'Verification passed')],
    'known-failures': [verdict('good', `No new failures (${count(known, 'known failure')})`)],
    failed: [
      verdict('bad', 'Verification failed'),
      failedBefore,
      paths.length > 0 && verdict('warn', 'Not verified', paths),
    ],
    none: [
      (report.conclusion !== 'no-changes' || checks.length > 0) && verdict('warn', 'Not verified', paths),
      checks.length > 0 && ranNoTest(report) && verdict('warn', 'No test ran'),
      passedWithoutEnd(report) && verdict('warn', 'Test results incomplete'),
      checks.length === 0 && failedBefore,
    ],
  }[result];
  return verdicts.filter((each) => typeof each === 'object');
}

function proofVerdict(report: Report): Verdict | undefined {
  const { total = 0, tests: [first] = [] } = report.verification.proof ?? {};
  const proof = proofOf(report);
  if (proof !== 'proven') return proof === 'unproven' ? verdict('plain', 'Not proven') : undefined;
  if (first?.by === 'exit-status') return verdict('good', 'Proven by exit status');
  return verdict(
    'good',
    `Proven by ${count(total, 'test')}${first?.by === 'load' ? ', by a missing import only' : ''}`,
  );
}

function guardVerdict({ guard }: Report): Verdict {
  const status = guardStatus(guard);
  if (status === 'clean') return verdict('good', 'Config guard clean');
  return verdict(guard.status === 'clean' ? 'warn' : 'bad', `Config guard: ${status}`);
}

function sandboxVerdict({ sandbox }: Report): Verdict | undefined {
  if (!sandbox) return undefined;
  if (sandbox.runner === 'host') return verdict('danger', 'NO SANDBOX: commands ran on the host');
  const place = sandbox.runner === 'container' ? 'Sandboxed' : 'Custom runner';
  return sandbox.network === 'none'
    ? verdict('good', `${place}, no network`)
    : verdict('danger', `${place}, NETWORK ON`);
}
