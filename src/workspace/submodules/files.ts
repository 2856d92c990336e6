// Puts the submodules' files into a worktree. They get no `.git`, so the sandbox sees no other object and no token.
import { copyFile, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { removeFolder } from '../../core/folders.ts';
import { writeFiles } from '../conversion/check-out.ts';
import { createGit } from '../git.ts';
import { onDisk, readable } from '../raw-paths.ts';
import { isRealFolder } from '../walk.ts';
import type { Modules } from './sources.ts';

/** Empties the submodules that `wanted` lacks. It comes before the checkout, which may put files in their place. */
export async function emptySubmodules(root: string, present: Modules, wanted: Modules): Promise<void> {
  for (const path of present.keys()) {
    if (wanted.has(path) || !(await isRealFolder(root, path))) continue;
    await removeFolder(onDisk(root, path));
    await mkdir(onDisk(root, path));
  }
}

/** Moves each submodule to the wanted commit. What setup built inside one stays. `index` is a free file name. */
export async function fillSubmodules(root: string, index: string, present: Modules, wanted: Modules): Promise<void> {
  for (const [path, { commit, git }] of wanted) {
    const before = present.get(path);
    // A link on the way would lead git out of the worktree.
    if (before?.commit === commit || !(await isRealFolder(root, path))) continue;
    await (before ? copyFile(before.index, index) : rm(index, { force: true }));
    const variables = { ...git.place.variables, GIT_INDEX_FILE: index };
    await writeFiles(createGit({ ...git.place, workTree: join(root, readable(path)), variables }), commit);
  }
}
