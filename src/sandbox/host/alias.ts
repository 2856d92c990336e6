// `/workspace` is replaced inside commands, quoted or not, so the path that replaces it must need no quoting.
import { randomUUID } from 'node:crypto';
import { readdir, readlink, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { isWithin } from '../../core/folders.ts';

/** Not the temporary folder, whose own name is what needs quoting. */
const FOLDER = '/tmp';
const PREFIX = 'vibe-link-';

export async function plainAlias(root: string): Promise<{ path: string; remove(): Promise<void> }> {
  if (process.platform === 'win32' || /^[\w./-]+$/.test(root)) return { path: root, remove: async () => {} };
  const path = join(FOLDER, PREFIX + randomUUID());
  await symlink(root, path);
  return { path, remove: () => rm(path, { force: true }) };
}

/** Removes the aliases of the killed run that owned `scratch`. */
export async function removeAliasesOf(scratch: string): Promise<void> {
  const names = (await readdir(FOLDER).catch(() => [])).filter((name) => name.startsWith(PREFIX));
  for (const path of names.map((name) => join(FOLDER, name))) {
    const target = await readlink(path).catch(() => undefined);
    // Another user's link with a similar name cannot be removed, and must not stop the cleanup.
    if (target !== undefined && isWithin(target, scratch)) await rm(path).catch(() => {});
  }
}
