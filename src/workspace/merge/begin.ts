// A merge in a run's private store. The agent's files start as a commit of git's own result, markers and all, so
// whatever came in from the base branch is no change of the agent's, and no git command in the sandbox can abort it.
import { join } from 'node:path';
import { type BegunMerge, type MergeSides, openConflicts } from '../../core/merge.ts';
import type { Repository } from '../repository.ts';
import { createScratch, removeScratch } from '../scratch.ts';
import { layOutGitDir, openStore, type Store } from '../store.ts';
import { type AutomaticMerge, mergeAutomatically, pathsForPeople } from './automatic.ts';
import { describeResolution } from './resolution.ts';

export interface MergeState extends AutomaticMerge, Pick<BegunMerge, 'forPeople'> {
  /** The commit of git's own result. It is never published. */
  readonly start: string;
}

export async function beginMerge(
  store: Store,
  sides: MergeSides,
  protectedFiles: readonly string[],
): Promise<MergeState> {
  const merge = await mergeAutomatically(store.git, sides);
  const [start, forPeople] = await Promise.all([
    commitMerge(store, merge.tree, sides, 'Merge the base branch, with any conflicts unresolved'),
    pathsForPeople(store.git, merge, protectedFiles),
  ]);
  return { ...merge, start, forPeople };
}

/** The merge commit of `tree`. Conflict markers that nobody has touched are no work, and give the merge's `start`. */
export async function finishMerge(store: Store, merge: MergeState, tree: string, message: string): Promise<string> {
  const isUnresolved = async () => openConflicts(await describeResolution(store.git, merge, tree), true).length > 0;
  return tree === merge.tree && (await isUnresolved()) ? merge.start : commitMerge(store, tree, merge, message);
}

function commitMerge({ git }: Store, tree: string, { ours, theirs }: MergeSides, message: string) {
  return git.run(['commit-tree', tree, '-p', ours, '-p', theirs], {
    input: `${message.replaceAll('\0', '').trim()}\n`,
  });
}

/** Tries the merge in a directory of its own, since the repository's configuration may name merge drivers. */
export async function wouldConflict(repository: Repository, sides: MergeSides, scratchRoot: string): Promise<boolean> {
  const scratch = await createScratch(scratchRoot);
  try {
    const dir = join(scratch.dir, 'trial');
    await layOutGitDir(dir, sides.ours, repository.commonDir);
    return (await mergeAutomatically(openStore(dir, repository).git, sides)).conflicts.length > 0;
  } finally {
    await removeScratch(scratch.dir).finally(() => scratch.release());
  }
}
