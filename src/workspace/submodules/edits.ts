import { createHash } from 'node:crypto';
import { lstat } from 'node:fs/promises';
import { type Git, gitFailure } from '../git.ts';
import { onDisk, rawInput, rawPaths } from '../raw-paths.ts';
import { isRealFolder, walk } from '../walk.ts';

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
