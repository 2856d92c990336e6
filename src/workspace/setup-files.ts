// What setup left, kept where no agent can reach it. Verify and subtasks start from a copy.
import { cp, lstat, mkdir, rename } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { messageOf, unlessMissing, VibeError } from '../core/errors.ts';
import { requireSuccess, runProgram } from '../core/process.ts';
import { refreshIndex } from './collect.ts';
import { inQuarantine } from './quarantine.ts';
import { onDisk, rawPaths } from './raw-paths.ts';
import type { Tree, TreePaths } from './tree.ts';
import { isRealFolder, regainAccess } from './walk.ts';

/** Undoes setup's edits to tracked files, and lists the raw paths that it added. A new folder counts as one path. */
export async function findSetupFiles(tree: Tree): Promise<string[]> {
  const { result } = await inQuarantine({ ...tree.paths, keep: () => true }, async () => {
    await refreshIndex(tree.git);
    await tree.moveTo(tree.state.head);
    return rawPaths(await tree.git.bytes(['ls-files', '-z', '--others', '--directory']));
  });
  return result.map((path) => path.replace(/\/$/, ''));
}

/** Moves the paths and the home folder into `pristine`, then hands the worktree a copy. */
export async function saveSetupFiles(tree: TreePaths, paths: readonly string[]): Promise<void> {
  const { root, pristine } = tree;
  const kept = join(pristine, 'tree');
  await mkdir(kept, { recursive: true });
  for (const path of paths) {
    const source = onDisk(root, path);
    if (!(await isRealFolder(root, posix.dirname(path))) || !(await unlessMissing(lstat(source)))) continue;
    await mkdir(onDisk(kept, posix.dirname(path)), { recursive: true });
    await regainAccess(source);
    await rename(source, onDisk(kept, path));
  }
  await rename(tree.home, join(pristine, 'home'));
  await copySetupFiles(tree);
}

/** The worktree must hold no link that an agent made: the copy would be written through it. */
export async function copySetupFiles({ pristine, root, home }: TreePaths): Promise<void> {
  await Promise.all([copyInto(join(pristine, 'tree'), root), copyInto(join(pristine, 'home'), home)]);
}

async function copyInto(source: string, target: string): Promise<void> {
  await mkdir(target, { recursive: true });
  if (!(await unlessMissing(lstat(source)))) return;
  try {
    // The system's cp is several times quicker on a package folder, and shares blocks where the file system can.
    if (process.platform !== 'win32') requireSuccess(await runProgram('cp', ['-a', `${source}/.`, target]));
    else await cp(source, target, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  } catch (error) {
    throw new VibeError(
      'environment',
      `What setup installed could not be copied (${messageOf(error)}). Check that the disk has room.`,
    );
  }
}

/** Copies an earlier run's `pristine` folder into a worktree that no sandbox has used. */
export async function restoreSetupFiles(tree: Tree, dir: string): Promise<boolean> {
  await copySetupFiles({ ...tree.paths, pristine: dir });
  return true;
}
