import { chmod, lstat } from 'node:fs/promises';
import { diskSpace } from '../core/folders.ts';
import type { Git } from './git.ts';
import { onDisk, rawInput, rawPaths } from './raw-paths.ts';
import { type Candidate, type Rules, type Selection, select } from './selection.ts';

export interface CollectRules extends Omit<Rules, 'freeBytes'> {
  /** Whether setup left this raw path. */
  isLeftover(path: string): boolean;
}

/**
 * Brings the index up to date with the worktree, file by named file. `git add -A` is avoided because it looks into
 * submodules and cannot leave a path out.
 */
export async function collect(git: Git, root: string, rules: CollectRules): Promise<Selection & { tree: string }> {
  await refreshIndex(git);
  const [tracked, untracked] = await Promise.all([
    git.bytes(['diff-files', '-z', '--name-status', '--no-renames', '--ignore-submodules=all']).then(rawPaths),
    git.bytes(['ls-files', '-z', '--others', '--exclude-standard']).then(rawPaths),
  ]);
  const kinds = new Map<string, Candidate['kind']>(
    untracked.filter((path) => !rules.isLeftover(path)).map((path) => [path, 'new']),
  );
  for (let index = 0; index < tracked.length; index += 2) {
    kinds.set(tracked[index + 1] ?? '', tracked[index] === 'D' ? 'deleted' : 'changed');
  }
  const lfs = await lfsPaths(git, [...kinds.keys()]);
  const candidates: Candidate[] = [];
  for (const [path, kind] of kinds) {
    candidates.push({
      path,
      kind,
      lfs: lfs.has(path),
      size: kind === 'deleted' ? 0 : await sizeOf(onDisk(root, path)),
    });
  }

  const selection = select(candidates, { ...rules, freeBytes: (await diskSpace(root)).free });
  for (const [flag, deleted] of [
    ['--force-remove', true],
    ['--add', false],
  ] as const) {
    const paths = selection.taken.filter(({ kind }) => (kind === 'deleted') === deleted).map(({ path }) => path);
    if (paths.length > 0) await git.run(['update-index', flag, '-z', '--stdin'], { input: rawInput(paths.sort()) });
  }
  return { ...selection, tree: await git.run(['write-tree']) };
}

/** Handing the files to the container's user changes their stat data, which would make every one look modified. */
export async function refreshIndex(git: Git): Promise<void> {
  await git.run(['update-index', '-q', '--ignore-submodules', '--refresh']);
}

/** By the attributes in the index, which the agent has not written. */
async function lfsPaths(git: Git, paths: readonly string[]): Promise<Set<string>> {
  if (paths.length === 0) return new Set();
  const output = await git.bytes(['check-attr', '--cached', '-z', '--stdin', 'filter'], { input: rawInput(paths) });
  const fields = output.toString('latin1').split('\0');
  return new Set(paths.filter((_, index) => fields[index * 3 + 2] === 'lfs'));
}

async function sizeOf(file: Buffer): Promise<number> {
  const stats = await lstat(file);
  if (stats.isFile() && (stats.mode & 0o400) === 0) await chmod(file, stats.mode | 0o400);
  return stats.size;
}
