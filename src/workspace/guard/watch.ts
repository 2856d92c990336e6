import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { unlessMissing } from '../../core/errors.ts';
import type { Comparison } from '../../core/workspace.ts';
import type { Git } from '../git.ts';
import type { Repository } from '../repository.ts';
import { loadSnapshot, NO_SNAPSHOT, saveSnapshot } from './baseline.ts';
import {
  compare,
  configEntries,
  type Entry,
  entryFor,
  fileEntries,
  type Snapshot,
  takeSnapshot,
  unknown,
} from './snapshot.ts';

export interface Watched {
  readonly repository: Repository;
  readonly parser: Git;
  /** The task's worktree, its folder in the repository's git directory, and the throwaway that commands see. */
  readonly root: string;
  readonly adminDir: string;
  readonly sandboxGit: string;
}

/** The part of the configuration that exists only while the task's worktree does. */
export async function worktreeEntries({ repository, parser, root, adminDir, sandboxGit }: Watched): Promise<Entry[]> {
  const stats = await unlessMissing(lstat(join(root, '.git')));
  const pointer = stats?.isFile() && stats.size < 8192 ? await readFile(join(root, '.git'), 'utf8') : 'not a pointer';
  // The host runner has no mount to lay over the pointer, so it points the file itself at the throwaway.
  const ours = pointer === pointerTo(adminDir) || pointer === pointerTo(sandboxGit);
  return [
    entryFor('.git pointer', ours ? "the task's git directory" : pointer.trim()),
    ...(await fileEntries('.git pointer: commondir', join(adminDir, 'commondir'))),
    // Either would send git in the checkout to another directory, whose configuration nobody has compared.
    ...(repository.workTree
      ? await fileEntries('.git pointer of the checkout', join(repository.workTree, '.git'))
      : []),
    ...(await fileEntries('.git pointer of the checkout: commondir', join(repository.git.place.gitDir, 'commondir'))),
    ...(await configEntries(parser, join(adminDir, 'config.worktree'), "the task worktree's config")),
  ];
}

export function pointerTo(gitDir: string): string {
  return `gitdir: ${gitDir}\n`;
}

/** Compares with the copy in memory, which no command can reach, and checks that the copy on disk still agrees. */
export async function checkGuard(
  watched: Watched,
  file: string,
  snapshot: Snapshot | undefined,
  own: readonly Entry[],
): Promise<Comparison> {
  if (!snapshot) return unknown(NO_SNAPSHOT);
  const comparison = await compare([...snapshot.entries, ...own], async () => {
    const [shared, worktree] = await Promise.all([
      takeSnapshot(watched.repository, watched.parser, snapshot.version),
      worktreeEntries(watched),
    ]);
    return [...shared.entries, ...worktree];
  });
  if (isDeepStrictEqual(await loadSnapshot(file), snapshot)) return comparison;
  if (comparison.status === 'clean') return unknown(NO_SNAPSHOT);
  // A snapshot rewritten to match the change would let a later merge through.
  await saveSnapshot(file, snapshot);
  return comparison;
}
