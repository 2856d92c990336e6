import { createHash } from 'node:crypto';
import { cp, lstat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import type { Git } from './git.ts';
import { lineage, onDisk, rawPaths, readable } from './raw-paths.ts';
import { findRepository, type Repository } from './repository.ts';
import { isRealFolder, walk } from './walk.ts';

/** The raw paths of the gitlinks in the index. */
export async function gitlinksOf(git: Git): Promise<string[]> {
  const entries = rawPaths(await git.bytes(['ls-files', '-z', '--stage']));
  return entries.filter((entry) => entry.startsWith('160000')).map((entry) => entry.slice(entry.indexOf('\t') + 1));
}

/**
 * Lends the agent the tracked files of each submodule that is checked out. Its `.git` may hold a token, and so may an
 * untracked file.
 */
export async function copySubmodules(
  { workTree, git }: Repository,
  root: string,
  gitlinks: readonly string[],
): Promise<void> {
  if (workTree === undefined) return;
  for (const gitlink of gitlinks) {
    const [source, target] = [join(workTree, readable(gitlink)), join(root, readable(gitlink))];
    const submodule = await findRepository(source, git.place.env);
    if (submodule?.workTree !== source) continue;
    const files = rawPaths(await submodule.git.bytes(['ls-files', '-z'])).map(readable);
    // `cp` cannot spell a name that is not UTF-8.
    const tracked = new Set(['', ...files.filter((path) => !path.includes('\uFFFD')).flatMap(lineage)]);
    const filter = (file: string): boolean => tracked.has(relative(source, file).replaceAll(sep, '/'));
    await cp(source, target, { recursive: true, verbatimSymlinks: true, filter });
    await copySubmodules(submodule, target, await gitlinksOf(submodule.git));
  }
}

/** Changes when a file beneath the gitlink does. */
export async function fingerprint(root: string, gitlink: string): Promise<string> {
  if (!(await isRealFolder(root, gitlink))) return 'gone';
  const lines: string[] = [];
  await walk(
    root,
    async (path, entry) => {
      if (entry.isDirectory()) return true;
      const { size, mode, mtimeMs } = await lstat(onDisk(root, path));
      lines.push(`${path} ${size} ${mode} ${mtimeMs}`);
      return false;
    },
    gitlink,
  );
  return createHash('sha256').update(lines.sort().join('\0')).digest('hex');
}
