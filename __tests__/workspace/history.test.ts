import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import type { SandboxFolders } from '../../src/core/runner.ts';
import { completePartialClone } from '../../src/workspace/remote.ts';
import { openRepository } from '../../src/workspace/repository.ts';
import { temporaryFolder } from '../support/repository.ts';
import { bash, runScenario, write } from '../support/run-rig.ts';
import { env, inSandbox, openTask, repositoryWith, sh, subtask } from './rig.ts';

const ALL = "git cat-file --batch-all-objects --batch-check='%(objectname)' | sort";
const REACHABLE = 'git rev-list --objects --no-object-names --missing=allow-any --all | sort';
const PASSWORDS = "git cat-file --batch-all-objects --batch | grep -ac 'hunter[2]' || true";

/** Every way in which a password gets into an object store without being in the history, all in one pack. */
const HIDE = `
  echo hunter2-stash > .env; git stash -qa
  git checkout -qb other; echo hunter2-branch > b; git add b; git commit -qm Other; git tag -am hunter2 elsewhere; git checkout -q main
  echo hunter2-reflog > c; git add c; git commit -qm Oops; git reset -q --hard HEAD~
  git tag key $(echo hunter2-tagged | git hash-object -w --stdin)
  git repack -qadb; echo hunter2-dangling | git hash-object -w --stdin`;

function expectOnlyReachable(folders: SandboxFolders) {
  expect(inSandbox(folders, PASSWORDS)).toBe('0');
  expect(inSandbox(folders, ALL)).toBe(inSandbox(folders, REACHABLE));
}

/** 700 commits have enough objects to be kept. */
function grow(repo: string, count = 700, word = 'value') {
  const first = Number(sh(repo, 'git log -1 --format=%ct')) + 1;
  const commits = Array.from({ length: count }, (_, index) => {
    const text = `${word} ${first + index}\n`;
    const parent = index === 0 ? 'from refs/heads/main^0\n' : '';
    return `commit refs/heads/main\ncommitter T <t@example.invalid> ${first + index} +0000\ndata 1\nx\n${parent}M 100644 inline n\ndata ${text.length}\n${text}\n`;
  });
  execFileSync('git', ['fast-import', '--quiet'], { cwd: repo, input: commits.join('') });
  return repo;
}

describe('a sandbox holds only what its commits and their tags reach', () => {
  test.each([
    ['a checkout', 'cp -a $ORIGIN repo'],
    ['a clone made with --reference', 'git clone -q --single-branch --reference $ORIGIN file://$ORIGIN repo'],
    ['a bare mirror', 'git clone -q --mirror $ORIGIN repo'],
    ['a shallow clone', 'git clone -q --depth 1 --no-single-branch file://$ORIGIN repo'],
  ])('in %s', async (_, script) => {
    const [origin, folder] = [repositoryWith({ '.gitignore': '.env\n' }), temporaryFolder()];
    sh(origin, HIDE);
    sh(folder, `ORIGIN=${origin}; ${script}`);
    const task = await openTask(join(folder, 'repo'));
    expectOnlyReachable(task);
    expectOnlyReachable(await (await task.workspace.fork(task.start)).folders());
  });

  test("and nothing of another subtask or of the parent's later work", async () => {
    const { workspace, start, root } = await openTask(repositoryWith());
    await subtask(workspace.fork(start), 'echo hunter2 > discarded');
    const kept = await subtask(workspace.fork(start), 'echo kept > kept');
    await workspace.integrate(kept, 'Subtask');
    expectOnlyReachable(await workspace.folders());
    sh(root, 'echo hunter2 again > later');
    await workspace.checkpoint('Later');
    const fork = await (await workspace.fork(kept)).folders();
    expectOnlyReachable(fork);
    expect(inSandbox(fork, 'git show HEAD:kept; git status --porcelain')).toBe('kept');
  });

  test('and nothing of a default branch that is not its base', async () => {
    const repo = repositoryWith();
    sh(repo, HIDE);
    const [setupCommit, trustedCommit] = sh(repo, 'git rev-parse main other').split('\n');
    expectOnlyReachable(await openTask(repo, { task: { setupCommit, trustedCommit } }));
  });

  test.each(['container', 'host'])(
    'in setup, commands and verify, with the %s runner and umask 077',
    async (runner) => {
      const umask = execFileSync('sh', ['-c', 'umask'], { encoding: 'utf8' });
      const repo = grow(repositoryWith({ '.gitignore': '.env\n' }));
      sh(repo, `git reset -q --hard; git tag v1; ${HIDE}; chmod -R go-rwx .`);
      const check = `git log -2 >/dev/null && git describe --tags && test "$(${PASSWORDS})" = 0`;
      process.umask(0o077);
      try {
        // The second run mounts the pack that the first one kept.
        for (const branch of ['vibe/first', 'vibe/second']) {
          const { outcome, results } = await runScenario({
            repo,
            steps: [write('check.sh', `${check} && echo clean`), bash('sh check.sh')],
            settings: { runner, branch, setup: check, verify: 'sh check.sh', 'allowed-commands': 'any' },
          });
          expect(JSON.stringify(results.at(-1))).toContain(String.raw`v1\nclean`);
          expect(outcome.conclusion).toBe('success');
        }
      } finally {
        process.umask(Number.parseInt(umask, 8));
      }
    },
  );
});

