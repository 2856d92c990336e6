import { mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { removeFolder } from '../../core/folders.ts';
import { createGit, type Git } from '../git.ts';
import { indexEntries, isRegularFile } from '../index-entries.ts';
import { rawInput } from '../raw-paths.ts';
import { converting } from '../store.ts';
import { type Attributes, attributesOf } from './attributes.ts';

/**
 * Checks out into a folder of their own those of the raw paths that `commit` has with the wanted attributes, and lends
 * them to `use`. No attribute of any worktree counts. `git` is the store's, with or without a worktree.
 */
export async function withCopies<T>(
  { place }: Git,
  commit: string,
  paths: readonly string[],
  wanted: (attributes: Attributes) => boolean,
  use: (folder: string, copied: string[]) => Promise<T>,
): Promise<T> {
  const folder = await mkdtemp(join(place.gitDir, 'copies-'));
  const index = `${folder}.index`;
  try {
    const variables = { ...place.variables, GIT_INDEX_FILE: index };
    const git = converting(createGit({ ...place, workTree: folder, variables }));
    await git.run(['read-tree', commit]);
    const files = new Set((await indexEntries(git)).filter(isRegularFile).map(({ path }) => path));
    const present = paths.filter((path) => files.has(path));
    const copied = [...(await attributesOf(git, present, 'index'))]
      .filter(([, attributes]) => wanted(attributes))
      .map(([path]) => path);
    if (copied.length > 0) await git.run(['checkout-index', '-z', '--stdin'], { input: rawInput(copied) });
    return await use(folder, copied);
  } finally {
    await Promise.all([removeFolder(folder), rm(index, { force: true })]);
  }
}
