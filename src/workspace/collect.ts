import { lstat } from 'node:fs/promises';
import { join } from 'node:path';
import { diskSpace } from '../core/folders.ts';
import type { Remark } from '../core/report.ts';
import { type Git, gitFailure } from './git.ts';
import { onDisk, rawInput, rawPaths, readable } from './raw-paths.ts';
import { type Candidate, type Rules, select } from './selection.ts';
import { regainAccess } from './walk.ts';

export interface CollectRules extends Pick<Rules, 'isProtected' | 'gitlinks'> {
  readonly startCommit: string;
  /** The file or folder left by setup that this raw path is, or lies in. */
  readonly setupFileOf: (path: string) => string | undefined;
}

interface Places {
  readonly root: string;
  readonly pristine: string;
  readonly startIndex: string;
}

/**
 * Brings the index up to date with the worktree, file by named file. `git add -A` is avoided because it looks into
 * submodules and cannot leave a path out.
 */
export async function collect(
  git: Git,
  { root, pristine, startIndex }: Places,
  rules: CollectRules,
): Promise<{ tree: string; leftOut: Remark[]; overLimit?: string }> {
  await refreshIndex(git);
  const list = async (command: string, ...args: string[]): Promise<string[]> =>
    rawPaths(await git.bytes([command, '-z', ...args]));
  const [tracked, untracked, committed] = await Promise.all([
    list('diff-files', '--name-status', '--no-renames', '--ignore-submodules=all'),
    list('ls-files', '--others', '--exclude-standard'),
    list('diff-index', '--cached', '--name-only', '--no-renames', '--ignore-submodules=all', rules.startCommit, '--'),
  ]);
  const kinds = new Map<string, Candidate['kind']>(
    untracked.filter((path) => rules.setupFileOf(path) === undefined).map((path) => [path, 'new']),
  );
  for (let index = 0; index < tracked.length; index += 2) {
    kinds.set(tracked[index + 1] ?? '', tracked[index] === 'D' ? 'deleted' : 'changed');
  }
  const lfs = await lfsPaths(git, startIndex, [...kinds.keys()]);
  const candidates: Candidate[] = [];
  for (const [path, kind] of kinds) {
    const size = kind === 'deleted' ? 0 : (await regainAccess(onDisk(root, path))).size;
    candidates.push({ path, kind, size, lfs: lfs.has(path) });
  }
  const spent = await weigh(
    root,
    committed.filter((path) => !kinds.has(path)),
  );

  const { taken, leftOut, overLimit } = select(candidates, {
    ...rules,
    spent,
    freeBytes: (await diskSpace(root)).free,
  });
  const unstored = await stage(git, taken);
  const inSetupFolders = await addedToSetupFolders(join(pristine, 'tree'), untracked, rules);
  return { tree: await git.run(['write-tree']), leftOut: [...inSetupFolders, ...unstored, ...leftOut], overLimit };
}

/** Handing the files to the container's user changes their stat data, which would make every one look modified. */
export async function refreshIndex(git: Git): Promise<void> {
  await git.run(['update-index', '-q', '--ignore-submodules', '--refresh']);
}

/** Returns the files that git passes over, because another file system would take their names for `.git`. */
async function stage(git: Git, taken: readonly Candidate[]): Promise<Remark[]> {
  const pathsOf = (deleted: boolean): string[] =>
    taken
      .filter(({ kind }) => (kind === 'deleted') === deleted)
      .map(({ path }) => path)
      .sort();
  const [removed, added] = [pathsOf(true), pathsOf(false)];
  if (removed.length > 0)
    await git.run(['update-index', '--force-remove', '-z', '--stdin'], { input: rawInput(removed) });
  if (added.length === 0) return [];
  const { status, stderr } = await git.attempt(['update-index', '--add', '--replace', '-z', '--stdin'], {
    input: rawInput(added),
  });
  if (status !== 0) throw gitFailure('update-index', stderr);
  if (stderr === '') return [];
  const stored = new Set(rawPaths(await git.bytes(['ls-files', '-z'])));
  return added
    .filter((path) => !stored.has(path))
    .map((path) => ({ path: readable(path), reason: 'a name that git refuses' }));
}

/** By the attributes at the task's start: the worktree's and, after one checkpoint, the index's are the agent's. */
async function lfsPaths(git: Git, startIndex: string, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const options = { input: rawInput(paths), variables: { GIT_INDEX_FILE: startIndex } };
  const output = await git.bytes(['check-attr', '--cached', '-z', '--stdin', 'filter'], options);
  const fields = output.toString('latin1').split('\0');
  return new Set(paths.filter((_, index) => fields[index * 3 + 2] === 'lfs'));
}

/** A file that is added to one of setup's folders stays out with the folder. It may be real work, so that is said. */
async function addedToSetupFolders(
  kept: string,
  untracked: readonly string[],
  { setupFileOf }: CollectRules,
): Promise<Remark[]> {
  const folders = new Set<string>();
  for (const path of untracked) {
    const folder = setupFileOf(path);
    if (folder === undefined || folders.has(folder)) continue;
    if (!(await lstat(onDisk(kept, path)).catch(() => undefined))) folders.add(folder);
  }
  return [...folders].map((path) => ({ path: readable(path), reason: 'new files in a folder that setup made' }));
}

async function weigh(root: string, paths: readonly string[]): Promise<Rules['spent']> {
  let bytes = 0;
  for (const path of paths) bytes += (await lstat(onDisk(root, path)).catch(() => undefined))?.size ?? 0;
  return { files: paths.length, bytes };
}
