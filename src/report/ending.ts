import { isAnswer, isQuestion } from '../core/declared.ts';
import type { Outcome } from '../core/outcome.ts';
import type { Conclusion, Report } from '../core/report.ts';
import { howToAnswer, questionHeadline, unpushedFiles, withheldNotes } from './conversation.ts';
import { createEscaper, type EscaperOptions, type MarkdownEscaper } from './escaper.ts';
import { keptWork, type ProposalPlace } from './kept-work.ts';
import { footer, issueOf, link, noteList } from './layout.ts';
import { paragraphs } from './lists.ts';
import { renderReport } from './markdown.ts';
import { mergeSection } from './merge.ts';
import { messageParts } from './message.ts';
import { quoteProse } from './prose.ts';
import { verdictLine } from './verdicts.ts';

const ANSWER_BUDGET = 50_000;
const SUMMARY_BUDGET = 6000;

const HEADLINES: Record<Conclusion, string> = {
  success: '✅ **Done.**',
  'no-changes': '💬 **No changes.**',
  skipped: '⏭️ **Skipped.**',
  incomplete: '⚠️ **Incomplete.**',
  blocked: '⛔ **Blocked, so nothing was pushed.**',
  error: '❌ **Failed.**',
  cancelled: '🛑 **Cancelled.**',
};

export interface EndingOptions extends EscaperOptions {
  readonly runUrl?: string;
  /** Where a person can open the pull request that we could not. */
  readonly compareUrl?: string;
  readonly proposalPlace?: ProposalPlace;
  readonly notes?: readonly string[];
  /** Show the whole report although there is a pull request, because its description does not hold it. */
  readonly wholeReport?: boolean;
}

/** The last state of the progress comment. Where no pull request carries the report, the comment does. */
export function renderEnding(outcome: Outcome, options: EndingOptions): string {
  const md = createEscaper(options);
  const { pullRequest, report } = outcome;
  const asks = report !== undefined && isQuestion({ ...report, conclusion: outcome.conclusion });
  const { text, output } = messageParts(outcome.message, md, 1500);
  const headline = [
    asks ? questionHeadline(report) : headlineOf(outcome),
    text,
    pullRequest && pullRequest.operation !== 'none' && link('View the pull request', pullRequest.url),
    options.compareUrl && link('Open the pull request yourself', options.compareUrl),
  ];
  return paragraphs(
    headline.filter(Boolean).join(' '),
    output,
    keptWork(outcome, options.proposalPlace),
    asks && howToAnswer(report, options.triggerPhrase),
    report && unpushedFiles(report, md),
    noteList([...(options.notes ?? []), ...(report ? withheldNotes(report) : [])], md, 2500),
    report ? details(outcome, report, md, options) : options.runUrl && link('Run log', options.runUrl),
  );
}

function headlineOf({ conclusion, report }: Outcome): string {
  if (conclusion === 'success' && report?.declared) return '☑️ **Partly done.**';
  return conclusion === 'no-changes' && report && isAnswer(report) ? '💬 **Answer.**' : HEADLINES[conclusion];
}

function details(outcome: Outcome, report: Report, md: MarkdownEscaper, options: EndingOptions): string {
  const answered = outcome.conclusion === 'no-changes' && report.guard.status === 'clean';
  const neverStarted = report.sandbox === null && report.guard.status !== 'changed' && report.summary === '';
  if (neverStarted && !outcome.pullRequest) return footer(report, md, options.runUrl);
  if (options.wholeReport || !(answered || outcome.pullRequest)) {
    const issue = issueOf(report);
    // A publishing failure has a message of its own, and then the report still has to say how the run ended.
    const endingTold = outcome.conclusion === report.conclusion && outcome.message.includes(report.reason ?? '');
    return renderReport(report, { ...options, notes: [], endingTold, issue: issue && { ...issue, closes: false } });
  }
  return paragraphs(
    report.summary.trim() !== '' && quoteProse(report.summary, md, answered ? ANSWER_BUDGET : SUMMARY_BUDGET),
    report.declared?.remaining &&
      paragraphs('**What remains**', quoteProse(report.declared.remaining, md, SUMMARY_BUDGET)),
    !answered && mergeSection(report, md, SUMMARY_BUDGET),
    verdictLine(report, md, true),
    footer(report, md, options.runUrl),
  );
}
