// What `prepare` leaves is build output, whether or not the repository ignores it.
import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { refreshIndex } from './collect.ts';
import { rawPaths, readable } from './raw-paths.ts';
import type { Store } from './store.ts';
import type { Tree } from './tree.ts';

const MOST_FILES = 500;

/** Has git ignore the new files, and undoes the edits to tracked ones. Resolves to the latter's paths. */
export async function setAsidePreparedFiles(tree: Tree, store: Store): Promise<string[]> {
  const list = async (...args: string[]): Promise<string[]> => rawPaths(await tree.git.bytes([...args, '-z']));
  const { result } = await tree.guarded(async () => {
    await refreshIndex(tree.git);
    const edited = await list('diff-files', '--name-only', '--ignore-submodules=all');
    if (edited.length > 0) await tree.moveTo(tree.state.head);
    const untracked = ['ls-files', '--others', '--exclude-standard'];
    const files = await list(...untracked);
    // The agent may add to a folder that `prepare` made, so only a large output is ignored by the folder.
    const added = files.length <= MOST_FILES ? files : await list(...untracked, '--directory', '--no-empty-directory');
    const patterns = added.map((path) => `/${path.replace(/[\\*?[ ]/g, '\\$&').replace(/[\r\n]/g, '?')}\n`);
    await appendFile(join(store.dir, 'info/exclude'), patterns.join(''), 'latin1');
    return edited.map(readable);
  });
  await tree.noteSubmodules();
  return result;
}
