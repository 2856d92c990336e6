import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { reopenWorkspace } from '../../src/workspace/provider.ts';
import { temporaryFolder } from '../support/repository.ts';
import { BRANCH, env, openTask, repositoryWith, sh, subtask } from './rig.ts';

const treeOf = (repo: string, name: string) => sh(repo, `git rev-parse '${name}^{tree}'`);

describe('the commit', () => {
  test('is the tree that plain git makes of the same edits', async () => {
    const files = ['old.txt', 'gone.txt', 'run.sh', 'to-link', 'to-folder', 'to-file/a', 'linked/a', 'plain.sh'];
    const repo = repositoryWith(
      { ...Object.fromEntries(files.map((name) => [name, `${name}\n`])), '.gitignore': '*.log\n' },
      String.raw`chmod +x plain.sh; ln -s old.txt link; echo x > $'caf\xe9'; echo x > kept.log; git add -f kept.log`,
    );
    const edits = String.raw`
      mkdir moved; mv old.txt moved/new.txt; rm gone.txt; chmod +x run.sh; chmod -x plain.sh
      rm to-link link; ln -s /etc/hostname to-link; echo file > link; ln -s nowhere dangling
      rm to-folder; mkdir to-folder; echo x > to-folder/a; rm -r to-file linked; echo x > to-file; ln -s moved linked
      printf '\0\1\2\377' > data.bin; : > empty; mkdir empty-folder; echo x > new.log; echo more >> kept.log
      echo more >> $'caf\xe9'; mkdir $'\xff\xfe'; echo x > $'\xff\xfe/\x80'
      for name in 'a b' é $'e\xcc\x81' 日本語 $'line\nbreak' $'tab\t' '"q"' 'back\slash' -rf '*' ':(top)x' __proto__; do
        echo x > "./$name"
      done`;
    const { finish } = await openTask(repo);
    const result = await finish(edits);

    expect(sh(repo, 'git status --porcelain; git symbolic-ref HEAD')).toBe('refs/heads/main');
    expect(treeOf(repo, BRANCH)).toBe(sh(repo, `${edits}\ngit add -A; git write-tree`));
    expect(result.leftOut).toEqual([{ path: 'new.log', reason: 'ignored by git' }]);
    expect(result.files).toEqual(
      expect.arrayContaining([
        { path: 'data.bin', status: 'added', added: null, removed: null },
        { path: 'line\nbreak', status: 'added', added: 1, removed: 0 },
        { path: 'gone.txt', status: 'deleted', added: 0, removed: 1 },
        { path: 'run.sh', status: 'modified', added: 0, removed: 0 },
      ]),
    );
  });

  test('is none when the files end as they began, and then nothing stays in the repository', async () => {
    const repo = repositoryWith();
    const listing = () => sh(repo, 'find .git -type f | sort | xargs sha1sum');
    const before = listing();
    const { workspace, root, finish } = await openTask(repo);
    sh(root, 'echo b > a.txt');
    await workspace.checkpoint('Try');

    expect((await finish('echo a > a.txt')).commit).toBeNull();
    expect(listing()).toBe(before);
  });

  test('takes any text as its message', async () => {
    const repo = repositoryWith();
    const { workspace, root } = await openTask(repo);
    const message = `--amend $(id) ${'🎉'.repeat(300)}`;
    sh(root, 'echo b > a.txt');
    await workspace.deliver((await workspace.commit(`${message}\0`)) ?? '', { held: false });
    expect(sh(repo, `git log -1 --format=%B ${BRANCH}`)).toBe(message);
  });
});

