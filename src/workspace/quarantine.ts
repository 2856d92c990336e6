import { mkdir, rename, unlink } from 'node:fs/promises';
import { posix } from 'node:path';
import { removeFolder } from '../core/folders.ts';
import { onDisk } from './raw-paths.ts';
import { walk, withAccess } from './walk.ts';

export interface Quarantine {
  readonly root: string;
  /** A folder on the same file system, out of every sandbox's sight. */
  readonly aside: string;
  /** Nested repositories for which this is true are put back afterwards. The others are discarded. */
  readonly keep: (path: string) => boolean;
}

/**
 * Runs host git on a tree that a sandbox has written. Git would enter a nested repository and obey its configuration,
 * and would wait for ever on a pipe named `.gitignore`, so both are found without git and taken out first.
 */
export async function inQuarantine<T>(
  { root, aside, keep }: Quarantine,
  action: () => Promise<T>,
): Promise<{ result: T; discarded: string[] }> {
  const around = (path: string): Buffer[] => [onDisk(root, posix.dirname(path)), onDisk(root, path)];
  const nested: string[] = [];
  await walk(root, async (path, entry) => {
    if (path === '.git') return false;
    if (entry.name.toLowerCase() === '.git') nested.push(path);
    else if (entry.isFile() || entry.isDirectory() || entry.isSymbolicLink()) return true;
    else await withAccess(around(path), () => unlink(onDisk(root, path)));
    return false;
  });
  if (nested.length === 0) return { result: await action(), discarded: [] };

  await removeFolder(aside);
  await mkdir(aside);
  for (const [index, path] of nested.entries()) {
    await withAccess(around(path), () => rename(onDisk(root, path), `${aside}/${index}`));
  }
  const result = await action();
  for (const [index, path] of nested.entries()) {
    if (keep(path)) await rename(`${aside}/${index}`, onDisk(root, path));
  }
  return { result, discarded: nested.filter((path) => !keep(path)).sort() };
}
