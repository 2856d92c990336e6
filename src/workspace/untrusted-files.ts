// Reading what a sandbox wrote. Any name may be a link to a file of the host, or a pipe that never ends.
import { constants, type FileHandle, open } from 'node:fs/promises';
import { posix } from 'node:path';
import { onDisk } from './raw-paths.ts';
import { isRealFolder } from './walk.ts';

/** The bytes at a raw path, if it is a regular file of at most `most` bytes with no link on the way to it. */
export async function readUntrusted(root: string, path: string, most: number): Promise<Buffer | undefined> {
  let file: FileHandle | undefined;
  try {
    if (!(await isRealFolder(root, posix.dirname(path)))) return undefined;
    file = await open(onDisk(root, path), constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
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
