import { mkdir, mkdtemp, rename, unlink } from 'node:fs/promises';
import { posix } from 'node:path';
import { removeFolder } from '../core/folders.ts';
import { onDisk } from './raw-paths.ts';
import { isRealFolder, regainAccess, walk } from './walk.ts';

export interface Quarantine {
  readonly root: string;
  /** A folder on the same file system, out of every sandbox's sight. */
  readonly aside: string;
  /** Nested repositories for which this is true are put back afterwards. The others are discarded. */
  readonly keep: (path: string) => boolean;
}

export interface Quarantined<T> {
  readonly result: T;
  /** Raw paths: of the nested `.git` entries, and of the folders, that are gone. */
  readonly discarded: string[];
  readonly tooDeep: string[];
}

/** The system's longest path, less room for one more name. */
const LONGEST_FOLDER = (process.platform === 'darwin' ? 1024 : 4096) - 300;

/**
 * Runs host git on a tree that a sandbox has written. Git would enter a nested repository and obey its configuration,
 * and would wait for ever on a pipe named `.gitignore`, so both are found without git and taken out first.
 */
export async function inQuarantine<T>(
  { root, aside, keep }: Quarantine,
  action: () => Promise<T>,
): Promise<Quarantined<T>> {
  const nested: string[] = [];
  const tooDeep: string[] = [];
  await removeFolder(aside);
  await mkdir(aside);
  await walk(root, async (path, entry) => {
    if (path === '.git') return false;
    if (entry.name.toLowerCase() === '.git') nested.push(path);
    else if (entry.isDirectory() && (await removeIfTooDeep(onDisk(root, path), aside))) tooDeep.push(path);
    else if (entry.isFile() || entry.isDirectory() || entry.isSymbolicLink()) return true;
    else await unlink(onDisk(root, path));
    return false;
  });
  for (const [index, path] of nested.entries()) await move(onDisk(root, path), `${aside}/${index}`);
  try {
    return { result: await action(), discarded: nested.filter((path) => !keep(path)).sort(), tooDeep };
  } finally {
    for (const [index, path] of nested.entries()) {
      // Git may have put a link where the folder was, and the repository would then land wherever that points.
      if (keep(path) && (await isRealFolder(root, posix.dirname(path))))
        await rename(`${aside}/${index}`, onDisk(root, path));
    }
  }
}

/** What lies beyond the longest path can be neither read nor removed, so it is taken apart in shorter pieces. */
async function removeIfTooDeep(folder: Buffer, aside: string): Promise<boolean> {
  if (folder.length <= LONGEST_FOLDER) return false;
  const piece = await mkdtemp(`${aside}/deep-`);
  await move(folder, piece);
  await walk(piece, async (path, entry) => entry.isDirectory() && !(await removeIfTooDeep(onDisk(piece, path), aside)));
  await removeFolder(piece);
  return true;
}

async function move(source: Buffer, target: string): Promise<void> {
  await regainAccess(source);
  await rename(source, target);
}
