import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { BUNDLE_REF } from '../../src/core/proposal.ts';
import { completePartialClone } from '../../src/workspace/remote.ts';
import { openRepository } from '../../src/workspace/repository.ts';
import { temporaryFolder } from '../support/repository.ts';
import { BRANCH, cli, env, openTask, repositoryWith, sh } from './rig.ts';

let origin: string;
beforeAll(() => {
  origin = repositoryWith({ 'a.txt': 'first\n', 'far/b.txt': 'b\n' });
  sh(origin, 'echo a > a.txt; git commit -qam Second; git branch -m trunk; git config uploadpack.allowFilter true');
});

function clone(script: string) {
  const folder = temporaryFolder();
  sh(folder, `ORIGIN=${origin}; URL=file://${origin}; DIR='odd, "clone": é'; ${script}`);
  return join(folder, 'odd, "clone": é');
}

describe('a task runs in', () => {
  test.each([
    ['a shallow clone with a detached HEAD', 'git clone -q --depth 1 $URL "$DIR"; git -C "$DIR" checkout -q --detach'],
    ['a sparse clone', 'git clone -q --sparse $URL "$DIR"'],
    ['a clone without blobs', 'git clone -q --sparse --filter=blob:none $URL "$DIR"'],
    ['a clone without trees', 'git clone -q --sparse --filter=tree:0 $URL "$DIR"'],
    ['a linked worktree', 'git clone -q $URL main; git -C main worktree add -q -b side "../$DIR"'],
    ['a clone made with --reference', 'git clone -q --reference $ORIGIN $URL "$DIR"'],
    ['a clone with a separate git directory', 'git clone -q --separate-git-dir elsewhere $URL "$DIR"'],
    [
      'a clone whose settings hold paths with ~',
      `git clone -q $URL "$DIR"; cd "$DIR"; git config include.path '~/none'; git config core.excludesFile '~/none'`,
    ],
    [
      'a SHA-256 repository',
      'git init -q --object-format=sha256 "$DIR"; cp -r $ORIGIN/* "$DIR"; cd "$DIR"; git add -A; git commit -qm Start',
    ],
  ])('%s, which it leaves as it found it', async (_, script) => {
    const repo = clone(script);
    const state = () =>
      sh(repo, 'git rev-parse HEAD --is-shallow-repository; git ls-files -ts; git config -l; git worktree list');
    const before = state();
    await completePartialClone(await openRepository(repo, env), [sh(repo, 'git rev-parse HEAD')]);
    const { root, git, finish } = await openTask(repo);

    writeFileSync(join(git.dir, 'objects/info/alternates'), `${git.objects.join('\n')}\n`);
    const inside = `export GIT_DIR=${git.dir}; echo new >> far/b.txt; git log --oneline >/dev/null; git status --porcelain`;
    expect(sh(root, `${inside}; git stash -q; git stash pop -q; git branch --show-current`)).toBe(
      ` M far/b.txt\n${BRANCH}`,
    );
    const result = await finish('echo new >> a.txt');

    expect(result).toMatchObject({
      changed: ['modified a.txt', 'modified far/b.txt'],
      guard: { status: 'clean' },
      sandboxGit: [],
    });
    expect(state()).toBe(before);
    expect(await cli(repo, 'merge', BRANCH)).toEqual({ status: 0, output: `${BRANCH}: fast-forwarded.\n` });
    expect(sh(repo, 'cat a.txt; git show HEAD:far/b.txt; git status --porcelain')).toBe('a\nnew\nb\nnew');
  });

  test('a bare repository, where a branch that is not ours stays put', async () => {
    const repo = clone(`git clone -q --bare $URL "$DIR"; git -C "$DIR" branch ${BRANCH} HEAD~`);
    const before = sh(repo, 'git show-ref; ls');
    const { finish } = await openTask(repo, { keepBranch: false });

    expect(await finish('echo new > a.txt')).toMatchObject({ changed: ['modified a.txt'], guard: { status: 'clean' } });
    expect(sh(repo, 'git show-ref; ls')).toBe(before);
    expect((await cli(repo, 'merge', BRANCH)).output).toContain('bare');
  });
});

test('a bundle that restores old content can be read with only the base commit, though the clone has bitmaps', async () => {
  const repo = clone('git clone -q $URL "$DIR"; git -C "$DIR" repack -qadb');
  const { workspace, root } = await openTask(repo);
  const bundle = join(temporaryFolder(), 'changes.bundle');
  sh(root, 'echo first > a.txt; echo x > new.txt');
  await workspace.writeBundle((await workspace.commit('Revert')) ?? '', bundle);

  const reader = clone('git clone -q --depth 1 $URL "$DIR"');
  expect(sh(reader, `git fetch -q ${bundle} ${BUNDLE_REF}; git show FETCH_HEAD:a.txt`)).toBe('first');
});

describe('branches', () => {
  test.each(['fix/#12@home,(a)]{b}', '機能/追加', `vibe/$(id);'"`, '@'])('%s is made and merged', async (branch) => {
    const repo = repositoryWith();
    await (await openTask(repo, { task: { branch } })).finish('echo b > a.txt');
    expect((await cli(repo, 'merge', branch)).status).toBe(0);
    expect(sh(repo, 'cat a.txt')).toBe('b');
  });

  test('a name that git would refuse is refused first', async () => {
    const repo = repositoryWith();
    for (const branch of ['-f', 'a..b', '../../config', 'HEAD', 'a\0b', '']) {
      await expect(openTask(repo, { task: { branch } })).rejects.toThrow('is not a valid branch name');
    }
    expect(existsSync(join(repo, '.git/worktrees'))).toBe(false);
  });

  test('a second run cannot take a branch that is in use, and the first goes on', async () => {
    const repo = repositoryWith();
    const first = await openTask(repo);
    await expect(openTask(repo)).rejects.toThrow('checked out already');
    await expect(openTask(repo, { task: { branch: 'main' } })).rejects.toThrow('checked out already');
    expect(await first.finish('echo b > a.txt')).toMatchObject({ guard: { status: 'clean' } });
    await expect(openTask(repo)).rejects.toThrow('holds other work');
  });

  test('a commit that somebody put on the branch during the run is not overwritten', async () => {
    const repo = repositoryWith();
    const { finish } = await openTask(repo);
    const theirs = sh(
      repo,
      `git update-ref refs/heads/${BRANCH} $(git commit-tree -p HEAD -m Theirs HEAD:); git rev-parse ${BRANCH}`,
    );
    await expect(finish('echo b > a.txt')).rejects.toThrow('has moved since the run began');
    expect(sh(repo, `git rev-parse ${BRANCH}`)).toBe(theirs);
  });

  test('a task branch that was turned into a symbolic ref does not move its target', async () => {
    const repo = repositoryWith();
    const { start, finish } = await openTask(repo);
    sh(repo, `git symbolic-ref refs/heads/${BRANCH} refs/heads/main`);
    const { commit } = await finish('echo b > a.txt');
    expect(sh(repo, `git rev-parse main ${BRANCH}`)).toBe(`${start}\n${commit}`);
  });
});
