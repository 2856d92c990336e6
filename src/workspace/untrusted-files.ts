// Reading what a sandbox wrote. Any name may be a link to a file of the host, or a pipe that never ends.
import { constants, type FileHandle, mkdir, mkdtemp, open, readlink, realpath, writeFile } from 'node:fs/promises';
import { posix } from 'node:path';
import { removeFolder } from '../core/folders.ts';
import { LIMITS } from '../core/limits.ts';
import { lineage, onDisk } from './raw-paths.ts';
import { isRealFolder } from './walk.ts';

/** The bytes at a raw path, if it is a regular file of at most `most` bytes with no link on the way to it. */
export async function readUntrusted(root: string, path: string, most: number): Promise<Buffer | undefined> {
  let file: FileHandle | undefined;
  try {
    if (!(await isRealFolder(root, posix.dirname(path)))) return undefined;
    file = await open(onDisk(root, path), constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    // A background process may have swapped a folder for a link since the check.
    if (process.platform === 'linux') {
      const wanted = onDisk(await realpath(root), posix.normalize(path));
      if (!(await readlink(`/proc/self/fd/${file.fd}`, 'buffer')).equals(wanted)) return undefined;
    }
    const stats = await file.stat();
    if (!stats.isFile() || stats.size > most) return undefined;
    const { buffer, bytesRead } = await file.read(Buffer.alloc(stats.size), 0, stats.size, 0);
    return buffer.subarray(0, bytesRead);
  } catch {
    return undefined;
  } finally {
    await file?.close();
  }
}

/** Runs `action` on a new folder that holds the files called `name` which apply to the raw `paths`. */
export async function withCopiesOf<T>(
  name: string,
  { root, paths, prefix }: { root: string; paths: readonly string[]; prefix: string },
  action: (copy: string) => Promise<T>,
): Promise<T> {
  const copy = await mkdtemp(`${prefix}-`);
  try {
    for (const folder of new Set(['.', ...paths.flatMap((path) => lineage(posix.dirname(path)))])) {
      const text = await readUntrusted(root, `${folder}/${name}`, LIMITS.configBytes);
      if (!text) continue;
      await mkdir(onDisk(copy, folder), { recursive: true });
      await writeFile(onDisk(copy, `${folder}/${name}`), text);
    }
    return await action(copy);
  } finally {
    await removeFolder(copy);
  }
}
