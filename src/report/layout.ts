// The order of a report and the size of each part. Nothing here loads the Markdown parser.
import type { Report, Spend, SubtaskReport } from '../core/report.ts';
import { dependenciesSection } from './dependencies.ts';
import { createEscaper, type EscaperOptions, type MarkdownEscaper, shrinkToFit } from './escaper.ts';
import { guardSection } from './guard.ts';
import { bullets, count, duration, paragraphs } from './lists.ts';
import { mergeSection } from './merge.ts';
import { messageParts } from './message.ts';
import { sandboxSection } from './sandbox.ts';
import { type Kept, summarySection } from './summary.ts';
import { verdictLine } from './verdicts.ts';
import { verificationSection } from './verification.ts';

/** Characters for each part. With the fixed text they stay under 60,000, which leaves room for a comment's frame. */
const BUDGETS = {
  reason: 1500,
  notes: 1500,
  summary: 18_000,
  merge: 2000,
  verification: 11_000,
  guard: 8000,
  sandbox: 8000,
  subtasks: 2000,
  review: 5000,
} as const;

export interface IssueLink {
  readonly number: number;
  readonly closes: boolean;
}

export interface ReportOptions extends EscaperOptions {
  readonly runUrl?: string;
  /** What publishing has to add. Spans in backticks stay code; all else is shown as text. */
  readonly notes?: readonly string[];
  /** By default the task's issue, which is closed when the work is whole. */
  readonly issue?: IssueLink;
  /** For a pull request's description: what it keeps from earlier runs, which may be nothing. */
  readonly earlier?: Kept;
  /** A quarter of the usual budgets, for a description that is mostly somebody else's. */
  readonly compact?: boolean;
  /** A line above the report has told how the run ended, so the report does not repeat it. */
  readonly endingTold?: boolean;
}

/** Turns a model's text into a quotation of at most `most` characters. */
export type Quote = (text: string, md: MarkdownEscaper, most: number) => string;

export function layOut(report: Report, options: ReportOptions, quote: Quote): string {
  const md = createEscaper(options);
  const most = (part: keyof typeof BUDGETS): number => BUDGETS[part] / (options.compact ? 4 : 1);
  // Few reports have this section, so its room comes out of the summary's.
  const dependencies = dependenciesSection(report, md, most('summary') / 2) ?? '';
  const merge = mergeSection(report, md, most('merge'));
  const body = paragraphs(
    verdictLine(report, md, options.endingTold),
    !options.endingTold && alert(report, md, most('reason')),
    summarySection(
      report,
      options.earlier,
      (text, room) => quote(text, md, room),
      most('summary') - dependencies.length - (merge?.length ?? 0),
    ),
    origin(report, options.issue ?? issueOf(report), md),
    noteList(options.notes ?? [], md, most('notes')),
    merge,
    dependencies,
    verificationSection(report, md, most('verification')),
    guardSection(report, md, most('guard')),
    sandboxSection(report.sandbox, md, most('sandbox')),
    subtasksSection(report.subtasks, md, most('subtasks')),
    reviewSection(report.review, (text) => quote(text, md, most('review'))),
    '---',
    footer(report, md, options.runUrl),
  );
  return `${body}\n`;
}

export function verbatim(text: string, md: MarkdownEscaper, most: number): string {
  return shrinkToFit(md.clean(text), most, (part) => md.block(part, Infinity).replace(/^/gm, '> '));
}

export function issueOf({ task: { thread }, conclusion, guard, declared }: Report): IssueLink | undefined {
  if (thread?.kind !== 'issue') return undefined;
  return { number: thread.number, closes: conclusion === 'success' && guard.status === 'clean' && !declared };
}

export function noteList(notes: readonly string[], md: MarkdownEscaper, most: number): string {
  return bullets(notes, most, (note) => `ℹ️ ${md.words(note, 500)}`);
}

