import { expect, test } from '@jest/globals';
import { addressOnForge } from '../../src/workspace/submodules/address.ts';
import { serveRepositories } from './git-server.ts';
import { inSandbox, openTask, repositoryWith, sh } from './rig.ts';

const head = (repo: string) => sh(repo, 'git rev-parse HEAD');
/** A script that adds a submodule, without its objects. */
const pin = (path: string, url: string, commit: string) => `mkdir -p ${path}
  git config -f .gitmodules submodule.${path}.path ${path}; git config -f .gitmodules submodule.${path}.url ${url}
  git update-index --add --cacheinfo 160000,${commit},${path}; git add .gitmodules`;
const FILES = `find . -type f -not -name '.git*' | sort | xargs -r grep -H ''`;

test("a submodule has the pinned commit, not the checkout's; each commit's fork has its own pin", async () => {
  const library = repositoryWith({ 'lib.txt': 'one\n', 'old.txt': 'old\n' });
  const repo = repositoryWith({}, `git submodule -q add ${library} sub`);
  const first = head(repo);
  sh(repo, 'cd sub; echo two > lib.txt; git rm -q old.txt; git commit -qam Two; cd ..; git commit -qam Move');
  sh(repo, 'cd sub; echo three > lib.txt; git commit -qam Three; echo uncommitted > lib.txt');
  const task = await openTask(repo, { task: { setupCommit: first }, setup: 'cp sub/lib.txt sub/built' });
  const filesAt = async (commit: string) => sh((await (await task.workspace.fork(commit)).folders()).root, FILES);

  expect(sh(task.root, FILES)).toBe('./sub/built:one\n./sub/lib.txt:two');
  expect(inSandbox(task, 'git status --porcelain')).toBe('');
  expect(await filesAt(task.start)).toBe('./sub/built:one\n./sub/lib.txt:two');
  expect(await filesAt(first)).toBe('./sub/built:one\n./sub/lib.txt:one\n./sub/old.txt:old');
  sh(repo, `git update-index --cacheinfo 160000,${'1'.repeat(40)},sub; git commit -qm Unknown`);
  expect(await filesAt(head(repo))).toBe('');
  sh(repo, 'git rm -qf --cached sub; rm -rf sub; mkdir sub; echo own > sub/lib.txt; git add sub; git commit -qm Own');
  expect(await filesAt(head(repo))).toBe('./sub/lib.txt:own');
  expect(await task.finish()).toMatchObject({ commit: null, leftOut: [] });
});

test('one that is not checked out comes from its stored objects, and one that has none gets a note', async () => {
  const repo = repositoryWith(
    {},
    `git submodule -q add ${repositoryWith()} sub; ${pin('gone', '../gone', '1'.repeat(40))}`,
  );
  sh(repo, 'git submodule -q deinit -f sub');
  const { workspace, root } = await openTask(repo);

  expect(sh(root, FILES)).toBe('./sub/a.txt:a');
  expect(workspace.notes).toEqual([expect.stringContaining('The submodule "gone" is empty')]);
});

async function project() {
  const inner = repositoryWith({ 'a.cmd': 'inner\n', '.gitattributes': '*.cmd eol=crlf\n' });
  const open = repositoryWith({ 'a.txt': 'open\n' }, pin('inner', '../inner.git', head(inner)));
  const closed = repositoryWith({ 'a.txt': 'closed\n' });
  const forge = await serveRepositories({ 'public/open': open, 'public/inner': inner, 'acme/closed': closed });
  const repo = repositoryWith({}, pin('open', `${forge.host}/public/open`, head(open)));
  return { forge, repo, closed, remote: forge.remote('acme/app') };
}
const PUBLIC = './open/a.txt:open\n./open/inner/a.cmd:inner';

test("submodules are fetched from the forge, nested too; private ones only with the repository's own token", async () => {
  const { forge, repo, closed, remote } = await project();
  sh(repo, `${pin('closed', '../closed', head(closed))}; git commit -qm Closed`);

  const shared = await openTask(repo, { remote, keepBranch: false });
  expect(sh(shared.root, `${FILES}; echo .`)).toBe(`${PUBLIC}\r\n.`);
  expect(shared.workspace.notes).toEqual([expect.stringMatching(/"closed" is empty.* could not be fetched/)]);
  expect(forge.requests.filter(({ authorized }) => authorized)).toEqual([]);

  const own = await openTask(repo, { remote, keepBranch: false, tokenReadsSubmodules: true });
  expect(sh(own.root, FILES)).toBe(`./closed/a.txt:closed\n${PUBLIC}`);
  expect(own.workspace.notes).toEqual([]);
});

test('unreviewed code cannot name a repository for the token to read, directly or through a pin', async () => {
  const closed = repositoryWith({ 'a.txt': 'closed\n' });
  const open = repositoryWith({ 'a.txt': 'open\n' });
  const forge = await serveRepositories({ 'public/open': open, 'acme/closed': closed });
  const repo = repositoryWith({}, pin('open', '../../public/open', head(open)));
  const trustedCommit = head(repo);
  const link = pin('closed', `${forge.host}/acme/closed`, head(closed));
  sh(open, `${link}; git commit -qm Nested`);
  sh(repo, `${link}; ${pin('open', '../closed', head(open))}; git commit -qm Unreviewed`);
  const remote = forge.remote('acme/app');
  const { workspace, root } = await openTask(repo, { remote, tokenReadsSubmodules: true, task: { trustedCommit } });

  expect(sh(root, FILES)).toBe('./open/a.txt:open');
  expect(workspace.notes).toEqual([expect.stringContaining('"closed"'), expect.stringContaining('"open/closed"')]);
  expect(forge.requests).not.toContainEqual({ name: 'acme/closed', authorized: true });
});

test('another server gets no request, by address or by redirect', async () => {
  const { forge, repo, closed, remote } = await project();
  const other = await serveRepositories({ 'public/open': closed });
  forge.redirects.set('public/open', other.host);
  sh(repo, `${pin('far', `${other.host}/public/open`, head(closed))}; git commit -qm Far`);
  const { workspace } = await openTask(repo, { remote, tokenReadsSubmodules: true });

  expect(other.requests).toEqual([]);
  expect(workspace.notes).toEqual([expect.stringContaining('not on this forge'), expect.stringContaining('"open"')]);
});

test.each([
  ['../lib', 'acme/lib'],
  ['../../other/lib.git/', 'other/lib'],
  ['./', 'acme/app'],
  ['https://user:password@FORGE.test/other/lib', 'other/lib'],
  ['git@forge.test:other/lib.git', 'other/lib'],
  ['ssh://git@ssh.forge.test:443/other/lib', 'other/lib'],
  ['https://forge.test@other.test/other/lib', undefined],
  ['https://forge.test:8443/other/lib', undefined],
  ['git@other.test:other/lib', undefined],
  ['../../api/v3/repos', undefined],
  ['../%2e%2e%2flib', undefined],
  ['file://forge.test/other/lib', undefined],
  ['/other/lib', undefined],
  ['ext::sh -c true', undefined],
])('the address %s names %s', (url, name) => {
  expect(addressOnForge(url, 'https://forge.test/acme/app.git')).toBe(name && `https://forge.test/${name}.git`);
});
