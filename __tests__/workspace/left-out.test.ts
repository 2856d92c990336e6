import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { LIMITS } from '../../src/core/limits.ts';
import { createMasker } from '../../src/core/secrets.ts';
import type { Workspace } from '../../src/core/workspace.ts';
import { reopenWorkspace } from '../../src/workspace/provider.ts';
import { temporaryFolder } from '../support/repository.ts';
import { BRANCH, canary, env, inSandbox, openTask, repositoryWith, sh, subtask } from './rig.ts';

const SECRET = 'run-secret-0123456789';
const CRYPT = 'private/** filter=crypt';
const RATES = 'one 1\ntwo 2\nthree 3\nfour 4\n';
const SUBMODULE = `mkdir sub; git update-index --add --cacheinfo 160000,${'1'.repeat(40)},sub`;

/** Commits, and saves the rest as the pipeline does. */
async function save(workspace: Workspace | undefined, what: 'saveLeftOut' | 'saveStashes') {
  if (!workspace) throw new Error('There is no workspace.');
  const { changes, incomplete } = await workspace.describe(await workspace.commit('Work'));
  const dir = join(temporaryFolder(), 'saved');
  const result = await workspace[what]?.(dir, createMasker([SECRET]));
  const text = existsSync(dir) ? sh(dir, 'find . -type f | sort | xargs cat') : '';
  return { ...result, dir, text, incomplete, leftOut: changes.leftOut };
}

describe('a path with a filter is never committed raw', () => {
  test.each([
    ['.gitattributes, which the agent empties', `echo '${CRYPT}' > .gitattributes`, ': > .gitattributes'],
    ["the agent's .gitattributes", ':', "echo '* filter=sops' > private/.gitattributes"],
    ['a macro', `printf '[attr]hidden filter=crypt\\nprivate/** hidden\\n' > .gitattributes`, ':'],
    ['info/attributes', `echo '${CRYPT}' > .git/info/attributes`, ':'],
    ["the user's default file", `mkdir -p $H/.config/git; echo '${CRYPT}' > $H/.config/git/attributes`, ':'],
    [
      "the user's named file",
      `git config -f $H/.gitconfig core.attributesFile '~/mine'; echo '${CRYPT}' > $H/mine`,
      ':',
    ],
  ])('by %s', async (_, before, script) => {
    const { program, ran } = canary();
    const HOME = temporaryFolder();
    const repo = repositoryWith(undefined, `H=${HOME}; ${before}`);
    sh(repo, `git config filter.crypt.clean '${program} filter'`);
    const { finish } = await openTask(repo, { variables: { HOME } });
    const result = await finish(`mkdir private; ${script}; echo plain > private/new; echo b > a.txt`);

    expect(sh(repo, `git grep -l plain ${BRANCH} || true; git show ${BRANCH}:a.txt`)).toBe('b');
    expect(result.incomplete).toContain('private/new (path with the git filter ');
    expect(ran()).toBe(false);
  });

  test('when it gets the filter after a checkpoint took it', async () => {
    const { workspace, root, finish } = await openTask(repositoryWith());
    sh(root, 'mkdir private; echo plain > private/new; echo plain > a.txt');
    await workspace.checkpoint('First');
    const result = await finish(`printf '${CRYPT}\\na.txt filter=crypt\\n' > .gitattributes`);
    expect(result.changed).toEqual(['added .gitattributes']);
  });
});

describe('a move to a path that cannot be committed stays whole', () => {
  const repository = () =>
    repositoryWith({ 'rates.txt': RATES, 'old.txt': 'old\n', '.gitattributes': CRYPT }, SUBMODULE);

  test.each([
    'mkdir .github; mv rates.txt .github/prices',
    'mkdir private; mv rates.txt private/prices; echo five 5 >> private/prices',
    'mv rates.txt sub/prices',
    "mv rates.txt 'git~1'",
    'mv rates.txt generated/prices',
    `mkdir big; mv rates.txt big; truncate -s ${LIMITS.fileBytes + 1} big/rates.txt`,
  ])('%s', async (move) => {
    const { finish } = await openTask(repository(), { setup: 'mkdir generated' });
    const result = await finish(`${move}; rm old.txt`);
    expect(result.changed).toEqual(['deleted old.txt']);
    expect(result.leftOut).toContainEqual({ path: 'rates.txt', reason: expect.stringContaining('was moved to') });
    expect(result.incomplete).toBeDefined();
  });

  test('across checkpoints, and when a folder took its place', async () => {
    const { workspace, root, finish } = await openTask(repository());
    sh(root, 'mv rates.txt ../home/aside; mkdir rates.txt; echo x > rates.txt/readme');
    await workspace.checkpoint('First');
    expect(await finish('mkdir private; mv ../home/aside private/prices')).toMatchObject({ commit: null });
  });
});

test("what a build leaves in setup's folders or in a submodule does not make the work incomplete", async () => {
  const repo = repositoryWith({ '.gitignore': '*.pyc\n' }, SUBMODULE);
  const { finish } = await openTask(repo, { setup: 'mkdir out' });
  const result = await finish('echo x > out/built; echo x > sub/a.pyc; echo b > b.txt');
  expect([result.incomplete, result.leftOut.map(({ path }) => path)]).toEqual([undefined, ['out']]);
});

