import { isAnswer } from '../core/declared.ts';
import { exitCodeOf, type Outcome, outputsOf } from '../core/outcome.ts';
import type { Report } from '../core/report.ts';
import { requestedPackages } from '../report/dependencies.ts';
import { findingsOf, labelOf } from '../report/findings.ts';
import { MARKS, namesAfter, verdictsOf } from '../report/verdicts.ts';
import type { CliContext } from './context.ts';
import { oneLine, painterFor, plain } from './terminal.ts';

const MOST_NAMED = 5;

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
    stdout.write(`${verdict}${summary}\n${verdictLines(report, stdout)}\n${rows.join('')}`);
  }
  return code;
}

const COLOURS = { good: 'green', plain: 'dim', warn: 'yellow', bad: 'red', blocked: 'red', danger: 'red' } as const;

function verdictLines(report: Report, stream: CliContext['stdout']): string {
  const paint = painterFor(stream);
  return verdictsOf(report, true)
    .map(
      (each) =>
        `  ${MARKS[each.tone]} ${paint(COLOURS[each.tone], each.text)}${namesAfter(each, (name) => oneLine(name, 100))}\n`,
    )
    .join('');
}

function facts({ branch = '', outputDir, pullRequest }: Outcome, report: Report): [string, string][] {
  const { headCommit, spend, changes } = report;
  const price = spend?.priceIsAssumed ? ' at an assumed price' : '';
  const cost = spend?.costUsd === null ? 'cost unknown' : `$${spend?.costUsd.toFixed(4)}${price}`;
  const failing = findingsOf(report).find(({ tone }) => tone === 'bad')?.items ?? [];
  const rows: [string, string | false | null | undefined][] = [
    ['Branch', headCommit && !isAnswer(report) && branch],
    [
      'Remains',
      report.declared?.outcome === 'partial' && oneLine(report.declared.remaining ?? 'a part of the task', 1000),
    ],
    ['Changed', headCommit && `${changes.files.length} file${changes.files.length === 1 ? '' : 's'}`],
    ['Packages', firstOf(requestedPackages(report))],
    ['Left out', firstOf(changes.leftOut.map(({ path, reason }) => `${path} (${reason})`))],
    ['Failing', firstOf(failing.map((test) => oneLine(labelOf(test), 100)))],
    ['Model', spend && `${spend.model}, ${spend.turns} turn${spend.turns === 1 ? '' : 's'}, ${cost}`],
    ['Proposal', outputDir],
    ['Pull request', pullRequest?.url],
  ];
  return rows.flatMap(([name, value]): [string, string][] => (value ? [[name, value]] : []));
}

function firstOf(items: readonly string[]): string {
  const more = items.length - MOST_NAMED;
  return [...items.slice(0, MOST_NAMED), ...(more > 0 ? [`and ${more} more in the report`] : [])].join(', ');
}
