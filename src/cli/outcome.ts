import { exitCodeOf, type Outcome, outputsOf } from '../core/outcome.ts';
import type { Report } from '../core/report.ts';
import type { CliContext } from './context.ts';
import { guardStatus } from '../report/guard.ts';
import { painterFor, plain } from './terminal.ts';

const MOST_LEFT_OUT = 5;

/** Shows how a run or a publication ended, and returns the exit code. */
export function showOutcome(outcome: Outcome, json: boolean, { stdout, stderr }: CliContext): number {
  const { conclusion, message, report } = outcome;
  const code = exitCodeOf(outcome);
  if (code !== 0) stderr.write(`${painterFor(stderr)('red', `${conclusion}:`)} ${plain(message)}\n`);
  if (json) stdout.write(`${JSON.stringify(outputsOf(outcome))}\n`);
  else if (report) {
    const verdict = code === 0 ? `${painterFor(stdout)('green', `${conclusion}:`)} ${plain(message)}\n` : '';
    const summary = report.summary === '' ? '' : `\n${plain(report.summary).trim()}\n`;
    const rows = facts(outcome, report).map(([name, value]) => `  ${name.padEnd(14)}${plain(value)}\n`);
    stdout.write(`${verdict}${summary}\n${rows.join('')}`);
  }
  return code;
}

function facts(
  { branch = '', outputDir, pullRequest }: Outcome,
  { headCommit, guard, spend, verification, changes }: Report,
): [string, string][] {
  const cost = spend?.costUsd === null ? 'cost unknown' : `$${spend?.costUsd.toFixed(4)}`;
  const passed = verification.checks.filter((check) => check.passed).length;
  const rows: [string, string | false | null | undefined][] = [
    ['Branch', headCommit && branch],
    ['Changed', headCommit && `${changes.files.length} file${changes.files.length === 1 ? '' : 's'}`],
    ['Left out', leftOut(changes.leftOut)],
    [
      'Verify',
      headCommit && (verification.checks.length > 0 ? `${passed} of ${verification.checks.length} passed` : 'not run'),
    ],
    ['Config guard', guardStatus(guard)],
    ['Model', spend && `${spend.model}, ${spend.turns} turn${spend.turns === 1 ? '' : 's'}, ${cost}`],
    ['Proposal', outputDir],
    ['Pull request', pullRequest?.url],
  ];
  return rows.flatMap(([name, value]): [string, string][] => (value ? [[name, value]] : []));
}

function leftOut(remarks: Report['changes']['leftOut']): string {
  const shown = remarks.slice(0, MOST_LEFT_OUT).map(({ path, reason }) => `${path} (${reason})`);
  const more = remarks.length - shown.length;
  return [...shown, ...(more > 0 ? [`and ${more} more in the report`] : [])].join(', ');
}
