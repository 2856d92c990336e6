// A Proposal's merge commit. The publisher makes that merge itself, and takes all that differs as the agent's work.
import { type MergeReport, namePaths, openConflicts } from '../core/merge.ts';
import { mergeAutomatically, pathsForPeople } from '../workspace/merge/automatic.ts';
import { findMergeBase } from '../workspace/merge/merge-base.ts';
import { describeResolution } from '../workspace/merge/resolution.ts';
import { refusal } from './bundle.ts';
import type { PublishContext } from './context.ts';
import { DEPTHS, type Mirror } from './mirror.ts';
import { checkGrowth, type Commit } from './objects.ts';

export interface ProposedMerge {
  /** The tree of git's own merge. */
  readonly tree: string;
  readonly report: MergeReport;
}

/** `base` is the last commit that the forge has of the first parent's history. */
export async function checkMerge(
  mirror: Mirror,
  { id, parents: [ours = '', theirs = ''] }: Commit,
  base: string,
  { target, settings }: PublishContext,
): Promise<ProposedMerge> {
  const { git } = mirror;
  // Any other commit would be pushed with all its history, and none of that is inspected.
  if (!(await mirror.holder(theirs, [mirror.tip(target.baseBranch)], DEPTHS.all)))
    throw refusal(`it merges ${theirs.slice(0, 12)}, which is not on \`${target.baseBranch}\``);
  const ancestor = await mergeBaseIn(mirror, base, theirs);
  if (ancestor === undefined) throw refusal('it merges commits that share no history');
  // The pull request's files are counted from the second parent, so an old one would leave out what is reverted to it.
  if (ancestor === theirs) throw refusal(`it merges ${theirs.slice(0, 12)}, which the branch has already`);
  await checkGrowth(git, base, ours);
  await checkGrowth(git, theirs, id);
  const merge = await mergeAutomatically(git, { ours, theirs, ancestor });
  const forPeople = (await pathsForPeople(git, merge, settings.protectedFiles)).map(({ path }) => path);
  if (forPeople.length > 0) throw refusal(`it resolves a conflict in ${namePaths(forPeople)}, which only a person may`);
  const report = await describeResolution(git, merge, id);
  const unresolved = openConflicts(report, true);
  if (unresolved.length > 0) throw refusal(`its merge leaves conflicts in ${namePaths(unresolved)}`);
  return { tree: merge.tree, report };
}

/** Both commits must be on the forge. */
export async function mergeBaseIn(mirror: Mirror, one: string, other: string): Promise<string | undefined> {
  if (one === other) return one;
  const { git } = mirror;
  const deepen = async (depth: number): Promise<void> => {
    for (const side of [one, other]) await mirror.fetch(side, depth);
  };
  const isHere = async (id: string): Promise<boolean> => (await git.attempt(['cat-file', '-e', id])).status === 0;
  if (!(await isHere(one)) || !(await isHere(other))) await deepen(DEPTHS.recent[0]);
  return findMergeBase({ git, commonDir: git.place.gitDir }, [one, other], deepen);
}
