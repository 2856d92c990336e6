import { beforeAll, expect, test } from '@jest/globals';
import { temporaryFolder } from '../support/repository.ts';
import { BRANCH, cli, openTask, repositoryWith, sh } from './rig.ts';

let finished: string;
beforeAll(async () => {
  finished = repositoryWith({ 'a.txt': 'a\n', 'b.txt': 'b\n', 'folder/c': 'c\n', '.gitignore': '*.env\n' });
  sh(finished, 'git config branch.main.mergeOptions --squash');
  const { finish } = await openTask(finished);
  await finish(
    'echo task > a.txt; echo task > new.txt; : > .gitignore; echo task > local.env; rm -r folder; echo task > folder',
  );
});

function checkoutAfter(script: string) {
  const repo = temporaryFolder();
  sh(repo, `cp -a ${finished}/. .; ${script}`);
  return repo;
}

const state = (repo: string) =>
  sh(
    repo,
    'git show-ref --head; git ls-files -s; ls .git | grep MERGE || true; find . -name .git -prune -o -type f -print | sort | xargs sha1sum',
  );

const DIVERGE = 'echo mine > b.txt; git commit -qam Mine';

test.each([
  ['an unstaged change', 'echo mine > b.txt', 'dirty'],
  ['a staged change', 'echo mine > c.txt; git add c.txt', 'dirty'],
  [
    'a change that the index is told to overlook',
    'git update-index --assume-unchanged a.txt; echo mine > a.txt',
    'a.txt',
  ],
  ['a changed configuration', 'git config alias.st status', 'has changed since the task began (alias.st)'],
  ['an upstream that is an address', 'git config branch.main.remote /elsewhere', '(branch.main.remote)'],
  ['a harmless key beside another', 'git config user.name Me; git config core.pager x', 'core.pager'],
  ['a missing snapshot', 'rm -r .git/vibe', 'snapshot is missing'],
  ['a corrupt snapshot', 'truncate -s 40 .git/vibe/guard/*.json', 'snapshot is missing, corrupt'],
  ['an untracked file in the way', 'echo mine > new.txt', 'new.txt'],
  ['an ignored file in the way', 'echo mine > local.env', 'local.env'],
  ['an ignored file in the way of a true merge', `${DIVERGE}; echo mine > local.env`, 'local.env'],
  ['an ignored file in a folder that would become a file', 'echo mine > folder/x.env', 'folder'],
  ['a conflict', 'echo mine > a.txt; git commit -qam Mine', 'conflicts with the checkout in a.txt'],
  ['unrelated history', 'git checkout -q --orphan other; git commit -qm Other', 'unrelated histories'],
  ['a branch that does not exist', `git branch -qD ${BRANCH}`, 'There is no branch'],
])('merge refuses %s, and leaves the checkout as it was', async (_, script, message) => {
  const repo = checkoutAfter(script);
  const before = state(repo);
  const { status, output } = await cli(repo, 'merge', BRANCH);

  expect(output).toContain(message);
  expect(status).toBe(1);
  expect(state(repo)).toBe(before);
});

test("merge joins both sides whatever the branch's merge options, keeps untracked files, and is done once", async () => {
  const repo = checkoutAfter(`${DIVERGE}; echo mine > notes`);
  const parents = sh(repo, `git rev-parse main ${BRANCH}`);

  expect(await cli(temporaryFolder(), 'merge', BRANCH, '--repo', repo)).toEqual({
    status: 0,
    output: `${BRANCH}: merged.\n`,
  });
  expect(sh(repo, 'git rev-parse HEAD^1 HEAD^2')).toBe(parents);
  expect(sh(repo, 'cat a.txt b.txt; git status --porcelain')).toBe('task\nmine\n?? notes');
  expect((await cli(repo, 'merge', BRANCH)).output).toBe(`${BRANCH}: already merged.\n`);
});

test('merge goes ahead after `git push -u` and a new user.name, and shows those keys', async () => {
  const repo = repositoryWith({ 'a.txt': 'a\n' });
  const origin = temporaryFolder();
  sh(repo, `git init -q --bare ${origin}; git remote add origin ${origin}`);
  await (await openTask(repo)).finish('echo task > a.txt');
  sh(repo, 'git push -q -u origin main; git config user.name Somebody');

  const { status, output } = await cli(repo, 'merge', BRANCH);

  expect([status, sh(repo, 'cat a.txt')]).toEqual([0, 'task']);
  for (const shown of [
    /branch\.main\.remote: \(not set\) → origin/,
    /branch\.main\.merge/,
    /user\.name: .* → Somebody/,
  ])
    expect(output).toMatch(shown);
});

test('merge outside a repository says how to name one', async () => {
  expect(await cli(temporaryFolder(), 'merge', BRANCH)).toEqual({
    status: 1,
    output: expect.stringContaining('--repo'),
  });
});
