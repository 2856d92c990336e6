import type { Dirent } from 'node:fs';
import { chmod, lstat, readdir } from 'node:fs/promises';
import { codeOf, unlessMissing } from '../core/errors.ts';
import { onDisk } from './raw-paths.ts';

/** Answering `false` for a folder keeps the walk out of it. */
export type Visitor = (path: string, entry: Dirent) => boolean | Promise<boolean>;

/** Visits everything under `root` by raw path, following no link. No sandbox may be open on it. */
export async function walk(root: string, visit: Visitor, from = ''): Promise<void> {
  const folder = onDisk(root, from);
  const entries = await withAccess([folder], () => readdir(folder, { withFileTypes: true, encoding: 'latin1' }));
  const folders: string[] = [];
  for (const entry of entries) {
    const path = from === '' ? entry.name : `${from}/${entry.name}`;
    if ((await visit(path, entry)) && entry.isDirectory()) folders.push(path);
  }
  await Promise.all(folders.map((path) => walk(root, visit, path)));
}

/** A command can take the owner's rights from its own files. This gives them back where they are in the way. */
export async function withAccess<T>(paths: readonly Buffer[], action: () => Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    if (codeOf(error) !== 'EACCES') throw error;
    for (const path of paths) {
      const stats = await unlessMissing(lstat(path));
      if (stats && !stats.isSymbolicLink()) await chmod(path, stats.mode | (stats.isDirectory() ? 0o700 : 0o600));
    }
    return action();
  }
}
