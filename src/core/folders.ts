import { chmod, lstat, readdir, realpath, rm, statfs } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { codeOf, unlessMissing } from './errors.ts';
import { requireSuccess, runProgram, runProgramFast } from './process.ts';

/** Whether `path` is `folder` or lies beneath it. Both must be resolved already. */
export function isWithin(path: string, folder: string): boolean {
  const steps = relative(folder, path);
  return steps !== '..' && !steps.startsWith(`..${sep}`) && !isAbsolute(steps);
}

/** An absolute path with its links resolved, as far as it exists. */
export function realLocation(path: string): Promise<string> {
  return realpath(path).catch(async () =>
    dirname(path) === path ? path : join(await realLocation(dirname(path)), basename(path)),
  );
}

export async function diskSpace(path: string): Promise<{ free: number; total: number }> {
  const { bavail, blocks, bsize } = await statfs(path);
  return { free: bavail * bsize, total: blocks * bsize };
}

/** Removes a folder that a sandbox wrote to, read-only folders included. It follows no link. */
export async function removeFolder(path: string | Buffer): Promise<void> {
  try {
    await removeUnlocking(path);
  } catch (error) {
    if (codeOf(error) !== 'ENAMETOOLONG') throw error;
    // A command can nest folders past the longest path. Node cannot reach those; the system's own programs can.
    await runProgram('chmod', ['-R', 'u+rwx', path.toString()]).catch(() => {});
    requireSuccess(await runProgram('rm', ['-rf', path.toString()]));
  }
}

/** For whole worktrees. The system's `rm` takes about half of Node's time, and no memory for each file. */
export async function removeLargeFolders(...paths: string[]): Promise<void> {
  if (process.platform !== 'win32') await runProgramFast('rm', ['-rf', '--', ...paths]).catch(() => {});
  // What is left lies in a read-only folder.
  await Promise.all(paths.map(removeFolder));
}

async function removeUnlocking(path: string | Buffer): Promise<void> {
  try {
    await rm(path, { recursive: true, force: true, maxRetries: 2 });
  } catch (error) {
    if (codeOf(error) !== 'EACCES' && codeOf(error) !== 'EPERM' && codeOf(error) !== 'ENOTEMPTY') throw error;
    await unlock(Buffer.from(path));
    await rm(path, { recursive: true, force: true, maxRetries: 2 });
  }
}

async function unlock(path: Buffer): Promise<void> {
  if (!(await unlessMissing(lstat(path)))?.isDirectory()) return;
  // What the first attempt left in flight may still be deleting.
  await unlessMissing(chmod(path, 0o700));
  for (const name of (await unlessMissing(readdir(path, { encoding: 'buffer' }))) ?? []) {
    await unlock(Buffer.concat([path, Buffer.from(sep), name]));
  }
}
