import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { createGit } from '../../src/workspace/git.ts';
import { temporaryFolder } from '../support/repository.ts';
import { BRANCH, canary, cli, env, openTask, repositoryWith, sh, subtask } from './rig.ts';

const HOOKS =
  'reference-transaction post-index-change post-checkout pre-commit post-commit pre-merge-commit post-merge';
const LINES = '1\n2\n3\n4\n5\n6\n7\n8\n';
const drivers = (program: string) => `
  git config filter.x.clean '${program} filter'; git config filter.x.smudge '${program} filter'
  git config filter.x.required true; git config filter.y.process ${program}`;

describe('a program that the repository is configured to run', () => {
  // The last column is plain git doing what the product avoids. It shows that the canary was within reach.
  test.each([
    [
      'hooks',
      (program: string) => `for name in ${HOOKS}; do cp ${program} .git/hooks/$name; done`,
      ':',
      'git branch other',
    ],
    [
      'hooks that the agent writes into core.hooksPath',
      () => 'git config core.hooksPath .husky',
      `mkdir .husky; for name in ${HOOKS}; do cp $CANARY .husky/$name; done`,
      'git branch other',
    ],
    ['fsmonitor', (program: string) => `git config core.fsmonitor ${program}`, ':', 'git status'],
    [
      'filters that a new .gitattributes names',
      (program: string) =>
        `echo '*.txt filter=x' > .gitattributes; git add -A; git commit -qm Attributes; ${drivers(program)}`,
      `mkdir docs; printf '*.txt filter=x\\n*.md filter=y\\n' > docs/.gitattributes; touch docs/new.md docs/new.txt`,
      'git hash-object lines.txt',
    ],
    [
      'merge and diff drivers',
      (program: string) => `
        git config merge.x.driver ${program}; git config merge.default x
        git config diff.x.textconv ${program}; git config diff.external ${program}`,
      `echo '* merge=x diff=x' > .gitattributes`,
      'git diff HEAD~ HEAD',
    ],
  ])('is not started at commit, integration or merge: %s', async (_, arm, agent, control) => {
    const { program, ran } = canary();
    const repo = repositoryWith({ 'lines.txt': LINES });
    const startCommit = sh(
      repo,
      `git rev-parse HEAD; sed -i s/4/four/ lines.txt; git commit -qam Meanwhile; ${arm(program)}`,
    );
    const { workspace, root, finish } = await openTask(repo, { task: { startCommit } });

    sh(root, `CANARY=${program}; ${agent}; sed -i s/1/one/ lines.txt`);
    await workspace.checkpoint('Work');
    const other = await subtask(workspace.fork(startCommit), 'sed -i s/8/eight/ lines.txt');
    const { head } = await workspace.integrate(other, 'Integrate');
    await workspace.diff(head);
    await finish();
    await cli(repo, 'guard', 'accept', BRANCH);
    const merge = await cli(repo, 'merge', BRANCH);

    expect(ran()).toBe(false);
    expect(merge).toEqual({ status: 0, output: `${BRANCH}: merged.\n` });
    expect(readFileSync(join(repo, 'lines.txt'), 'utf8')).toBe('one\n2\n3\nfour\n5\n6\n7\neight\n');
    sh(repo, control);
    expect(ran()).toBe(true);
  });

  test('is not started as the transport of a promisor while the configuration is unreviewed', async () => {
    const { program, ran } = canary();
    const repo = repositoryWith();
    sh(
      repo,
      `git config remote.x.url ${repo}; git config remote.x.promisor true; git config remote.x.uploadpack ${program}
       echo ${'1'.repeat(40)} > .git/refs/heads/absent`,
    );
    expect((await cli(repo, 'guard', 'diff', 'absent')).status).toBe(1);
    expect(ran()).toBe(false);
    sh(repo, 'git rev-parse absent^{commit} || true');
    expect(ran()).toBe(true);
  });
});

describe('a repository that the agent makes', () => {
  const plant = (folder: string, program: string) => `(
    mkdir -p ${folder}; cd ${folder}; git init -q; echo '* filter=x' > .git/info/attributes
    echo one > file; git add file; git commit -qm Nested
    git config filter.x.clean '${program} filter'; git config core.fsmonitor ${program}; echo two > file)`;

  test('is discarded and reported; its files are committed, and never a gitlink', async () => {
    const { program, ran } = canary();
    const repo = repositoryWith();
    const { finish } = await openTask(repo);
    const result = await finish(`${plant('deep/nested', program)}
      mkdir pointer upper upper/.GIT; echo 'gitdir: ../deep/nested/.git' > pointer/.git; touch upper/.GIT/config`);

    expect(ran()).toBe(false);
    expect(result.changed).toEqual(['added deep/nested/file']);
    expect(sh(repo, `git ls-tree -r --format='%(objectmode)' ${BRANCH}`)).toBe('100644\n100644');
    expect(result.sandboxGit).toEqual(
      ['deep/nested/.git', 'pointer/.git', 'upper/.GIT'].map((path) => ({ path, reason: 'nested repository' })),
    );
  });

  test("in a submodule's folder is never entered, at commit or integration", async () => {
    const { program, ran } = canary();
    const prepared = temporaryFolder();
    // Git looks inside only where the nested repository is at the commit that the gitlink names.
    const commit = sh(prepared, `${plant('sub', program)}; cat sub/.git/refs/heads/*`);
    const repo = repositoryWith(undefined, `mkdir sub; git update-index --add --cacheinfo 160000,${commit},sub`);
    const place = `cp -a ${prepared}/sub .`;
    const { workspace, root, start, finish } = await openTask(repo);
    const other = await subtask(workspace.fork(start), `${place}; echo b > b.txt`);
    sh(root, place);
    await workspace.integrate(other, 'Integrate');
    const result = await finish(place);

    expect(ran()).toBe(false);
    expect(result.changed).toEqual(['added b.txt']);
    expect(result.sandboxGit).toEqual([{ path: 'sub/.git', reason: 'nested repository' }]);
    expect(result.leftOut).toEqual([{ path: 'sub', reason: 'edits inside a submodule' }]);
    sh(repo, `${place}; git add -A`);
    expect(ran()).toBe(true);
  });

  test('is told apart from one that setup made, which the next command still finds', async () => {
    const { root, finish } = await openTask(repositoryWith(), { setup: 'git init -q vendor/lib' });
    expect(await finish('echo b > b.txt')).toMatchObject({ changed: ['added b.txt'], sandboxGit: [] });
    expect(existsSync(join(root, 'vendor/lib/.git/config'))).toBe(true);
  });
});

