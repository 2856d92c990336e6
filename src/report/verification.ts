import type { Check, Report } from '../core/report.ts';
import type { MarkdownEscaper } from './escaper.ts';
import { bullets, commaList, count, duration, fitting, more, paragraphs } from './lists.ts';

export function verificationSection(report: Report, md: MarkdownEscaper, most: number): string {
  const { baseline, checks, attempts } = report.verification;
  const { deletedTests, changedTestScripts } = report.changes;
  const failedBefore = baseline.filter((check) => !check.passed);
  const names = (items: readonly string[]): string => commaList(items, most / 10, (item) => md.code(item));
  return paragraphs(
    '### Verification',
    checks.length > 0 ? results(checks, md, most * 0.55) : notRun(report, names),
    attempts > 1 && `The checks ran ${count(attempts, 'time')}; this is the last result.`,
    failedBefore.length > 0 && '⚠️ These failed on the start commit, before any change:',
    checks.length > 0
      ? bullets(failedBefore, most / 10, (check) => `${md.code(check.command)} ${ending(check)}`)
      : results(failedBefore, md, most * 0.55),
    deletedTests.length > 0 && `⚠️ Deleted tests: ${names(deletedTests)}`,
    changedTestScripts.length > 0 && `⚠️ Changed test scripts: ${names(changedTestScripts)}`,
  );
}

/** Failures come first, so that a long list of passes cannot push one out. */
function results(checks: readonly Check[], md: MarkdownEscaper, most: number): string {
  const failures = checks.filter((check) => !check.passed);
  const tail = Math.floor(most / 2 / Math.min(Math.max(failures.length, 1), 4));
  const { shown, rest } = fitting([...failures, ...checks.filter((check) => check.passed)], most, (check) =>
    paragraphs(
      `${check.passed ? '✅' : '❌'} ${md.code(check.command)} ${ending(check)}`,
      !check.passed && check.tail.trim() !== '' && md.block(lastLines(check.tail), tail, { keep: 'end' }),
    ),
  );
  return paragraphs(...shown, rest > 0 && more(rest));
}

function lastLines(output: string): string {
  return output.trimEnd().split('\n').slice(-30).join('\n');
}

function ending({ passed, exitCode, seconds }: Check): string {
  if (passed) return `passed in ${duration(seconds)}`;
  if (exitCode === null) return `was stopped after ${duration(seconds)}`;
  return `failed with exit code ${exitCode} after ${duration(seconds)}`;
}

function notRun({ conclusion, sandbox, verification }: Report, names: (items: readonly string[]) => string): string {
  if (conclusion === 'no-changes') return 'Nothing changed, so there was nothing to check.';
  if (verification.commands.length > 0)
    return `The run ended before it checked the result with ${names(verification.commands)}.`;
  if (!sandbox) return 'The run ended before any check.';
  return 'Nothing checked this change. Set `verify` to the commands that should.';
}
