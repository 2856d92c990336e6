// Where entries are kept, and the places that are refused because somebody else could write an entry there.
import { chmod, lstat, mkdir } from 'node:fs/promises';
import type { Stats } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { isWithin, realLocation } from '../../core/folders.ts';
import type { RunContext } from '../../core/host.ts';
import type { Mount } from '../../sandbox/container/mounts.ts';
import type { CacheAccess } from './access.ts';

/** The folder that the setting or the front door names, if any. */
export function wantedFolder({ settings, cache, files, env }: RunContext): string | undefined {
  const given = settings.cacheDir ?? cache?.defaultDir;
  if (given === undefined || given === 'none') return undefined;
  return resolve(
    files.cwd,
    given.replace(/^~(?=\/|$)/, () => env.HOME || homedir()),
  );
}

/** Makes the private folder for entries in `wanted`. Throws the reason where that place cannot be trusted. */
export async function openFolder(
  wanted: string,
  { cache, files }: RunContext,
  { repository }: CacheAccess,
  mounts: readonly Mount[],
): Promise<string> {
  const folder = join(await realLocation(wanted), 'setups');
  // A workflow's workspace may hold a pull request's files, even where it is no checkout of ours.
  const checkouts = [repository.workTree, repository.commonDir, cache?.shared ? files.cwd : undefined].filter(
    (path) => path !== undefined,
  );
  // Both spellings count: a commit can put a link on the way that leads out of the checkout.
  for (const checkout of [...checkouts, ...(await Promise.all(checkouts.map(realLocation)))]) {
    if (isWithin(wanted, checkout) || isWithin(folder, checkout))
      throw new Error(`${wanted} is inside the checkout. Set cache-dir to a folder outside it`);
  }
  const mount = mounts.find(({ source }) => isWithin(folder, source) || isWithin(source, folder));
  if (mount) throw new Error(`the mount of ${mount.source} overlaps ${wanted}. Set cache-dir to another folder`);

  await mkdir(folder, { recursive: true, mode: 0o700 });
  const stats = await lstat(folder);
  if (!stats.isDirectory() || !isOursAlone(stats))
    throw new Error(`${folder} is a link, or another user can write to it. Remove it, or set another cache-dir`);
  await chmod(folder, 0o700);
  return folder;
}

/** Whether only this user can have written it. Windows reports neither owners nor these bits. */
export function isOursAlone({ uid, mode }: Stats): boolean {
  return process.getuid === undefined || (uid === process.getuid() && (mode & 0o022) === 0);
}
