import type { Repository } from '../repository.ts';
import { shallowEnds } from '../store.ts';

const DEPTHS = [64, 1024, 16_384];

/**
 * The last commit that two commits share, or `undefined` where they share none. In a shallow history git may find an
 * older one than that, so `deepen` is called until no commit that only one side has lacks its parents.
 */
export async function findMergeBase(
  { git, commonDir }: Pick<Repository, 'git' | 'commonDir'>,
  sides: readonly [string, string],
  deepen: (depth: number) => Promise<void>,
): Promise<string | undefined> {
  for (let step = 0; ; step++) {
    const found = (await git.attempt(['merge-base', '--all', ...sides])).stdout.toString().match(/\w+/g) ?? [];
    const ends = new Set(await shallowEnds(commonDir));
    const apart = ends.size > 0 ? (await git.run(['rev-list', ...sides, '--not', ...found])).split('\n') : [];
    const depth = DEPTHS[step];
    if (depth === undefined || !apart.some((commit) => ends.has(commit))) return found[0];
    await deepen(depth);
  }
}
