// What setup left, kept where no agent can reach it. Verify and subtasks start from a copy.
import { cp, lstat, mkdir, rename } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { messageOf, unlessMissing, VibeError } from '../core/errors.ts';
import { removeFolder } from '../core/folders.ts';
import { requireSuccess, runProgram } from '../core/process.ts';
import { refreshIndex } from './collect.ts';
import { inQuarantine } from './quarantine.ts';
import { onDisk, rawPaths } from './raw-paths.ts';
import type { Tree, TreePaths } from './tree.ts';
import { isRealFolder, regainAccess, walk } from './walk.ts';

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
  await moveSetupFiles(tree, paths);
  await copySetupFiles(tree);
}

/** Leaves the commit's files and an empty home folder. What setup wrote in a submodule stays. */
export async function discardSetupFiles(tree: Tree): Promise<void> {
  await moveSetupFiles(tree.paths, await findSetupFiles(tree));
  await removeFolder(tree.paths.pristine);
  await mkdir(tree.paths.home);
}

export async function moveSetupFiles(tree: TreePaths, paths: readonly string[]): Promise<void> {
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
}

/** The worktree must hold no link that an agent made: the copy would be written through it. */
export async function copySetupFiles({ pristine, root, home }: TreePaths): Promise<void> {
  await Promise.all([copyInto(join(pristine, 'tree'), root), copyInto(join(pristine, 'home'), home)]);
}

export async function copyInto(source: string, target: string): Promise<void> {
  await mkdir(target, { recursive: true });
  if (await unlessMissing(lstat(source))) await copyPath(`${source}/.`, target);
}

export async function copyPath(source: string, target: string): Promise<void> {
  try {
    // The system's cp is several times quicker on a package folder, and shares blocks where the file system can.
    if (process.platform !== 'win32') requireSuccess(await runProgram('cp', ['-a', source, target]));
    else await cp(source, target, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  } catch (error) {
    throw new VibeError(
      'environment',
      `What setup installed could not be copied (${messageOf(error)}). Check that the disk has room.`,
    );
  }
}

type Move = readonly [source: Buffer, target: Buffer];

/**
 * Moves a copy of an earlier run's `pristine` folder into a worktree that no sandbox has used. The commit may differ
 * from that run's, so nothing is replaced and no link is followed: where that would be needed, the worktree stays as it
 * is and the answer is false. Submodules keep the checkout's files.
 */
export async function restoreSetupFiles({ paths, state }: Tree, dir: string): Promise<boolean> {
  const moved: Buffer[] = [];
  try {
    if (await holdsDevice(dir)) return false;
    const inTree = await planMoves(join(dir, 'tree'), paths.root, Object.keys(state.submodules));
    const inHome = await planMoves(join(dir, 'home'), paths.home, []);
    if (!inTree || !inHome) return false;
    for (const [source, target] of [...inTree, ...inHome]) {
      // Two names in the copy can be one name here, where the file system ignores case.
      if (await unlessMissing(lstat(target))) throw new Error('The path is taken.');
      await regainAccess(source);
      await rename(source, target);
      moved.push(target);
    }
    return true;
  } catch {
    for (const target of moved) await removeFolder(target);
    return false;
  }
}

/** The renames that add `source` to `target`, or `undefined` where both have a path that is not a folder in both. */
async function planMoves(source: string, target: string, skipped: readonly string[]): Promise<Move[] | undefined> {
  const stats = await unlessMissing(lstat(source));
  if (!stats) return [];
  const moves: Move[] = [];
  let fits = stats.isDirectory();
  if (!fits) return undefined;
  await walk(source, async (path, entry) => {
    if (skipped.includes(path)) return false;
    const present = await unlessMissing(lstat(onDisk(target, path)));
    if (present?.isDirectory() && entry.isDirectory()) return true;
    if (present) fits = false;
    else moves.push([onDisk(source, path), onDisk(target, path)]);
    return false;
  });
  return fits ? moves : undefined;
}

/** Setup cannot make a device, but a forged archive can, if root unpacks it. */
async function holdsDevice(dir: string): Promise<boolean> {
  if (process.getuid?.() !== 0) return false;
  let found = false;
  await walk(dir, (_, entry) => {
    found ||= entry.isBlockDevice() || entry.isCharacterDevice();
    return !found;
  });
  return found;
}
