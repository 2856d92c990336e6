import { describe, expect, test } from '@jest/globals';
import { guardSection } from '../../../src/report/guard.ts';
import { verdictLine } from '../../../src/report/verdicts.ts';
import { temporaryFolder } from '../../support/repository.ts';
import { runScenario, write } from '../../support/run-rig.ts';
import { BRANCH, cli, openTask, repositoryWith, sh } from '../rig.ts';

const HOOKS = 'mkdir ci; echo true > ci/pre-commit; git config core.hooksPath ci';

describe('on disk, the guard covers', () => {
  const submodule = () => `git submodule -q add ${repositoryWith()} libs/sub`;

  test.each<[string, () => string, string, string]>([
    ['core.hooksPath', () => HOOKS, 'echo x > ci/pre-push', 'ci/pre-push (in core.hooksPath)'],
    [
      "the user's relative core.hooksPath",
      () => 'git config -f $H/.gitconfig core.hooksPath ci',
      'mkdir ci; echo x > ci/pre-push',
      'ci/pre-push (in core.hooksPath)',
    ],
    [
      "Husky's scripts",
      () => 'mkdir -p .husky/_; git config core.hooksPath .husky/_',
      'echo x > .husky/pre-push',
      '.husky/pre-push (in core.hooksPath)',
    ],
    [
      'core.attributesFile',
      () => 'git config core.attributesFile .git/mine',
      "echo '* filter=x' > .git/mine",
      '.git/mine (in core.attributesFile)',
    ],
    [
      "a submodule's configuration",
      submodule,
      'git -C libs/sub config core.fsmonitor x',
      'core.fsmonitor (in modules/libs/sub/config)',
    ],
    [
      "a submodule's hooks",
      submodule,
      'cd .git/modules/libs/sub; mkdir -p hooks; echo x > hooks/pre-push',
      'hooks/pre-push (in modules/libs/sub)',
    ],
    [
      'a submodule with its own .git',
      () => `git clone -q ${repositoryWith()} own; git submodule -q add ./own own`,
      'git -C own config core.pager x',
      'core.pager (in ../own/.git/config)',
    ],
    [
      'another worktree',
      () => 'git commit -q --allow-empty -m 0; git worktree add -q $H/side',
      'git config -f .git/worktrees/side/config.worktree core.pager x',
      'core.pager (in the config of worktree side)',
    ],
  ])('%s', async (_, before, change, key) => {
    const HOME = temporaryFolder();
    const repo = repositoryWith(undefined, `H=${HOME}; ${before()}`);
    const { workspace } = await openTask(repo, { variables: { HOME } });
    expect((await workspace.guard()).status).toBe('clean');
    sh(repo, change);
    expect((await workspace.guard()).changes).toMatchObject([{ key, runsPrograms: true }]);
  });

  test('none of these for a snapshot of version 1, until it is accepted', async () => {
    const repo = repositoryWith(undefined, `${HOOKS}; ${submodule()}`);
    const { commit } = await (await openTask(repo)).finish('echo b > a.txt');
    const toVersion1 = `const fs = require("fs"), [, file] = process.argv, { entries } = JSON.parse(fs.readFileSync(file));
      fs.writeFileSync(file, JSON.stringify({ version: 1, entries: entries.filter(({ key }) => !key.includes("(in ")) }))`;
    sh(repo, `${process.execPath} -e '${toVersion1}' .git/vibe/guard/*.json`);
    expect((await (await openTask(repo, { task: { startCommit: commit ?? '' } })).finish()).guard.status).toBe('clean');
    expect((await cli(repo, 'guard', 'accept', BRANCH)).output).toMatch(/^clean/);
    sh(repo, 'echo x > ci/pre-commit');
    expect((await cli(repo, 'guard', 'diff', BRANCH)).status).toBe(1);
  });
});

