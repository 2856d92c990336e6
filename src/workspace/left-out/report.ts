import type { Remark } from '../../core/report.ts';
import type { Findings } from '../tree.ts';
import { labelOf, type MissingStash } from './stashes.ts';

/** So many paths are named in a report, and in its one sentence. */
const MOST_REMARKS = 1000;
const MOST_NAMED = 3;

/** All that the commit lacks, and a sentence if any of it is the agent's work. */
export function leftOutReport(
  findings: readonly Findings[],
  stashes: readonly MissingStash[],
): { leftOut: Remark[]; ignored: Remark[]; incomplete?: string } {
  const remarkOn = (stash: MissingStash): Remark => ({
    path: labelOf(stash),
    reason: stash.stash ? 'work that the agent stashed' : 'work that the agent left on another branch',
  });
  const files = findings.flatMap(({ leftOut }) => leftOut);
  const leftOut = distinct([...stashes.map(remarkOn), ...files, ...findings.flatMap(({ generated }) => generated)]);
  const work = unique([...files, ...stashes.filter(({ forgotten }) => forgotten).map(remarkOn)]);
  const ignored = distinct(findings.flatMap(({ output = [] }) => output));
  if (work.length === 0) return { leftOut, ignored };
  const named = work.slice(0, MOST_NAMED).map(({ path, reason }) => `${path.slice(0, 200)} (${reason.slice(0, 300)})`);
  const more = work.length > MOST_NAMED ? ` and ${work.length - MOST_NAMED} more` : '';
  return {
    leftOut,
    ignored,
    incomplete: `Some changes were left out: ${named.join(', ').replace(/\p{Cc}/gu, ' ')}${more}.`,
  };
}

export function distinct(remarks: readonly Remark[]): Remark[] {
  const all = unique(remarks);
  if (all.length <= MOST_REMARKS) return all;
  return [...all.slice(0, MOST_REMARKS), { path: '…', reason: `and ${all.length - MOST_REMARKS} more` }];
}

function unique(remarks: readonly Remark[]): Remark[] {
  return [...new Map(remarks.map((remark) => [`${remark.path}\0${remark.reason}`, remark])).values()];
}