test.each(['sha1', 'sha256'])('git answers as in a %s checkout', async (format) => {
  const repo = temporaryFolder();
  sh(
    repo,
    `git init -q -b main --object-format=${format}; echo 1 > a; git add a; git commit -qm One; git tag light
     echo 2 >> a; git commit -qam Two; git tag -am Inner inner; git tag -am Outer v2 inner; git tag -d inner
     echo 3 >> a; git commit -qam Three; ${HIDE}`,
  );
  const task = await openTask(repo);
  const questions =
    'git describe --tags; git describe --tags HEAD~2; git log --format=%H main; git blame a; git diff light';
  expect(inSandbox(task, questions)).toBe(sh(repo, questions));
  expect(inSandbox(task, 'git tag; git rev-parse origin/main; git fsck 2>&1')).toBe(`light\nv2\n${task.start}`);
  expectOnlyReachable(task);
});

describe('a large history', () => {
  const entries = (repo: string) => sh(repo, 'ls .git/vibe/history').split('\n');
  const copied = ({ git }: SandboxFolders) =>
    Number(
      sh(
        '/',
        `for index in ${git?.objects[0]}/pack/*.idx; do [ ! -e $index ] || git show-index < $index; done | wc -l`,
      ),
    );
  async function run(repo: string, task = {}) {
    const opened = await openTask(repo, { task });
    expectOnlyReachable(opened);
    const count = copied(opened);
    await opened.finish();
    return count;
  }

  test('is packed once, and then only what the base has gained', async () => {
    const repo = grow(repositoryWith());
    expect(await run(repo)).toBeGreaterThan(2000);
    expect(await run(repo)).toBe(0);
    expect(await run(grow(repo, 2))).toBe(6);
    expect(await run(grow(repo))).toBe(2106);
    expect([await run(repo), entries(repo).length]).toEqual([0, 1]);
  });

  test('is not used after a rewrite, or for an older base, and is then deleted', async () => {
    const repo = grow(repositoryWith(), 700, 'hunter2');
    await (await openTask(repo)).finish();
    const [old] = entries(repo);
    await run(repo, { baseBranch: 'old', startCommit: sh(repo, 'git rev-parse main~700') });
    sh(repo, 'git reset -q --hard main~700');
    await run(grow(repo));
    expect(entries(repo)).toEqual([expect.not.stringContaining(old ?? '')]);
  });

  test.each([
    'printf damage | dd of=$(echo objects/pack/*.pack) bs=1 seek=99 conv=notrunc',
    'rm objects/pack/*.idx',
    'echo { > record.json',
    'echo hunter2 | GIT_OBJECT_DIRECTORY=$PWD/objects git --git-dir=../../.. hash-object -w --stdin',
  ])('is packed again after: %s', async (damage) => {
    const repo = grow(repositoryWith());
    await run(repo);
    sh(
      repo,
      `cd .git/vibe/history/*; chmod -R u+w .; chmod 444 objects/pack/*.idx; ${damage}; chmod 444 objects/pack/*`,
    );
    expect(await run(repo)).toBeGreaterThan(2000);
    expect([await run(repo), entries(repo).length]).toEqual([0, 1]);
  });

  test('stays while a run uses it, and runs that start together leave one copy', async () => {
    const repo = grow(repositoryWith());
    await Promise.all(['a', 'b', 'c'].map((name) => run(repo, { branch: `vibe/${name}` })));
    const slow = await openTask(repo, { task: { branch: 'vibe/slow' } });
    sh(repo, 'git reset -q --hard main~700');
    await run(grow(repo, 700, 'rewritten'));
    expect(inSandbox(slow, 'git log -p | grep -c ^+value')).toBe('700');
    await slow.finish();
    expect([entries(repo).length, existsSync(slow.git.objects[1] ?? '')]).toEqual([1, false]);
  });

  test('of a partial clone gets the files that were fetched after it was kept', async () => {
    const origin = grow(repositoryWith(), 1100);
    const repo = temporaryFolder();
    sh(origin, 'git config uploadpack.allowFilter true');
    sh(repo, `git clone -q --filter=blob:none file://${origin} .`);
    await run(repo);
    const [trustedCommit = '', startCommit = ''] = sh(repo, 'git rev-parse main main~5').split('\n');
    await completePartialClone(await openRepository(repo, env), [startCommit]);
    const task = await openTask(repo, { task: { startCommit, trustedCommit } });
    expect([inSandbox(task, 'git show HEAD:n'), copied(task)]).toEqual([sh(task.root, 'cat n'), 1]);
  });
});
