// The other git directories whose configuration and hooks a git command in this repository can come to obey.
import { readdir } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { unlessMissing } from '../../core/errors.ts';
import { isWithin } from '../../core/folders.ts';
import type { Git } from '../git.ts';
import { findRepository, type Repository } from '../repository.ts';
import { readConfigFiles } from './config-files.ts';

export interface Submodule {
  /** Its git directory, from the repository's. */
  readonly name: string;
  readonly gitDir: string;
  readonly workTree?: string;
}

/** The folders of the linked worktrees. Those of runs come and go, and each run watches its own. */
export async function worktreeDirs(commonDir: string): Promise<string[]> {
  const names = (await unlessMissing(readdir(join(commonDir, 'worktrees')))) ?? [];
  return names.filter((name) => !name.startsWith('vibe-run-')).map((name) => join(commonDir, 'worktrees', name));
}

/** At any depth, checked out or not, and wherever its `.git` leads. */
export async function submodulesOf({ commonDir, workTree }: Repository, parser: Git): Promise<Submodule[]> {
  const homes = [commonDir, ...(await worktreeDirs(commonDir))];
  const stored = (await Promise.all(homes.map((dir) => storedIn(join(dir, 'modules'))))).flat();
  const found = new Map<string, string | undefined>(stored.map((gitDir) => [gitDir, undefined]));
  for (const submodule of workTree ? await checkedOutIn(workTree, parser) : [])
    found.set(submodule.commonDir, submodule.workTree);
  return [...found].map(([gitDir, folder]) => ({ name: relative(commonDir, gitDir), gitDir, workTree: folder }));
}

/** A submodule's name can have slashes, so its git directory can lie several folders down. */
async function storedIn(folder: string): Promise<string[]> {
  const entries = (await unlessMissing(readdir(folder, { withFileTypes: true }))) ?? [];
  if (entries.some((entry) => entry.name === 'HEAD' && !entry.isDirectory()))
    return [folder, ...(await storedIn(join(folder, 'modules')))];
  const deeper = entries.filter((entry) => entry.isDirectory()).map(({ name }) => storedIn(join(folder, name)));
  return (await Promise.all(deeper)).flat();
}

async function checkedOutIn(workTree: string, parser: Git): Promise<Repository[]> {
  const file = join(workTree, '.gitmodules');
  // A merge conflict in this file stops git from using it too.
  const keys = (await readConfigFiles(parser, file).catch(() => undefined))?.get(file) ?? [];
  const paths = [...keys].flatMap(([key, values]) => (/^submodule\..+\.path$/s.test(key) ? values : []));
  const found: Repository[] = [];
  for (const folder of new Set(paths.map((path) => resolve(workTree, path)))) {
    if (folder === workTree || !isWithin(folder, workTree)) continue;
    const submodule = await findRepository(folder, parser.place.env);
    if (submodule?.workTree === folder) found.push(submodule, ...(await checkedOutIn(folder, parser)));
  }
  return found;
}
