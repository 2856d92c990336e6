// A real process is killed by its id at each stage, and the next start finishes what it left.
import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createMasker } from '../../src/core/secrets.ts';
import { recoverKilledRuns } from '../../src/run/recovery.ts';
import { shell, startCli, tool } from '../sandbox/cli-rig.ts';
import { filesHolding, sleeper, until, wrapped } from '../sandbox/traces.ts';
import { type Engine, engineEnv } from '../support/machine.ts';
import { createRepository, git, temporaryFolder } from '../support/repository.ts';
import { BRANCH, call, runScenario } from '../support/run-rig.ts';
import { containersOf, expectCheckoutUntouched, inProposal } from './aftermath.ts';

const WORK = tool('write_file', { path: 'work.txt', content: 'paid for' });
const KILLED = { conclusion: 'cancelled', reason: 'The run was killed before it could finish.' };
/** Where no container takes part in the stage, none is started. */
const HOST = { runner: 'host' };

type Plan = Partial<Parameters<typeof startCli>[0]>;

/** Starts a run, and signals it once it is in the `sleep` that `plan` has put in its way. */
async function interrupted(plan: (sleep: string) => Plan, signal: NodeJS.Signals = 'SIGKILL') {
  const pause = sleeper();
  const options = {
    repo: createRepository(),
    temporary: temporaryFolder(),
    replies: [WORK, 'Done.'],
    ...plan(pause.command),
  };
  const { repo, temporary } = options;
  const cli = await startCli(options);
  const sweep = () => recoverKilledRuns({ scratchRoot: temporary, env: engineEnv(), masker: createMasker() });
  const early = cli.child.then(({ stderr }) => Promise.reject(new Error(`The run was not interrupted:\n${stderr}`)));
  await Promise.race([pause.started(), early]);
  const [run = ''] = cli.runs();
  expect(await sweep()).toBe(0);
  cli.child.kill(signal);
  const ended = await cli.child;
  // A wrapper's `sleep` stands for a program that dies with the run.
  if (options.env?.PATH) for (const pid of pause.running()) process.kill(Number(pid), 'SIGKILL');
  return {
    ...cli,
    repo,
    pause,
    ended,
    sweep,
    saved: () => inProposal(repo, cli.proposal, 'work.txt'),
    async expectNothingLeft() {
      expect([await containersOf(run, options.flags?.engine as Engine), cli.runs(), pause.running()]).toEqual([
        [],
        [],
        [],
      ]);
      expectCheckoutUntouched(repo);
      expect([temporary, repo].flatMap((folder) => filesHolding(folder, cli.server.apiKey))).toEqual([]);
    },
  };
}

const inGit = (words: string, action: string) => ({
  PATH: wrapped('git', `if [[ $* = *'${words}'* ]]; then ${action}; fi`),
});

test.each<[string, (sleep: string) => Plan]>([
  [
    'the making of the worktree',
    (sleep) => ({ flags: HOST, env: inGit('worktree add', `"$real" "$@"; exec ${sleep}`) }),
  ],
  ['setup', (sleep) => ({ flags: { setup: `touch installed; ${sleep}`, 'setup-network': 'none' } })],
  ['the first verify', (sleep) => ({ flags: { ...HOST, verify: sleep } })],
])('a kill in %s leaves a cancelled Proposal and no branch', async (_, plan) => {
  const run = await interrupted(plan);
  expect(await run.sweep()).toBe(1);
  // A run that never had a sandbox has written no Proposal.
  if (existsSync(run.proposal)) expect(run.report()).toMatchObject({ ...KILLED, headCommit: null });
  expect(git(run.repo, 'branch', '--list', BRANCH)).toBe('');
  await run.expectNothingLeft();
});

test.each<[string, (sleep: string) => Plan]>([
  ['a command on podman', (sleep) => ({ replies: [WORK, shell(sleep)] })],
  ['a command on docker', (sleep) => ({ replies: [WORK, shell(sleep)], flags: { engine: 'docker' } })],
  ['the commit', (sleep) => ({ flags: HOST, env: inGit('write-tree', `touch "$GIT_INDEX_FILE.lock"; exec ${sleep}`) })],
  ['the bundle', (sleep) => ({ flags: HOST, env: inGit('bundle create', `touch "$4.lock"; exec ${sleep}`) })],
  ['verify', (sleep) => ({ flags: { verify: sleep, 'verify-baseline': 'off' } })],
])('a kill in %s loses no work', async (_, plan) => {
  const run = await interrupted(plan);
  expect(new Set(await Promise.all([run.sweep(), run.sweep()]))).toEqual(new Set([0, 1]));
  expect(run.report()).toMatchObject({
    ...KILLED,
    spend: { turns: 2 },
    headCommit: git(run.repo, 'rev-parse', BRANCH),
  });
  expect(run.saved()).toBe('paid for');
  await run.expectNothingLeft();
});

