// The engine, the disk, the model and the commands each break under a living run.
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { LIMITS } from '../../src/core/limits.ts';
import { readReport } from '../../src/core/proposal.ts';
import { createMasker } from '../../src/core/secrets.ts';
import { resolveSettings } from '../../src/core/settings/layers.ts';
import { createProvider } from '../../src/models/provider.ts';
import { recoverKilledRuns } from '../../src/run/recovery.ts';
import { tool } from '../sandbox/cli-rig.ts';
import { sleeper, wrapped } from '../sandbox/traces.ts';
import { engineEnv, engines } from '../support/machine.ts';
import { startModelServer } from '../support/model-server.ts';
import { temporaryFolder } from '../support/repository.ts';
import { bash, runScenario, say, write } from '../support/run-rig.ts';
import { containersOf, expectCheckoutUntouched, inProposal, runTidily } from './aftermath.ts';

const WORK = write('work.txt', 'paid for');

test.each(engines)('on %s, wild commands and a removed container end only those commands', async (engine) => {
  const left = sleeper();
  let removal: Promise<unknown> | undefined;
  const run = await runTidily((name) => ({
    settings: { engine, memory: '64m', 'pids-limit': 64 },
    files: { 'forks.sh': 'more() { more | more & }; more; i=0; while [ $i -lt 5000 ]; do i=$((i + 1)); done' },
    steps: [
      WORK,
      // The limit is seen to hold before anything forks without end.
      bash('cat /sys/fs/cgroup/pids.max /sys/fs/cgroup/pids/pids.max 2>/dev/null'),
      ({ messages }) => {
        expect(JSON.stringify(messages.at(-1))).toContain('"64\\n');
        return bash('sh forks.sh');
      },
      bash(`sh -c 'while :; do ${left.command} & done'`),
      bash('exec ps -e -o comm='),
      bash(`python3 -c 'b"x" * (1 << 30)'`),
      bash('truncate --size=5G huge; rm huge'),
      bash('head -c 20M /dev/urandom'),
      () => {
        removal = left.started().then(async () => {
          const now = engine === 'podman' ? ['--time=0'] : [];
          await execa(engine, ['rm', '--force', ...now, ...(await containersOf(name(), engine))]);
        });
        return bash(left.command);
      },
      bash(`trap '' TERM; ${left.command}`, { timeout_secs: 0.3 }),
    ],
  }));
  await removal;
  const [, , , forks, afterForks, memory, huge, binary = '', removed, stubborn] = run.results.map(
    ({ content }) => content,
  );
  expect(forks).toContain('Cannot fork');
  expect(afterForks).toBe('sh\nps\nExit code: 0');
  expect(memory).toMatch(/Exit code: 137|sandbox died/);
  expect(huge).toContain('File size limit exceeded');
  expect(binary).toMatch(/output cut: 20971520 bytes/);
  expect(binary).not.toMatch(/[\0-\b\x1b]|\p{Cs}/u);
  expect(binary.length).toBeLessThanOrEqual(LIMITS.outputCharacters);
  expect(removed).toContain('The sandbox died under this command');
  expect(stubborn).toContain('timed out');
  expect([run.outcome.conclusion, run.saved('work.txt'), left.running()]).toEqual(['success', 'paid for', []]);
});

test('folders nested past the longest path are removed too', async () => {
  const nest = `cd "$HOME"; for _ in $(seq 50); do mkdir ${'x'.repeat(100)}; cd x*; done; mkdir last && chmod 0 .`;
  const run = await runTidily(() => ({ files: { 'nest.sh': nest }, steps: [WORK, bash('bash -e nest.sh')] }));
  expect([run.results[1]?.content, run.outcome.conclusion]).toEqual(['Exit code: 0', 'success']);
});

test('a file too large to publish is left out by name', async () => {
  const run = await runTidily(() => ({ settings: { runner: 'host' }, steps: [WORK, bash('truncate --size=3G huge')] }));
  expect(run.outcome).toMatchObject({
    conclusion: 'incomplete',
    message: expect.stringContaining('100 MiB for one file'),
  });
  expect([run.report?.changes.leftOut[0]?.path, run.saved('work.txt')]).toEqual(['huge', 'paid for']);
});

/** `incomplete` when the command was stopped in time for the commit, which depends on the speed of the disk. */
const FULL = expect.stringMatching(/^(error|incomplete)$/);

async function onSmallDisk(use: (disk: string) => Promise<void>) {
  const disk = temporaryFolder();
  const asRoot = (...words: string[]) =>
    process.getuid?.() === 0 ? execa('env', words) : execa('sudo', ['-n', ...words]);
  await asRoot('mount', '-t', 'tmpfs', '-o', 'size=16m', 'tmpfs', disk);
  await use(disk).finally(() => asRoot('umount', '--lazy', disk));
}

