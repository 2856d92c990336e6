import { createHash } from 'node:crypto';
import { cp, lstat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { type Git, gitFailure } from './git.ts';
import { lineage, onDisk, rawInput, rawPaths, readable } from './raw-paths.ts';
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

/** A line for each file beneath the gitlink, which changes when the file does. `undefined` when the folder is gone. */
export async function listSubmodule(root: string, gitlink: string): Promise<string[] | undefined> {
  if (!(await isRealFolder(root, gitlink))) return undefined;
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
  return lines.sort();
}

export function fingerprint(lines: readonly string[] | undefined): string {
  return lines ? createHash('sha256').update(lines.join('\0')).digest('hex') : 'gone';
}

/**
 * The raw paths that were written between two listings, or `undefined` where only ignored files were added, as a
 * build does. The worktree must be in quarantine.
 */
export async function editsBetween(
  git: Git,
  before: readonly string[],
  after: readonly string[] | undefined,
): Promise<string[] | undefined> {
  if (!after) return [];
  const pathOf = (line: string): string => line.replace(/( \S+){3}$/, '');
  const [oldLines, oldPaths, paths] = [new Set(before), new Set(before.map(pathOf)), new Set(after.map(pathOf))];
  const written = after.filter((line) => !oldLines.has(line)).map(pathOf);
  const added = written.filter((path) => !oldPaths.has(path)).map((path) => `./${path}`);
  const options = { input: rawInput(added), variables: { GIT_LITERAL_PATHSPECS: '0' } };
  const { status, stdout, stderr } = await git.attempt(['check-ignore', '--no-index', '-z', '--stdin'], options);
  if (status > 1) throw gitFailure('check-ignore', stderr);
  const ignored = new Set(rawPaths(stdout));
  const edits = written.filter((path) => !ignored.has(`./${path}`));
  const onlyIgnored = ignored.size > 0 && edits.length === 0 && [...oldPaths].every((path) => paths.has(path));
  return onlyIgnored ? undefined : edits;
}