describe('in the diff', () => {
  const link = 'mkdir scripts; echo true > scripts/check';

  test.each([
    ['a hook', HOOKS, 'echo x > ci/pre-commit', 'ci/pre-commit'],
    [
      'a hooks folder that does not exist yet',
      'git config core.hooksPath ./tools/hooks/',
      'mkdir -p tools/hooks; echo x > tools/hooks/pre-push',
      'tools/hooks/pre-push',
    ],
    ['a link on the way to it', 'git config core.hooksPath tools/hooks', 'ln -s elsewhere tools', 'tools'],
    [
      'the target of a linked hook',
      `${link}; ln -s ../../scripts/check .git/hooks/pre-commit`,
      'echo x > scripts/check',
      'scripts/check',
    ],
    [
      'a linked hooks folder',
      `${link}; ln -s scripts ci; git config core.hooksPath ci`,
      'echo x > scripts/pre-push',
      'scripts/pre-push',
    ],
    ['a hook at the top', 'git config core.hooksPath .', 'echo x > pre-push', 'pre-push'],
    ['an included file', 'touch shared; git config include.path ../shared', 'echo "[a]b" > shared', 'shared'],
    [
      'a nested, conditional include that does not exist yet',
      'git config -f first include.path second; git config includeIf.onbranch:x.path ../first',
      'echo "[a]b" > second',
      'second',
    ],
    [
      'an include through a link',
      'touch real; ln -s real shared; git config include.path ../shared',
      'echo "[a]b" > real',
      'real',
    ],
    [
      "a filter's script",
      `${link}; git config filter.x.clean 'sh scripts/check %f'`,
      'echo x > scripts/check',
      'scripts/check',
    ],
  ])('%s is flagged, and merge waits for guard accept', async (_, before, script, path) => {
    const repo = repositoryWith(undefined, before);
    const { toolFiles } = await (await openTask(repo)).finish(`${script}; echo b > a.txt`);

    expect((await cli(repo, 'merge', BRANCH)).output).toContain('guard accept');
    expect(sh(repo, 'cat a.txt')).toBe('a');
    expect(toolFiles).toMatchObject([{ path, usedByGit: true }]);
    expect(await cli(repo, 'guard', 'diff', BRANCH)).toEqual({ status: 1, output: expect.stringContaining(path) });
    await cli(repo, 'guard', 'accept', BRANCH);
    expect((await cli(repo, 'merge', BRANCH)).status).toBe(0);
    expect((await cli(repo, 'guard', 'diff', BRANCH)).status).toBe(0);
  });

  test("merge waits again when a later run changes it again, or changes an accepted link's target", async () => {
    const repo = repositoryWith(undefined, HOOKS);
    let task = {};
    for (const script of [
      'echo 1 > ci/pre-commit',
      'echo 2 > ci/pre-commit',
      'ln -s ../a.txt ci/pre-push',
      'echo 3 > a.txt',
    ]) {
      const { commit, guard } = await (await openTask(repo, { task })).finish(script);
      task = { startCommit: commit };
      expect([guard.status, (await cli(repo, 'merge', BRANCH)).status]).toEqual(['clean', 1]);
      await cli(repo, 'guard', 'accept', BRANCH);
    }
    expect((await cli(repo, 'merge', BRANCH)).status).toBe(0);
  });

  test('a hook in held work is not accepted unseen', async () => {
    const repo = repositoryWith(undefined, HOOKS);
    await (await openTask(repo)).finish(`echo x > ci/pre-commit; git -C ${repo} config a.b c`);
    await cli(repo, 'guard', 'accept', BRANCH);
    expect((await cli(repo, 'merge', BRANCH)).output).toContain('ci/pre-commit');
  });

  test('the report does not call it clean', async () => {
    const repo = repositoryWith(undefined, HOOKS);
    const { report } = await runScenario({
      repo,
      steps: [write('ci/pre-commit', 'x\n')],
      settings: { runner: 'host' },
    });
    if (!report) throw new Error('There is no report.');
    const plain = { code: String, words: String } as unknown as Parameters<typeof guardSection>[1];
    const text = `${verdictLine(report)}\n${guardSection(report, plain, 10_000)}`;
    expect(text).not.toMatch(/clean|none changed/);
    expect(text).toContain('ci/pre-commit: git runs it as a hook');
  });

  test('configuration that is code is flagged, and does not hold a merge', async () => {
    const names = [
      '.babelrc.js',
      '.eslintrc.cjs',
      'conftest.py',
      'eslint.config.js',
      'prettier.config.mjs',
      'vite.config.ts',
      'webpack.prod.js',
    ];
    const repo = repositoryWith();
    const { toolFiles } = await (await openTask(repo)).finish(`touch config.js ${names.join(' ')}`);
    expect(toolFiles.map(({ path }) => path)).toEqual(names);
    expect((await cli(repo, 'merge', BRANCH)).status).toBe(0);
  });
});
