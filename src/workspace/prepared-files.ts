// What `prepare` leaves, and what the checks leave on the base, is build output, whether or not the repository ignores it.
import { appendFile } from 'node:fs/promises';
import { join } from 'node:path';
import { refreshIndex } from './collect.ts';
import { rawPaths, readable } from './raw-paths.ts';
import type { Store } from './store.ts';
import type { Tree } from './tree.ts';

const MOST_FILES = 500;

/** Has git ignore the new files, and undoes the edits to tracked ones. Resolves to the latter's paths. */
export async function setAsidePreparedFiles(tree: Tree, store: Store): Promise<string[]> {
  const { result } = await tree.guarded(async () => {
    await refreshIndex(tree.git);
    const edited = await list(tree, 'diff-files', '--name-only', '--ignore-submodules=all');
    if (edited.length > 0) await tree.moveTo(tree.state.head);
    await ignoreUntracked(tree, store);
    return edited.map(readable);
  });
  await tree.noteSubmodules();
  return result;
}

/** The worktree must be in quarantine. */
export async function ignoreUntracked(tree: Tree, store: Store): Promise<void> {
  const untracked = ['ls-files', '--others', '--exclude-standard'];
  const files = await list(tree, ...untracked);
  // The agent may add to a folder that a build made, so only a large output is ignored by the folder.
  const added =
    files.length <= MOST_FILES ? files : await list(tree, ...untracked, '--directory', '--no-empty-directory');
  // An ignored file that is not named here could later be taken for the agent's own.
  const ignored = (await list(tree, ...untracked, '--ignored', '--directory')).filter((path) => !path.endsWith('/'));
  const patterns = [...added, ...ignored.slice(0, MOST_FILES)].map(
    (path) => `/${path.replace(/[\\*?[ ]/g, '\\$&').replace(/[\r\n]/g, '?')}\n`,
  );
  await appendFile(join(store.dir, 'info/exclude'), patterns.join(''), 'latin1');
}

async function list({ git }: Tree, ...args: string[]): Promise<string[]> {
  return rawPaths(await git.bytes([...args, '-z']));
}