test('a disk that a command fills to the last byte still takes the work', () =>
  onSmallDisk(async (disk) => {
    const run = await runTidily(() => ({ steps: [WORK, bash('cat /dev/zero >filler')] }), disk);
    expect(run.outcome).toMatchObject({ conclusion: FULL, message: expect.stringMatching(/disk/) });
    expect(run.report?.changes.leftOut).toEqual([{ path: 'filler', reason: expect.stringContaining('disk') }]);
    expect(run.saved('work.txt')).toBe('paid for');
  }));

test('a command that keeps eating the disk is stopped, with the Proposal on that disk too', () =>
  onSmallDisk(async (disk) => {
    const eat = bash('head -c 11M /dev/zero >filler; while sleep 0.05; do head -c 100K /dev/zero >>filler; done');
    const outputDir = join(disk, 'proposal');
    const fill = bash('cat /dev/zero >>filler');
    const run = await runTidily(
      () => ({ outputDir, settings: { runner: 'host' }, steps: [WORK, eat, fill] }),
      join(disk, 'runs'),
    );
    expect(run.results[1]?.content).toContain('the disk is nearly full');
    expect([(await readReport(outputDir)).conclusion, run.saved('work.txt')]).toEqual([FULL, 'paid for']);
  }));

test('a background process that eats the disk is killed while no command runs, and the agent is told', () =>
  onSmallDisk(async (disk) => {
    const left = sleeper();
    const eat = `${left.command} & until [ -e /tmp/go ]; do sleep 0.05; done; sleep 1; head -c 13M /dev/zero >filler; wait`;
    const cleanUp = async () => {
      await left.ended();
      return bash('rm filler');
    };
    const go = async () => {
      await left.started();
      return bash('touch /tmp/go');
    };
    const run = await runTidily(() => ({ steps: [WORK, bash(eat, { background: true }), go, cleanUp] }), disk);
    expect(run.results[3]?.content).toContain('background processes were killed because the disk is nearly full');
    expect([run.outcome.conclusion, run.saved('work.txt')]).toEqual(['success', 'paid for']);
  }));

test('a disk that is full from the start is named before any model call', () =>
  onSmallDisk(async (disk) => {
    writeFileSync(join(disk, 'filler'), Buffer.alloc(15 * 1024 * 1024));
    const run = await runScenario({ scratchRoot: disk, settings: { runner: 'host' } });
    expect(run.outcome).toMatchObject({ conclusion: 'error', message: expect.stringContaining('The disk is full') });
    expect([run.requests, run.scratchLeft()]).toEqual([[], ['filler']]);
    expectCheckoutUntouched(run.repo);
  }));

test('a stream that is cut for good leaves the run incomplete, with the work saved', async () => {
  const server = await startModelServer({
    replies: ({ results }) =>
      results.length === 0
        ? tool('write_file', { path: 'work.txt', content: 'paid for' })
        : { text: 'Half', fault: 'cut' },
  });
  const settings = { ...resolveSettings(), baseUrl: server.baseUrl, apiKey: server.apiKey };
  const model = await createProvider(settings, {}, () => {}, { backoffMs: 1 });
  const run = await runTidily(() => ({ model })).finally(server.close);
  expect(run.outcome).toMatchObject({
    conclusion: 'incomplete',
    message: expect.stringMatching(/kept failing.*Run again/),
  });
  expect([run.report?.summary, run.saved('work.txt')]).toEqual(['', 'paid for']);
});

test('while a container cannot be removed, host git stays away; the next start collects the work', async () => {
  const [scratchRoot, broken] = [temporaryFolder(), join(temporaryFolder(), 'broken')];
  const PATH = wrapped('podman', `if [ -e ${broken} ]; then echo 'Error: the engine is down' >&2; exit 125; fi`);
  const run = await runScenario({
    scratchRoot,
    env: { PATH },
    steps: [WORK, () => (writeFileSync(broken, ''), say('Done.'))],
  });
  const proposal = run.outcome.outputDir ?? '';
  const [name = ''] = run.scratchLeft();
  expect(run.outcome.message).toMatch(
    /^The container could not be removed \(Error: the engine is down\)\. Run `.*`\. The next start/,
  );
  expect([run.outcome.conclusion, existsSync(join(proposal, 'changes.bundle'))]).toEqual(['error', false]);

  const warnings: unknown[] = [];
  const sweep = () =>
    recoverKilledRuns({
      scratchRoot,
      env: { ...engineEnv(), PATH },
      masker: createMasker(),
      emit: (event) => warnings.push(event),
    });
  expect(await sweep()).toBe(0);
  expect(warnings).toEqual([
    expect.objectContaining({ level: 'warning', text: expect.stringContaining('the engine is down') }),
  ]);
  rmSync(broken);
  expect(await sweep()).toBe(1);
  const { conclusion, reason, spend, seconds } = run.report ?? {};
  expect(await readReport(proposal)).toMatchObject({ conclusion, reason, spend, seconds });
  expect(inProposal(run.repo, proposal, 'work.txt')).toBe('paid for');
  expect([await containersOf(name), readdirSync(scratchRoot)]).toEqual([[], []]);
  expectCheckoutUntouched(run.repo);
});
