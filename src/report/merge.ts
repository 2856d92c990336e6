// A merge commit hides its own edits from `git log -p` and from the forge's diff, so the report names them all.
import type { Conflict } from '../core/merge.ts';
import type { Report } from '../core/report.ts';
import type { MarkdownEscaper } from './escaper.ts';
import { bullets, commaList, count, paragraphs } from './lists.ts';

const KINDS: Record<Conflict['kind'], string> = {
  text: 'changed on both sides',
  binary: 'binary, changed on both sides',
  deleted: 'deleted on one side, changed on the other',
  renamed: 'renamed or moved',
  other: 'of a different type on each side',
};

const RESULTS: Record<Conflict['result'], string> = {
  unresolved: 'not resolved',
  edited: 'edited by the agent',
  ours: "the pull request's version is kept",
  theirs: "the base branch's version is kept",
  deleted: 'deleted',
};

export function mergeSection({ merge, task }: Report, md: MarkdownEscaper, most: number): string | undefined {
  if (!merge) return undefined;
  const { commit, conflicts, edited } = merge;
  const line = ({ path, kind, result, untouched }: Conflict): string => {
    const isLeft = untouched && result !== 'unresolved';
    const mark = result === 'unresolved' ? '❌ ' : isLeft ? '⚠️ ' : '';
    return `${mark}${md.code(path)} (${KINDS[kind]}): ${RESULTS[result]}${isLeft ? ', as git left it' : ''}`;
  };
  const doubtfulFirst = conflicts.toSorted((a, b) => Number(b.untouched) - Number(a.untouched));
  const had = conflicts.length === 0 ? 'had no conflict.' : `had ${count(conflicts.length, 'conflict')}:`;
  return paragraphs(
    '### Merge',
    `The merge of ${md.code(task.baseBranch, 100)} at ${md.code(commit.slice(0, 7))} ${had}`,
    bullets(doubtfulFirst, most / 2, line),
    edited.length > 0 &&
      `⚠️ **Also changed in the merge commit, with no conflict:** ${commaList(edited, most / 2, (path) => md.code(path))}. \`git show --remerge-diff\` shows how.`,
  );
}
