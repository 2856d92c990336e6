// What a description says after one more run: one account of the whole pull request.
import type { Report } from '../core/report.ts';
import type { ReportOptions } from '../report/layout.ts';
import { withheldSentence } from '../report/withheld.ts';
import { needsDraft } from './admission.ts';
import type { Block, BlockFacts } from './description.ts';
import { keptWarnings } from './kept-warnings.ts';

/** What the publisher has found out for itself. */
export interface Findings
  extends Pick<BlockFacts, 'patch' | 'approved' | 'head' | 'fixes'>,
    Pick<ReportOptions, 'notes'> {
  readonly issueEdited?: boolean;
}

const STILL_UNFINISHED = 'This run did what it was asked. The work that an earlier run began is still not finished.';

interface NextBlock extends Pick<ReportOptions, 'issue' | 'earlier' | 'notes'> {
  readonly facts: BlockFacts;
  /** The report to render. */
  readonly whole: Report;
}

export function nextBlock(
  report: Report,
  { patch, approved, head, fixes, issueEdited, notes = [] }: Findings,
  block?: Block,
): NextBlock {
  const { id, task, declared, conclusion, changes } = report;
  // The block may be this run's own, and then there is nothing earlier in it.
  const before = block?.run === id ? undefined : block;
  // A request on the pull request is about some detail. Only a run that was given the whole task can finish it.
  const isDetail = task.thread?.kind === 'pull' || report.merge?.alone === true;
  const isPartial = declared?.outcome === 'partial';
  const staysOpen = before?.keepsOpen && (isDetail || needsDraft(report));
  // A detail was done on an unfinished draft. The draft can still be finished from its pull request.
  const unfinished = before?.unfinished ?? 0;
  const staysUnfinished = unfinished > 0 && isDetail && isPartial && Boolean(declared.remaining);
  const keepsOpen = (isPartial && !staysUnfinished) || issueEdited || staysOpen;
  const number = task.thread?.kind === 'issue' ? task.thread.number : block?.issue?.number;
  const kept = keptWarnings(report, before?.warnings);
  // Without a thread there is no comment to say it in.
  const withheld = !task.thread && report.withheld && withheldSentence(report.withheld);
  const lacksWork = staysUnfinished || (kept.leftOut.length > 0 && before?.issue?.closes === false);
  const stillUnfinished = staysUnfinished && conclusion === 'success' && STILL_UNFINISHED;
  return {
    whole: { ...report, changes: { ...changes, leftOut: [...changes.leftOut, ...kept.leftOut] } },
    notes: [stillUnfinished, ...kept.notes, ...notes, withheld].filter((note) => typeof note === 'string'),
    facts: {
      run: id,
      opener: block ? block.opener : id,
      ending: isPartial && conclusion === 'success' ? 'partial' : conclusion,
      patch,
      approved: approved ?? block?.approved,
      head: head ?? block?.head,
      fixes: fixes ?? block?.fixes,
      keepsOpen,
      warnings: kept.recorded,
      unfinished: conclusion === 'incomplete' ? unfinished + 1 : staysUnfinished ? unfinished : 0,
    },
    issue: number === undefined ? undefined : { number, closes: !keepsOpen && !lacksWork && !needsDraft(report) },
    earlier: {
      summary: before?.summary,
      remaining: staysOpen || needsDraft(report) ? before?.remaining : undefined,
    },
  };
}