describe('the content that is left out', () => {
  const repository = () => repositoryWith({ '.gitattributes': `${CRYPT}\n*.psd filter=lfs\n` }, SUBMODULE);

  test('is saved, from subtasks too, but no secret, no target of a link and no plain text for an artifact', async () => {
    const outside = temporaryFolder();
    sh(outside, 'echo host > file');
    const { workspace, root, start } = await openTask(repository(), { keepBranch: false });
    await subtask(workspace.fork(start), 'mkdir .vibe; echo subtask > .vibe/x');
    sh(
      root,
      `mkdir .github private; echo workflow > .github/a:b; echo image > a.psd; echo inner > sub/x; echo plain > private/x
       echo ${SECRET} > .github/key; ln -s ${outside}/file .github/link; ln -s ${outside} .github/folder`,
    );
    const { text, saved, skipped } = await save(workspace, 'saveLeftOut');

    expect(text.split('\n').sort()).toEqual(['image', 'inner', 'subtask', 'workflow']);
    expect(saved).toContainEqual({ path: '.github/a:b', file: '%2Egithub/a%3Ab' });
    expect(skipped?.map(({ path }) => path).sort()).toEqual([
      '.github/folder',
      '.github/key',
      '.github/link',
      'private/x',
    ]);
  });

  test('includes a filtered file in a local run', async () => {
    const { workspace, root } = await openTask(repository());
    sh(root, 'mkdir private; echo plain > private/x');
    expect((await save(workspace, 'saveLeftOut')).text).toBe('plain');
  });

  test('is named beforehand, though the worktree holds a pipe and a nested repository', async () => {
    const { workspace, root } = await openTask(repository());
    sh(
      root,
      `mkdir pipe new; mkfifo pipe/.gitattributes; git init -q new; echo '* filter=sops' > new/.gitattributes; truncate -s 101M big`,
    );
    const paths = ['a.txt', 'pipe/x', '../x', '.github/x', './private/é', 'a.psd', 'new/x', 'sub/x', 'git~1', 'big'];
    expect((await workspace.uncommittable?.(paths))?.map(({ path, reason }) => `${path}: ${reason}`)).toEqual([
      '.github/x: protected file',
      './private/é: path with the git filter crypt',
      'a.psd: Git LFS path',
      'new/x: path with the git filter sops',
      'sub/x: edits inside a submodule',
      'git~1: a name that git refuses',
      'big: over the limit of 100 MiB for one file',
    ]);
    expect(existsSync(join(root, 'new/.git'))).toBe(true);
  });
});

describe("work in the sandbox's git directory", () => {
  const STASH = String.raw`echo stashed > a.txt; printf 'new\0' > new.bin; git stash -qu`;
  const BRANCH_OFF = `git checkout -qb side; echo side > side.txt; git add -A; git commit -qm Side; git checkout -q ${BRANCH}`;

  test.each([':', 'git gc -q'])('survives the next round as patches that apply, after: %s', async (more) => {
    const repo = repositoryWith();
    const task = await openTask(repo);
    inSandbox(task, `${STASH}; echo second > second.txt; git stash -qu; ${BRANCH_OFF}; ${more}`);
    await task.workspace.folders();
    const { dir, leftOut, incomplete } = await save(task.workspace, 'saveStashes');

    expect(leftOut.map(({ path }) => path.replace(/ \(.*/, '')).sort()).toEqual([
      'branch side',
      'stash@{0}',
      'stash@{1}',
    ]);
    expect(incomplete).toContain('work that the agent stashed');
    expect(sh(repo, `git apply ${dir}/*; cat a.txt second.txt side.txt new.bin`)).toBe('stashed\nsecond\nside\nnew\0');
  });

  test('is recovered after a kill', async () => {
    const task = await openTask(repositoryWith());
    inSandbox(task, STASH);
    expect((await save(await reopenWorkspace(task.scratch, env), 'saveStashes')).text).toContain('+stashed');
  });

  test.each([
    'echo b > a.txt; git stash -q; git stash apply -q',
    'echo b > a.txt; git commit -qam B; git checkout -qb side; echo c > a.txt; git commit -qam C; echo d > a.txt',
  ])('is not reported when the commit has it: %s', async (script) => {
    const task = await openTask(repositoryWith());
    inSandbox(task, script);
    expect(await save(task.workspace, 'saveStashes')).toMatchObject({ leftOut: [], incomplete: undefined, text: '' });
  });

  test('is saved without a secret, even a compressed one, and without filtered files', async () => {
    const task = await openTask(repositoryWith({ '.gitattributes': CRYPT }), { keepBranch: false });
    inSandbox(
      task,
      String.raw`printf '\0${SECRET}' > key.bin; git stash -qu; mkdir private; echo plain > private/x; echo open > z; git stash -qu`,
    );
    const { text, skipped } = await save(task.workspace, 'saveStashes');
    expect(text).toContain('+open');
    expect(text).not.toMatch(/key\.bin|plain/);
    expect(skipped).toHaveLength(2);
  });

  test("cannot reach the repository's other objects, follow a link or start a program", async () => {
    const { program, ran } = canary();
    const repo = repositoryWith();
    const blob = sh(repo, 'echo hunter2 | git hash-object -w --stdin');
    const task = await openTask(repo);
    inSandbox(
      task,
      `${STASH}; tree=$(printf '100644 blob ${blob}\\tleak\\n' | git mktree --missing)
       git branch forged $(git commit-tree -p HEAD -m x $tree); git config diff.external ${program}; git config core.fsmonitor ${program}
       cd $GIT_DIR; echo ${repo}/.git/objects >> objects/info/alternates; mkfifo refs/heads/pipe
       mkdir -p objects/${blob.slice(0, 2)}
       ln -s ${repo}/.git/objects/${blob.slice(0, 2)}/${blob.slice(2)} objects/${blob.slice(0, 2)}/`,
    );
    const { text, skipped } = await save(task.workspace, 'saveStashes');
    expect(text).toContain('+stashed');
    expect(text).not.toContain('hunter2');
    expect([skipped?.length, ran()]).toEqual([1, false]);
  });
});