export function footer({ spend, seconds }: Report, md: MarkdownEscaper, runUrl?: string): string {
  const spent = spend ? spending(spend, md) : ['no model call'];
  return ['Vibe Runner', ...spent, duration(seconds), runUrl && link('Run log', runUrl)].filter(Boolean).join(' · ');
}

function spending(spend: Spend, md: MarkdownEscaper): string[] {
  const { costUsd, cacheReadTokens } = spend;
  const tokens = spend.inputTokens + spend.outputTokens + cacheReadTokens + spend.cacheWriteTokens;
  return [
    `${md.code(spend.model, 100)}${spend.provider === 'script' ? ' (a script, not a model)' : ''}`,
    count(spend.turns, 'turn'),
    count(tokens, 'token') + (cacheReadTokens > 0 ? ` (${Math.floor((cacheReadTokens / tokens) * 100)}% cached)` : ''),
    (costUsd === null ? 'cost unknown' : `$${costUsd.toFixed(costUsd > 0 && costUsd < 0.1 ? 4 : 2)}`) +
      (spend.priceIsAssumed ? ' at an assumed price' : ''),
  ];
}

export function link(label: string, url: string): string {
  const safe = url.replace(/[\s()<>\\`]/g, (character) => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`);
  return /^https?:\/\//.test(url) && url.length <= 2000 ? `[${label}](${safe})` : label;
}

function alert({ conclusion, reason, guard }: Report, md: MarkdownEscaper, most: number): string | undefined {
  const { text, output } = messageParts(reason ?? '', md, most);
  const box = (kind: string, headline: string): string => paragraphs(`> [!${kind}]\n> **${headline}** ${text}`, output);
  if (conclusion === 'incomplete') return box('WARNING', 'This work is not finished.');
  if (conclusion === 'blocked') return box('CAUTION', 'Nothing was pushed.');
  if (conclusion === 'error' || conclusion === 'cancelled') return box('CAUTION', 'The run did not finish.');
  if (guard.status === 'clean') return undefined;
  return '> [!CAUTION]\n> **Git configuration may have changed during this run.** Read “Config guard” below before you run or merge this branch.';
}

function origin({ task, changes }: Report, issue: IssueLink | undefined, md: MarkdownEscaper): string {
  const sum = (side: 'added' | 'removed'): string =>
    changes.files.reduce((total, file) => total + (file[side] ?? 0), 0).toLocaleString('en-US');
  return [
    issue && `${issue.closes ? 'Closes' : 'Part of'} #${issue.number}`,
    task.requester && `Asked for by ${md.code(task.requester, 100)}`,
    changes.files.length > 0 && `${count(changes.files.length, 'file')} changed, +${sum('added')} −${sum('removed')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

const SUBTASK_ENDINGS: Record<SubtaskReport['status'], readonly [mark: string, words: string]> = {
  integrated: ['✅', 'integrated'],
  partial: ['⚠️', 'integrated, but not finished'],
  'no-changes': ['💬', 'changed nothing'],
  conflict: ['❌', 'dropped for a conflict'],
  failed: ['❌', 'failed'],
};

function subtasksSection(subtasks: readonly SubtaskReport[], md: MarkdownEscaper, most: number): string | undefined {
  if (subtasks.length === 0) return undefined;
  const line = ({ title, status, attempts }: SubtaskReport): string => {
    const [mark, words] = SUBTASK_ENDINGS[status];
    return `${mark} ${md.code(title, 120)} ${words}${attempts > 1 ? `, after ${attempts} attempts` : ''}`;
  };
  return paragraphs('### Subtasks', bullets(subtasks, most, line));
}

function reviewSection(review: string | null, quote: (text: string) => string): string | undefined {
  if (review === null) return undefined;
  const opinion = "A second agent was asked to review the diff. This is a model's opinion, not a check";
  if (review.trim() === '') return paragraphs('### Review', `${opinion}: it has no open objection.`);
  return paragraphs('### Review', `${opinion}:`, quote(review));
}
