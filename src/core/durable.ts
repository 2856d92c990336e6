import { open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Replaces a file whole or not at all. When this resolves, a power cut no longer undoes it. */
export async function writeDurably(path: string, data: string, mode?: number): Promise<void> {
  const partial = `${path}.partial`;
  // What stands there may be a link.
  await rm(partial, { force: true });
  await writeFile(partial, data, { mode, flag: 'wx', flush: true });
  await rename(partial, path);
  await flush(dirname(path));
}

/** Puts a file's content, or a folder's entries, on disk. Windows cannot open a folder for this. */
export async function flush(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}
