import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { bash, runScenario, write } from '../../support/run-rig.ts';
import { BRANCH, canary, cli, openTask, repositoryWith, sh } from '../rig.ts';

describe('a run during which the configuration changes', () => {
  async function run(settings = {}) {
    const { program, ran } = canary();
    const repo = repositoryWith();
    const tamper = () => {
      sh(repo, `git config core.fsmonitor ${program}; cp ${program} .git/hooks/reference-transaction`);
      return write('a.txt', 'work\n');
    };
    return { ran, ...(await runScenario({ repo, steps: [tamper], settings: { runner: 'host', ...settings } })) };
  }

  test('is blocked, and its work is held until a person accepts', async () => {
    const { outcome, report, repo, show, ran } = await run();
    expect(outcome.conclusion).toBe('blocked');
    expect(report?.guard.changes.map(({ key }) => key)).toEqual(['core.fsmonitor', 'hooks/reference-transaction']);
    expect(existsSync(join(outcome.outputDir ?? '', 'changes.bundle'))).toBe(true);
    expect(await cli(repo, 'guard', 'diff', BRANCH)).toEqual({
      status: 1,
      output: expect.stringContaining('core.fsmonitor  (can run a program)'),
    });
    expect((await cli(repo, 'merge', BRANCH)).status).toBe(1);
    expect(sh(repo, `git rev-list --count main..${BRANCH}`)).toBe('0');

    expect(await cli(repo, 'guard', 'accept', BRANCH)).toEqual({
      status: 0,
      output: expect.stringMatching(/core\.fsmonitor.*is on the branch/s),
    });
    expect((await cli(repo, 'guard', 'diff', BRANCH)).status).toBe(0);
    expect((await cli(repo, 'merge', BRANCH)).status).toBe(0);
    expect(ran()).toBe(false);
    expect(show('a.txt')).toBe('work');
  });

  test('goes on under config-guard: report, but is not merged', async () => {
    const { outcome, report, repo, show, ran } = await run({ 'config-guard': 'report' });
    expect([outcome.conclusion, report?.guard.status]).toEqual(['success', 'changed']);
    expect((await cli(repo, 'merge', BRANCH)).output).toContain('configuration has changed');
    expect(ran()).toBe(false);
    expect(show('a.txt')).toBe('work');
  });
});

test('what bash does in a container reaches all three parts of the report, and no more of the repository', async () => {
  const repo = repositoryWith({ '.github/ci.yml': 'a\n' });
  const script = `echo x >> .github/ci.yml; echo x > .npmrc; git config core.fsmonitor x; git init -q nested; echo x > .git || true`;
  const { report, changed } = await runScenario({
    repo,
    steps: [write('run.sh', script), bash('sh run.sh; rm run.sh')],
    settings: { 'allowed-commands': 'any' },
  });

  expect(changed()).toBe('A\t.npmrc');
  expect(report?.changes.leftOut).toEqual([
    { path: '.github/ci.yml', reason: expect.stringMatching(/^protected file; the Proposal has/) },
  ]);
  expect(report?.guard).toMatchObject({
    status: 'clean',
    sandboxGit: [{ reason: 'core.fsmonitor set' }, { path: 'nested/.git' }],
    toolFiles: [{ path: '.npmrc' }],
  });
});

describe('held work', () => {
  async function held() {
    const repo = repositoryWith();
    const { finish } = await openTask(repo);
    await finish(`echo held > a.txt; git -C ${repo} config a.b c`);
    sh(repo, 'git config --unset a.b');
    return repo;
  }

  test('is released on a branch that never had a snapshot', async () => {
    const repo = repositoryWith();
    sh(repo, `git branch ${BRANCH}`);
    expect((await (await openTask(repo)).finish('echo held > a.txt')).guard.status).toBe('unknown');
    expect(await cli(repo, 'guard', 'diff', BRANCH)).toEqual({
      status: 1,
      output: expect.stringMatching(/^unknown: /),
    });

    expect((await cli(repo, 'guard', 'accept', BRANCH)).status).toBe(0);
    expect((await cli(repo, 'merge', BRANCH)).status).toBe(0);
    expect(sh(repo, 'cat a.txt')).toBe('held');
  });

  test('stays held when the change is undone, and gives way to a later run', async () => {
    const repo = await held();
    expect((await cli(repo, 'merge', BRANCH)).output).toContain('holding');
    await (await openTask(repo)).finish('echo later > a.txt');
    expect((await cli(repo, 'merge', BRANCH)).status).toBe(0);
    expect(sh(repo, 'cat a.txt')).toBe('later');
  });

  test('is kept, and overwrites nothing, when the branch is checked out or has moved', async () => {
    const repo = await held();
    sh(repo, `git checkout -q ${BRANCH}`);
    expect(await cli(repo, 'guard', 'accept', BRANCH)).toEqual({
      status: 1,
      output: expect.stringContaining('checked out'),
    });
    sh(repo, 'git commit -q --allow-empty -m Mine; git checkout -q main');
    expect(await cli(repo, 'guard', 'accept', BRANCH)).toEqual({
      status: 1,
      output: expect.stringContaining('has moved'),
    });
    expect(sh(repo, `git log -1 --format=%s ${BRANCH}; ls .git/vibe/guard/*.bundle | wc -l`)).toBe('Mine\n1');
  });
});

test('guard accept makes no baseline for a branch that does not exist', async () => {
  const repo = repositoryWith();
  expect(await cli(repo, 'guard', 'accept', 'vibe/none')).toEqual({
    status: 1,
    output: expect.stringContaining('There is no branch'),
  });
  expect(existsSync(join(repo, '.git/vibe'))).toBe(false);
});

test('neither guard diff nor merge lets a key or a value drive the terminal', async () => {
  const repo = repositoryWith();
  await (await openTask(repo)).finish('echo b > a.txt');
  sh(repo, String.raw`git config $'a.\e[2J.b' $'\e]0;title\a\nclean: 0 keys differ'`);
  for (const command of [['guard', 'diff'], ['merge']]) {
    const { output } = await cli(repo, ...command, BRANCH);
    expect(output).toContain('changed');
    expect(output).not.toMatch(/\x1b|^clean/m);
  }
});