test.each([
  ['before', ''],
  ['after', '"$real" "$@";'],
])('a kill just %s the branch moves leaves a finished Proposal as it is', async (_, first) => {
  const run = await interrupted((sleep) => ({
    flags: { ...HOST, verify: 'true', 'verify-baseline': 'off' },
    env: inGit(`update-ref --no-deref refs/heads/${BRANCH}`, `${first} exec ${sleep}`),
  }));
  const finished = run.report();
  expect(finished).toMatchObject({ conclusion: 'success', verification: { checks: [{ passed: true }] } });
  expect(await run.sweep()).toBe(1);
  expect(run.report()).toEqual(finished);
  expect(git(run.repo, 'rev-parse', BRANCH)).toBe(finished.headCommit);
  await run.expectNothingLeft();
});

test('a killed host runner takes its commands with it, and the next run continues its work', async () => {
  const temporary = join(temporaryFolder(), 'needs quoting');
  mkdirSync(temporary);
  const run = await interrupted((sleep) => ({
    temporary,
    flags: HOST,
    replies: [WORK, shell(`echo /workspace >alias; trap '' TERM HUP; ${sleep} & ${sleep}`)],
  }));
  await run.pause.ended();
  const next = await runScenario({
    repo: run.repo,
    env: { TMPDIR: temporary },
    settings: HOST,
    steps: [call('read_file', { path: 'work.txt' })],
  });
  expect(next.results[0]?.content).toContain('paid for');
  expect(next.show('alias')).toContain('vibe-link-');
  expect(lstatSync(next.show('alias'), { throwIfNoEntry: false })).toBeUndefined();
  await run.expectNothingLeft();
});

test('work whose repository was tampered with before the kill is blocked, not delivered', async () => {
  const run = await interrupted((sleep) => ({ flags: HOST, replies: [WORK, shell(sleep)] }));
  git(run.repo, 'config', 'core.pager', 'other');
  await run.sweep();
  expect(run.report()).toMatchObject({ conclusion: 'blocked', guard: { changes: [{ key: 'core.pager' }] } });
  expect(git(run.repo, 'rev-parse', BRANCH)).toBe(git(run.repo, 'rev-parse', 'main'));
  expect(run.saved()).toBe('paid for');
  await run.expectNothingLeft();
});

test('a killed run whose repository is gone is still cleared', async () => {
  const run = await interrupted((sleep) => ({ flags: HOST, replies: [WORK, shell(sleep)] }));
  rmSync(run.repo, { recursive: true });
  expect(await run.sweep()).toBe(1);
  expect([run.report().conclusion, run.runs()]).toEqual(['cancelled', []]);
});

test('a container that was still starting at the kill ends by itself', async () => {
  const done = join(temporaryFolder(), 'done');
  const run = await interrupted((sleep) => ({
    env: {
      PATH: wrapped(
        'podman',
        `if [ "$1" = run ]; then exec &>/dev/null; ${sleep}; "$real" "$@"; echo $? >${done}; exit; fi`,
      ),
    },
  }));
  await until('the engine returns', () => existsSync(done) && readFileSync(done).length > 0);
  expect(await run.sweep()).toBe(1);
  await run.expectNothingLeft();
});

test('SIGTERM ends a command that ignores it, saves the work and leaves nothing for later', async () => {
  const run = await interrupted((sleep) => ({ replies: [WORK, shell(`trap '' TERM; ${sleep}`)] }), 'SIGTERM');
  expect(run.ended).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('cancelled: The run was cancelled.'),
  });
  expect([run.report().conclusion, run.saved()]).toEqual(['cancelled', 'paid for']);
  await run.expectNothingLeft();
});

test('recovery goes by a field of the report, and not by its words', async () => {
  const killed = await interrupted((sleep) => ({ flags: HOST, replies: [WORK, shell(sleep)] }));
  const file = join(killed.proposal, 'report.json');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), reason: 'Other words.' }));
  expect(await killed.sweep()).toBe(1);
  expect(JSON.parse(readFileSync(file, 'utf8'))).toMatchObject({ ...KILLED, finished: true });
  expect(killed.saved()).toBe('paid for');
});
