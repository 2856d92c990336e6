import fs from 'node:fs';
import { open, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { saveSnapshot } from '../../src/workspace/guard/baseline.ts';
import { reopenWorkspace } from '../../src/workspace/provider.ts';
import { loadState, saveState } from '../../src/workspace/state.ts';
import { temporaryFolder } from '../support/repository.ts';
import { env, openTask, repositoryWith, sh } from './rig.ts';

test('a snapshot and a state are flushed before they take their names, and their folder after', async () => {
  const state = await loadState((await openTask(repositoryWith())).scratch);
  if (!state) throw new Error('There is no state.');
  const dir = temporaryFolder();
  const seen: string[][] = [];
  const handle = await open(dir);
  await handle.close();
  const fsync = jest.spyOn(Object.getPrototypeOf(handle), 'sync').mockImplementation(async () => {
    seen.push(fs.readdirSync(dir).filter((name) => name.endsWith('.json')));
  });
  try {
    await saveSnapshot(join(dir, 'guard.json'), { version: 1, entries: [] });
    await saveState(dir, state);
  } finally {
    fsync.mockRestore();
  }
  expect(seen).toEqual([[], ['guard.json'], ['guard.json'], ['guard.json', 'workspace.json']]);
});

test('a workspace that version 0.1 left is recovered', async () => {
  const { scratch, root } = await openTask(repositoryWith());
  const file = join(scratch, 'workspace.json');
  const keys =
    'repository name branch startCommit baseCommit protectedFiles keepBranch createdBranch snapshotFile worktreeEntries leftovers ready main';
  const entries = Object.entries(JSON.parse(await readFile(file, 'utf8')));
  await writeFile(file, JSON.stringify(Object.fromEntries(entries.filter(([key]) => keys.split(' ').includes(key)))));
  sh(
    scratch,
    `rm -rf history main/shown.json; sed -i 's/"version": 2/"version": 1/' $(git -C ${root} rev-parse --git-common-dir)/vibe/guard/*; echo b > ${root}/a.txt`,
  );

  const workspace = await reopenWorkspace(scratch, env);
  expect((await workspace?.guard())?.status).toBe('clean');
  expect((await workspace?.describe(await workspace.commit('Work')))?.changes.files).toMatchObject([{ path: 'a.txt' }]);
  await workspace?.close();
});
