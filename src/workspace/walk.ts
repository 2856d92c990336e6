import type { Dirent, Stats } from 'node:fs';
import { chmod, lstat, readdir } from 'node:fs/promises';
import { unlessMissing } from '../core/errors.ts';
import { lineage, onDisk } from './raw-paths.ts';

/** Answering `false` for a folder keeps the walk out of it. */
export type Visitor = (path: string, entry: Dirent) => boolean | Promise<boolean>;

const FOLDERS_AT_ONCE = 16;

/**
 * Visits everything under `root` by raw path, following no link, and leaves each folder open to its owner. No sandbox
 * may be open on it.
 */
export async function walk(root: string, visit: Visitor, from = ''): Promise<void> {
  const waiting = [from];
  const read = async (folder: string): Promise<void> => {
    await regainAccess(onDisk(root, folder));
    for (const entry of await readdir(onDisk(root, folder), { withFileTypes: true, encoding: 'latin1' })) {
      const path = folder === '' ? entry.name : `${folder}/${entry.name}`;
      if ((await visit(path, entry)) && entry.isDirectory()) waiting.push(path);
    }
  };
  while (waiting.length > 0) {
    // All settle first, so that nothing is still being moved when the caller starts to clean up.
    const results = await Promise.allSettled(waiting.splice(-FOLDERS_AT_ONCE).map(read));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }
}

/** A command can take the owner's rights from its own files. Git records none of the bits that this gives back. */
export async function regainAccess(path: Buffer): Promise<Stats> {
  const stats = await lstat(path);
  const needed = stats.isDirectory() ? 0o700 : stats.isFile() ? 0o400 : 0;
  if ((stats.mode & needed) !== needed) await chmod(path, stats.mode | needed);
  return stats;
}

/** Whether the raw path is a folder, with no link on the way to it. `.` is the root. */
export async function isRealFolder(root: string, path: string): Promise<boolean> {
  for (const part of lineage(path)) {
    if (!(await unlessMissing(lstat(onDisk(root, part))))?.isDirectory()) return false;
  }
  return true;
}
