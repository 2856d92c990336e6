import { OFFLINE, records } from './git.ts';
import type { Repository } from './repository.ts';

/** A squash is sought among this many of the base's commits that touch the same files. */
const MOST_COMMITS = 200;

/** Whether the base has taken a branch's work as other commits: by a squash, a rebase or cherry-picks. */
export async function isSquashed(
  { git }: Repository,
  commits: Record<'fork' | 'tip' | 'base', string>,
): Promise<boolean> {
  const { fork, tip, base } = commits;
  const changed = async (from: string, to: string): Promise<string[]> =>
    records(await git.run(['diff-tree', '-r', '-z', '--name-only', '--no-renames', from, to], OFFLINE));
  const [paths, differing] = [await changed(fork, tip), new Set(await changed(base, tip))];
  if (paths.length === 0) return false;
  if (!paths.some((path) => differing.has(path))) return true;

  // The base has changed those files again since. Without context lines, a patch keeps its id wherever it was applied.
  const idsOf = async (list: string): Promise<string[]> => {
    const flags = ['--stdin', '-r', '--patch', '--unified=0', '--no-ext-diff', '--no-textconv', '--full-index'];
    const patches = await git.bytes(['diff-tree', ...flags], { ...OFFLINE, input: `${list}\n` });
    return (await git.run(['patch-id', '--stable'], { input: patches })).match(/^\w+/gm) ?? [];
  };
  const list = (range: string): Promise<string> =>
    git.run(['rev-list', '--no-merges', `--max-count=${MOST_COMMITS}`, range, '--', ...paths.slice(0, 100)], OFFLINE);
  const inBase = new Set(await idsOf(await list(`${fork}..${base}`)));
  const isTaken = (ids: string[]): boolean => ids.length > 0 && ids.every((id) => inBase.has(id));
  return isTaken(await idsOf(`${tip} ${fork}`)) || isTaken(await idsOf(await list(`${fork}..${tip}`)));
}