describe('links and pipes', () => {
  test("an integrated link does not carry setup's repository out of the worktree", async () => {
    const outside = temporaryFolder();
    sh(outside, 'mkdir lib');
    const repo = repositoryWith({ 'deps/README': 'x\n' });
    const { workspace, start } = await openTask(repo, { setup: 'git init -q deps/lib' });
    const other = await subtask(workspace.fork(start), `rm -rf deps; ln -s ${outside} deps`);

    expect((await workspace.integrate(other, 'Integrate')).conflicts).toEqual([]);
    expect(readdirSync(join(outside, 'lib'))).toEqual([]);
  });

  test("neither an integration nor a copy of setup's work is written through a link", async () => {
    const outside = temporaryFolder();
    const repo = repositoryWith({ '.gitignore': 'out\n', 'lib/a': 'a\n' });
    const { workspace, root, start } = await openTask(repo, { setup: 'echo x > lib/installed' });
    const other = await subtask(workspace.fork(start), ': > .gitignore; mkdir out; echo x > out/file');
    sh(root, `ln -s ${outside} out; rm -r lib; ln -s ${outside} lib`);
    await workspace.checkpoint('Work');
    const { head } = await workspace.integrate(other, 'Integrate');
    await workspace.fork(head);

    expect(readdirSync(outside)).toEqual([]);
    expect(readFileSync(join(root, 'out/file'), 'utf8')).toBe('x\n');
  });

  test('a pipe where git looks for rules hangs neither a commit nor an integration', async () => {
    const outside = temporaryFolder();
    const repo = repositoryWith(
      { 'dir/a': 'a\n' },
      `mkdir sub; git update-index --add --cacheinfo 160000,${'1'.repeat(40)},sub`,
    );
    const { workspace, root, start, finish } = await openTask(repo);
    const pipes = 'mkfifo .gitignore .gitattributes dir/.gitignore dir/.gitattributes';
    const other = await subtask(workspace.fork(start), `${pipes}; echo b > dir/b`);
    sh(root, pipes);
    await workspace.integrate(other, 'Integrate');
    const result = await finish(`mkfifo ${outside}/pipe; echo c > dir/c
      for name in .gitignore .gitattributes .gitmodules; do ln -s ${outside}/pipe $name; done`);

    expect(result.changed).toEqual(['added .gitattributes', 'added .gitignore', 'added dir/b', 'added dir/c']);
  });
});

describe('the process of host git', () => {
  test("gets none of the caller's secrets or git settings", async () => {
    const home = temporaryFolder();
    sh(home, `printf '[user]\\nsigningKey = global\\n' > .gitconfig`);
    const gitDir = join(repositoryWith(), '.git');
    const git = createGit({ gitDir, env: { ...env, HOME: home, API_KEY: 'hunter2', GIT_EXTERNAL_DIFF: 'hunter2' } });

    const seen = await git.run(['show-env'], { config: [['alias.show-env', '!env']] });
    expect(seen).toContain(`GIT_DIR=${gitDir}`);
    expect(seen).not.toContain('hunter2');
    expect((await git.attempt(['config', 'user.signingKey'])).status).toBe(1);
  });

  test('has ended by the time a cancelled call rejects', async () => {
    const git = createGit({ gitDir: join(repositoryWith(), '.git'), env });
    const controller = new AbortController();
    let pid = 0;
    const call = git.run(['wait'], {
      config: [['alias.wait', '!echo $PPID; while kill -0 $PPID; do sleep 0.05; done; :']],
      signal: controller.signal,
      onOutput: (chunk) => ((pid = Number(chunk.toString())), controller.abort()),
    });
    await expect(call).rejects.toMatchObject({ name: 'AbortError' });
    expect(() => process.kill(pid, 0)).toThrow('ESRCH');
  });

  test('says so when git is not installed', async () => {
    const git = createGit({ gitDir: temporaryFolder(), env: { PATH: temporaryFolder() } });
    await expect(git.run(['status'])).rejects.toThrow('Install git');
  });
});
