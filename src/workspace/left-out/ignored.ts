// Ignored files are mostly build output. Those that the agent wrote by name are not.
import { lstat } from 'node:fs/promises';
import { posix } from 'node:path';
import { type Git, gitFailure } from '../git.ts';
import { onDisk, rawInput, rawPaths } from '../raw-paths.ts';
import { isRealFolder } from '../walk.ts';

export const IGNORED = 'ignored by git';

/** Those of the raw paths that are ignored and not tracked. */
export async function ignoredAmong(git: Git, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const options = { input: rawInput(paths.map((path) => `./${path}`)), variables: { GIT_LITERAL_PATHSPECS: '0' } };
  const { status, stdout, stderr } = await git.attempt(['check-ignore', '-z', '--stdin'], options);
  if (status > 1) throw gitFailure('check-ignore', stderr);
  return rawPaths(stdout).map((path) => path.slice(2));
}

/** Those of the raw paths that are still there, and still ignored. The worktree must be in quarantine. */
export async function stillIgnored(git: Git, root: string, paths: readonly string[]): Promise<string[]> {
  const present: string[] = [];
  for (const path of paths) {
    const stats =
      (await isRealFolder(root, posix.dirname(path))) && (await lstat(onDisk(root, path)).catch(() => false));
    if (stats) present.push(path);
  }
  return ignoredAmong(git, present);
}
