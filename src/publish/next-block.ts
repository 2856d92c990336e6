// What a description says after one more run: one account of the whole pull request.
import type { Report } from '../core/report.ts';
import type { IssueLink } from '../report/layout.ts';
import type { Kept } from '../report/summary.ts';
import { needsDraft } from './admission.ts';
import type { Block, BlockFacts } from './description.ts';

/** What the publisher has found out for itself. */
export interface Findings extends Pick<BlockFacts, 'patch' | 'approved'> {
  readonly issueEdited?: boolean;
}

export function nextBlock(
  report: Report,
  { patch, approved, issueEdited }: Findings,
  block?: Block,
): { facts: BlockFacts; issue?: IssueLink; earlier: Kept } {
  const { id, task, declared, conclusion } = report;
  // The block may be this run's own, and then there is nothing earlier in it.
  const before = block?.run === id ? undefined : block;
  // A request on the pull request is about some detail. Only a run that was given the whole task can finish it.
  const isDetail = task.thread?.kind === 'pull';
  const isPartial = declared?.outcome === 'partial';
  const staysOpen = before?.keepsOpen && (isDetail || needsDraft(report));
  const keepsOpen = isPartial || issueEdited || staysOpen;
  const number = task.thread?.kind === 'issue' ? task.thread.number : block?.issue?.number;
  return {
    facts: {
      run: id,
      opener: block ? block.opener : id,
      ending: isPartial && conclusion === 'success' ? 'partial' : conclusion,
      patch,
      approved: approved ?? block?.approved,
      keepsOpen,
    },
    issue: number === undefined ? undefined : { number, closes: !keepsOpen && !needsDraft(report) },
    earlier: {
      summary: before?.summary,
      remaining: staysOpen || needsDraft(report) ? before?.remaining : undefined,
    },
  };
}