describe('what is left out and reported', () => {
  test('protected files, however they were changed', async () => {
    const repo = repositoryWith({
      '.github/a.yml': 'a\n',
      '.github/b.yml': 'b\n',
      '.github/c.yml': 'c\n',
      'docs/CODEOWNERS': 'x\n',
    });
    const { finish } = await openTask(repo);
    const result = await finish(String.raw`
      echo x >> .github/a.yml; mv .github/b.yml b.yml; chmod +x .github/c.yml; echo x > $'.github/new\n.yml'
      mkdir .GitHub; echo x > .GitHub/x; ln -s docs .vibe; echo x > .gitmodules; rm -r docs; echo x > docs`);

    expect(result.changed).toEqual(['added b.yml']);
    expect(Object.fromEntries(result.leftOut.map(({ path, reason }) => [path, reason]))).toEqual({
      ...Object.fromEntries(
        [
          '.github/a.yml',
          '.github/b.yml',
          '.github/c.yml',
          '.github/new\n.yml',
          '.GitHub/x',
          '.vibe',
          '.gitmodules',
          'docs/CODEOWNERS',
        ].map((path) => [path, 'protected file']),
      ),
      docs: 'would replace a submodule or a file that must stay',
    });
  });

  test('LFS paths, also once the agent has committed other attributes', async () => {
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 9\n`;
    const repo = repositoryWith({ '.gitattributes': '*.psd filter=lfs -text\n', 'a.psd': pointer, 'b.psd': pointer });
    sh(
      repo,
      'git config filter.lfs.smudge false; git config filter.lfs.clean false; git config filter.lfs.required true',
    );
    const { workspace, root, finish } = await openTask(repo);
    expect(readFileSync(join(root, 'a.psd'), 'utf8')).toBe(pointer);
    sh(root, ': > .gitattributes; echo raw > a.psd; rm b.psd; echo raw > c.psd');
    await workspace.checkpoint('First');
    const result = await finish();

    expect(result.changed).toEqual(['modified .gitattributes']);
    expect(result.leftOut.map(({ path, reason }) => `${path}: ${reason}`).sort()).toEqual(
      ['a', 'b', 'c'].map((name) => `${name}.psd: Git LFS path`),
    );
  });

  test('names that git refuses, and folders beyond the longest path', async () => {
    const { root, finish } = await openTask(repositoryWith());
    const result = await finish(`echo b > a.txt; echo x > 'git~1'
      name=${'d'.repeat(200)}; for level in $(seq 45); do mkdir $name; cd -P $name; done; echo x > file`);

    expect(result.changed).toEqual(['modified a.txt']);
    expect(result.leftOut.map(({ reason }) => reason)).toEqual(['a name that git refuses', 'nested too deep']);
    expect(Number(sh(root, 'find . -type d | wc -l'))).toBeLessThan(21);
  });
});

describe('submodules', () => {
  const superproject = () => {
    const inner = repositoryWith({ 'inner.txt': 'inner\n' });
    const library = repositoryWith({ 'lib.txt': 'lib\n' }, `git submodule -q add ${inner} inner`);
    return repositoryWith(
      undefined,
      `git submodule -q add ${library} sub; git submodule -q update --init --recursive; echo token > sub/.env`,
    );
  };

  test('show their tracked files, in a fork too; an edit beneath one is reported and the gitlink stays', async () => {
    const repo = superproject();
    const { workspace, root, start, finish } = await openTask(repo);
    const visible = 'sub/.gitmodules\nsub/inner/inner.txt\nsub/lib.txt';
    for (const folder of [root, (await (await workspace.fork(start)).folders()).root]) {
      expect(sh(folder, 'find sub -type f | sort')).toBe(visible);
    }
    expect((await workspace.describe(await workspace.commit('Nothing'))).changes.leftOut).toEqual([]);
    const result = await finish('echo edit >> sub/lib.txt; echo b > a.txt; echo [broken > .gitmodules');

    expect(result.changed).toEqual(['modified a.txt']);
    expect(result.leftOut).toContainEqual({ path: 'sub', reason: 'edits inside a submodule' });
    expect(readFileSync(join(repo, 'sub/lib.txt'), 'utf8')).toBe('lib\n');
  });

  test('cannot be removed or replaced', async () => {
    const gitlinks = ['x', 'y', 'z'].map(
      (name) => `mkdir -p ${name}/sub; git update-index --add --cacheinfo 160000,${'1'.repeat(40)},${name}/sub`,
    );
    const { finish } = await openTask(repositoryWith(undefined, gitlinks.join('\n')));
    const result = await finish('rm -r x y/sub z; echo file > y/sub; ln -s y z');

    expect(result.commit).toBeNull();
    expect(result.leftOut.map(({ path }) => path)).toEqual(expect.arrayContaining(['x/sub', 'y/sub', 'z/sub']));
  });
});

describe("setup's work", () => {
  const setup =
    'mkdir -p deps/pkg; echo 1 > deps/pkg/index.js; echo x > src/built.js; echo setup >> a.txt; echo 1 > ../home/cache';

  test('stays out of the commit, and a fork gets it as it was before the agent', async () => {
    const { workspace, root, finish } = await openTask(repositoryWith({ 'a.txt': 'a\n', 'src/a.js': '' }), { setup });
    expect(sh(root, 'cat a.txt deps/pkg/index.js ../home/cache')).toBe('a\n1\n1');
    sh(root, 'echo faked > deps/pkg/index.js; echo faked > ../home/cache; echo new > src/b.js');
    const verify = await workspace.fork(await workspace.checkpoint('Work'));
    const fork = await verify.folders();
    expect(sh(fork.root, `cat deps/pkg/index.js ${fork.home}/cache src/b.js; echo x > coverage.txt`)).toBe('1\n1\nnew');
    await verify.close();
    expect(existsSync(fork.root)).toBe(false);

    expect(await finish()).toMatchObject({ changed: ['added src/b.js'], leftOut: [] });
  });

  test("does not swallow the agent's new file in silence", async () => {
    const { finish } = await openTask(repositoryWith(), { setup: 'mkdir generated' });
    expect(await finish('echo x > generated/mine.js')).toMatchObject({
      commit: null,
      leftOut: [{ path: 'generated', reason: 'in a file or folder that setup made' }],
    });
  });

  test("is done on the reviewed commit, and the agent then starts on the branch's head", async () => {
    const repo = repositoryWith();
    const [trustedCommit, startCommit] = sh(
      repo,
      'echo head > a.txt; git commit -qam Head; git rev-parse HEAD~ HEAD',
    ).split('\n');
    const { root } = await openTask(repo, { task: { trustedCommit, startCommit }, setup: 'cp a.txt seen' });
    expect(sh(root, 'cat seen a.txt')).toBe('a\nhead');
  });
});

test('a conflicting subtask changes nothing', async () => {
  const { workspace, root, start } = await openTask(repositoryWith());
  const other = await subtask(workspace.fork(start), 'echo theirs > a.txt; echo b > b.txt');
  sh(root, 'echo ours > a.txt');
  const head = await workspace.checkpoint('Work');

  expect(await workspace.integrate(other, 'Integrate')).toEqual({ head, conflicts: ['a.txt'] });
  expect(sh(root, 'ls; cat a.txt')).toBe('a.txt\nours');
});

test('the work of a process that was killed is still collected', async () => {
  const repo = repositoryWith();
  const { root, scratch } = await openTask(repo);
  sh(root, 'echo b > a.txt');
  const workspace = await reopenWorkspace(scratch, env);
  expect(await workspace?.guard()).toMatchObject({ status: 'clean' });
  await workspace?.deliver((await workspace.commit('Saved')) ?? '', { held: false });
  await workspace?.close();

  expect(sh(repo, `git show ${BRANCH}:a.txt; git worktree list | wc -l`)).toBe('b\n1');
  expect(await reopenWorkspace(temporaryFolder(), env)).toBeUndefined();
});
