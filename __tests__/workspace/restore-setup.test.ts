import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { gitWorkspaces } from '../../src/workspace/provider.ts';
import { openRepository } from '../../src/workspace/repository.ts';
import { engineEnv } from '../support/machine.ts';
import { commitFiles, createRepository, git, temporaryFolder, writeFiles } from '../support/repository.ts';

/** A worktree with a tracked file, a tracked folder, a submodule, and a link to `outside`. */
async function start() {
  const [repo, outside, cached] = [createRepository({ 'src/a.js': 'tracked' }), temporaryFolder(), temporaryFolder()];
  symlinkSync(outside, join(repo, 'link'));
  git(repo, '-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', createRepository(), 'sub');
  const commit = commitFiles(repo, {});
  const commits = { startCommit: commit, baseCommit: commit, trustedCommit: commit, setupCommit: commit };
  const repository = await openRepository(repo, engineEnv());
  const workspace = await gitWorkspaces({ repository, scratch: temporaryFolder(), keepBranch: false }).open({
    task: { title: '', text: '', branch: 'vibe/task', baseBranch: 'main', ...commits },
    protectedFiles: [],
    signal: new AbortController().signal,
  });
  const { root, home } = await workspace.folders();
  const listing = () => [root, home, outside].map((folder) => readdirSync(folder, { recursive: true }));
  return { restore: async () => workspace.restoreSetup?.(cached), cached, outside, root, home, listing };
}

test('new paths are added beside tracked ones, and a submodule takes nothing', async () => {
  const { restore, cached, root, home } = await start();
  writeFiles(cached, { 'tree/deps/x': '', 'tree/src/built.js': '', 'tree/sub/stale': '', 'home/.rc': '' });

  expect(await restore()).toBe(true);

  const folders = [join(root, 'deps'), join(root, 'src'), join(root, 'sub'), home];
  expect(folders.map((folder) => readdirSync(folder))).toEqual([['x'], ['a.js', 'built.js'], ['README.md'], ['.rc']]);
});

test.each(['src/a.js', 'src/a.js/x', 'src', 'link/x', '.git', '.git/config'])(
  'a cached %s changes nothing',
  async (path) => {
    const { restore, cached, root, listing } = await start();
    writeFiles(cached, { 'tree/deps/x': '', [`tree/${path}`]: 'cached', 'home/.rc': '' });
    const before = listing();

    expect(await restore()).toBe(false);

    expect(listing()).toEqual(before);
    expect(readFileSync(join(root, 'src/a.js'), 'utf8')).toBe('tracked');
  },
);

test.each(['tree', 'home'])('a link in place of %s brings in no file of the host', async (name) => {
  const { restore, cached, outside, listing } = await start();
  writeFiles(outside, { private: '' });
  symlinkSync(outside, join(cached, name));
  const before = listing();

  expect(await restore()).toBe(false);

  expect(listing()).toEqual(before);
});
