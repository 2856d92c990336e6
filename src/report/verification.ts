import type { JudgedCheck } from '../core/evidence.ts';
import type { Report } from '../core/report.ts';
import type { MarkdownEscaper } from './escaper.ts';
import { checksToShow, type Finding, findingsOf, type Item, proofNote, resultOf, tailOf } from './findings.ts';
import { bullets, commaList, count, fitting, folded, indented, more, paragraphs } from './lists.ts';

const MARKS = { good: '✅', warn: '⚠️', bad: '❌', plain: 'ℹ️' } as const;
/** The rest of a longer list is folded away. */
const SHORT_LIST = 5;
const MOST_MESSAGES = 3;

export function verificationSection(report: Report, md: MarkdownEscaper, most: number): string {
  const { attempts } = report.verification;
  const { onChange, onBase } = checksToShow(report);
  const findings = findingsOf(report);
  const share = (most * 0.55) / Math.max(findings.length, 2);
  const forChecks = most * (findings.length > 0 ? 0.35 : 0.6);
  return paragraphs(
    '### Verification',
    onChange.length > 0 ? results(onChange, md, forChecks) : notRun(report, md, most / 10),
    attempts > 1 && `The checks ran ${count(attempts, 'time')}; this is the last result.`,
    ...findings.map((finding) => list(finding, md, share)),
    proofNote(report),
    onBase.length > 0 && '⚠️ These failed on the base, before any change:',
    onChange.length > 0
      ? bullets(onBase, most / 10, (each) => `${md.command(each.check.command)} ${md.words(resultOf(each), 400)}`)
      : results(onBase, md, forChecks),
  );
}

function results(checks: readonly JudgedCheck[], md: MarkdownEscaper, most: number): string {
  const tail = Math.floor(most / 2 / Math.min(Math.max(checks.filter(tailOf).length, 1), 4));
  const { shown, rest } = fitting(checks, most, (each) => {
    const { passed, problem } = each.check.tests ?? {};
    const mark = each.verdict === 'failed' ? MARKS.bad : passed === 0 || problem ? MARKS.warn : MARKS.good;
    const output = tailOf(each).trim() !== '' && md.block(tailOf(each), tail, { keep: 'end' });
    return paragraphs(`${mark} ${md.command(each.check.command)} ${md.words(resultOf(each), 500)}`, output);
  });
  return paragraphs(...shown, rest > 0 && more(rest));
}

function list(finding: Finding, md: MarkdownEscaper, most: number): string {
  const { tone, title, items } = finding;
  const line = (item: Item): string => {
    const { name, file, remark, message } = item;
    const place = file !== undefined && file !== name ? ` in ${md.code(file, 100)}` : '';
    const shows = message && items.slice(0, MOST_MESSAGES).includes(item);
    const block = shows ? `\n${indented(md.block(message, Math.floor(most / 10)), '  ')}` : '';
    return `${md.code(name, 150)}${place}${remark ? `: ${md.words(remark, 200)}` : ''}${block}`;
  };
  if (finding.folded) return folded(`${title}: ${count(items.length, 'path')}`, bullets(items, most, line));
  const { shown } = fitting(items.slice(0, SHORT_LIST), most, (item) => `- ${line(item)}`);
  const [first, rest] = [shown.join('\n'), items.slice(shown.length)];
  return paragraphs(
    `${MARKS[tone]} **${title}**`,
    first,
    rest.length > 0 && folded(`${rest.length.toLocaleString('en-US')} more`, bullets(rest, most - first.length, line)),
  );
}

function notRun(
  { conclusion, sandbox, verification: { commands } }: Report,
  md: MarkdownEscaper,
  most: number,
): string {
  if (conclusion === 'no-changes') return 'Nothing changed, so there was nothing to check.';
  if (commands.length > 0)
    return `This result was not checked with ${commaList(commands, most, (command) => md.command(command))}.`;
  if (!sandbox) return 'The run ended before any check.';
  return 'Nothing checked this change. Set `verify` to the command that runs your tests.';
}
