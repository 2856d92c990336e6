// Ignored files are mostly build output. Those that the agent wrote by name are not.
import { lstat } from 'node:fs/promises';
import { posix } from 'node:path';
import { type Git, gitFailure } from '../git.ts';
import { onDisk, rawInput, rawPaths } from '../raw-paths.ts';
import { isRealFolder } from '../walk.ts';

export const IGNORED = 'ignored by git';
const MOST_LOOKED_AT = 100_000;

/** Those of the raw paths that are ignored and not tracked. */
export async function ignoredAmong(git: Git, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const options = { input: rawInput(paths.map((path) => `./${path}`)), variables: { GIT_LITERAL_PATHSPECS: '0' } };
  const { status, stdout, stderr } = await git.attempt(['check-ignore', '-z', '--stdin'], options);
  if (status > 1) throw gitFailure('check-ignore', stderr);
  return rawPaths(stdout).map((path) => path.slice(2));
}

/** Those of the raw paths that are still there. The worktree must be in quarantine. */
export async function stillThere(root: string, paths: readonly string[]): Promise<string[]> {
  const present: string[] = [];
  for (const path of paths) {
    const reachable = await isRealFolder(root, posix.dirname(path));
    if (reachable && (await lstat(onDisk(root, path)).catch(() => false))) present.push(path);
  }
  return present;
}

/**
 * The ignored files that may be tracked ones under a new name. A move keeps a file's inode, and the copy that a build
 * makes does not. Call it before the deletions are staged.
 */
export async function movedToIgnored(git: Git, root: string, isSetups: (path: string) => boolean): Promise<string[]> {
  const deleted = (await git.bytes(['ls-files', '-z', '--deleted', '--debug'])).toString('latin1');
  const inodes = new Set([...deleted.matchAll(/\bino: (\d+)/g)].map(([, inode = '']) => BigInt(inode)));
  if (inodes.size === 0) return [];
  const ignored = rawPaths(await git.bytes(['ls-files', '-z', '--others', '--ignored', '--exclude-standard']));
  const moved: string[] = [];
  for (const path of ignored.filter((each) => !isSetups(each)).slice(0, MOST_LOOKED_AT)) {
    const stats = await lstat(onDisk(root, path), { bigint: true }).catch(() => undefined);
    // The index keeps 32 bits of it.
    if (stats && inodes.has(BigInt.asUintN(32, stats.ino))) moved.push(path);
  }
  return moved;
}
