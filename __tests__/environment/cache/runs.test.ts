// Whole runs in podman. Setup writes a random stamp, so an equal stamp proves that it was skipped.
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { engineEnv, projectRoot, testImage } from '../../support/machine.ts';
import { commitFiles, createRepository, git, temporaryFolder, writeFiles } from '../../support/repository.ts';
import { bash, runScenario, type Scenario } from '../../support/run-rig.ts';

const SETUP = 'mkdir deps; cat /proc/sys/kernel/random/uuid > deps/stamp';

function project(common: Record<string, unknown> = {}, repo = createRepository()) {
  const dir = join(temporaryFolder(), 'cache');
  const folder = join(dir, 'setups');
  async function run({ settings, steps = [], ...scenario }: Scenario = {}) {
    const done = await runScenario({
      repo,
      steps: [bash('cat deps/stamp'), ...steps],
      settings: {
        setup: SETUP,
        'setup-network': 'none',
        'cache-dir': dir,
        'allowed-commands': 'any',
        branch: `vibe/${crypto.randomUUID()}`,
        ...common,
        ...settings,
      },
      ...scenario,
    });
    const notices = done.events.flatMap((event) => (event.type === 'notice' ? [event.text] : []));
    const stamp = /^[0-9a-f-]{36}/.exec(done.results[0]?.content ?? '')?.[0];
    if (!stamp) throw new Error(`The agent saw no stamp: ${done.outcome.message}`);
    return { ...done, stamp, log: notices.filter((text) => text.startsWith('Setup cache')).join('\n') };
  }
  const entries = () => (existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []);
  return { repo, dir, folder, run, entries };
}

test.each(['podman', 'docker'])(
  'on %s, a second run gets what setup left, not what the agent made of it',
  async (engine) => {
    const setup = `${SETUP}; ln -s /bin/sh deps/sh; echo kept > ~/rc; printf 'echo ran' > deps/tool; chmod +x deps/tool
    mkdir ~/locked; echo x > ~/locked/"$(printf 'caf\\351')"; chmod 555 ~/locked`;
    const verify = 'test "$(cat ~/rc)" = kept && deps/sh deps/tool && test -x deps/tool && cat ~/locked/caf*';
    const { run, folder, entries } = project({ engine, setup, verify });

    const cold = await run({
      steps: [bash(`node -e "for (f of ['deps/stamp', '/vibe/home/rc']) fs.writeFileSync(f, '')"`)],
    });
    const warm = await run({ steps: [bash('echo new > new.txt')] });

    expect(cold.results[1]?.isError).toBe(false);
    expect(cold.log).toMatch(/miss: this repository has no entry yet.\nSetup cache saved/);
    expect(warm.log).toMatch(/^Setup cache hit[^\n]*$/);
    expect(warm.stamp).toBe(cold.stamp);
    expect(warm.outcome.conclusion).toBe('success');
    expect(warm.report?.verification.checks).toMatchObject([{ passed: true }]);
    expect(warm.changed()).toBe('A\tnew.txt');
    expect(warm.scratchLeft()).toEqual([]);
    expect([folder, ...entries()].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  },
);

test('a new commit, tag or image under the same name is a miss that names its cause', async () => {
  const image = `localhost/vibe-cache-test:${crypto.randomUUID()}`;
  const { run, repo } = project({ image });
  const container = (await execa('podman', ['create', '--network=none', testImage, 'true'])).stdout;
  await execa('podman', ['tag', testImage, image]);
  try {
    const runs = [await run()];
    commitFiles(repo, {});
    runs.push(await run());
    git(repo, 'tag', 'v2');
    runs.push(await run());
    await execa('podman', ['commit', '--quiet', container, image]);
    runs.push(await run());

    expect(runs.slice(1).map(({ log }) => /miss: (.*) changed/.exec(log)?.[1])).toEqual([
      'the commit',
      'the tags or history',
      'the image',
    ]);
    expect(new Set(runs.map(({ stamp }) => stamp)).size).toBe(4);
  } finally {
    await execa('podman', ['rm', container]);
    await execa('podman', ['rmi', image]);
  }
});

test('a damaged entry is a miss, and is replaced', async () => {
  const { run, entries } = project();
  const first = await run();
  const [entry = ''] = entries();
  const bytes = readFileSync(entry);
  bytes.write('X', bytes.indexOf(first.stamp));
  writeFileSync(entry, bytes);

  const [second, third] = [await run(), await run()];

  expect(second.log).toContain('it is damaged');
  expect(second.stamp).not.toBe(first.stamp);
  expect(third.stamp).toBe(second.stamp);
});

test('an expired entry is a miss', async () => {
  const { run, entries } = project();
  const first = await run();
  const [entry = ''] = entries();
  const aged = readFileSync(entry, 'latin1').replace(/(?<="writtenAt":)\d+/, String(Date.now() - 25 * 3_600_000));
  writeFileSync(entry, aged, 'latin1');

  const second = await run();

  expect(second.log).toContain('the entry has expired');
  expect(second.stamp).not.toBe(first.stamp);
});

test('two runs at once leave one whole entry', async () => {
  const { run, entries } = project();
  const both = await Promise.all([run(), run()]);
  expect(entries()).toHaveLength(1);
  expect(both.map(({ stamp }) => stamp)).toContain((await run()).stamp);
});

test('a setup on another commit than the trusted one writes nothing', async () => {
  const { run, repo, entries } = project();
  const trustedCommit = git(repo, 'rev-parse', 'HEAD');
  commitFiles(repo, { 'unreviewed.txt': '' });
  expect((await run({ task: { trustedCommit } })).log).toContain('not saved: setup ran on a commit other than');
  expect(entries()).toEqual([]);
});

test("one repository never gets another's entry, even for the same commit", async () => {
  const { run } = project();
  const one = await run({ cache: { repositoryId: '1' } });
  expect((await run({ cache: { repositoryId: '2' } })).stamp).not.toBe(one.stamp);
  expect((await run({ cache: { repositoryId: '1' } })).stamp).toBe(one.stamp);
});

test('no secret is stored, and a folder that others can read gets no setup that had one', async () => {
  const secret = 'registry-token-8f3a1c9e7b';
  const { run, entries } = project({ setup: `${SETUP}; echo $TOKEN > ~/.npmrc`, 'setup-secrets': `TOKEN=${secret}` });

  expect((await run({ cache: { shared: true } })).log).toContain('off: setup uses setup-secrets');
  expect(entries()).toEqual([]);

  await run();
  expect(entries().map((entry) => readFileSync(entry).includes(secret))).toEqual([false]);
});

test('the cache is off where an agent or another user could write to it, or where it cannot be made', async () => {
  const { run, repo, dir, folder, entries } = project();
  const logWith = async (settings: Record<string, unknown>) => (await run({ settings })).log;
  mkdirSync(dir);
  symlinkSync(dir, join(repo, 'out'));
  symlinkSync(repo, join(dir, 'in'));

  expect(await logWith({ runner: 'host' })).toContain('off: with runner: host');
  expect(await logWith({ mounts: `${dir}:/data:rw` })).toContain('off: the mount of');
  expect(await logWith({ 'cache-dir': join(repo, 'out') })).toContain('is inside the checkout');
  expect(await logWith({ 'cache-dir': join(dir, 'in') })).toContain('is inside the checkout');
  writeFileSync(join(dir, 'file'), '');
  expect(await logWith({ 'cache-dir': join(dir, 'file') })).toContain('off: ENOTDIR');
  mkdirSync(folder);
  chmodSync(folder, 0o777);
  expect(await logWith({})).toContain('another user can write to it');
  expect(entries()).toEqual([]);
  expect(existsSync(join(repo, 'setups'))).toBe(false);
});

test("a submodule's files are not in the entry, and edits in its checkout do not count", async () => {
  const { run, repo, entries } = project();
  const library = createRepository({ 'lib.txt': 'private-source\n' });
  git(repo, '-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', library, 'vendor/lib');
  commitFiles(repo, {});
  const cold = await run();
  expect(entries().map((entry) => readFileSync(entry).includes('private-source'))).toEqual([false]);

  const warm = await run({ steps: [bash('cat vendor/lib/lib.txt')] });
  expect(warm.stamp).toBe(cold.stamp);
  expect(warm.results[1]?.content).toContain('private-source');

  writeFiles(repo, { 'vendor/lib/lib.txt': 'edited\n' });
  expect((await run()).stamp).toBe(cold.stamp);
  const building = await run({ settings: { setup: `${SETUP}; touch vendor/lib/built` } });
  expect(building.log).toContain('not saved: setup wrote in the submodule vendor/lib');
});

test("the command line uses the user's cache folder unless told otherwise", async () => {
  const [repo, home] = [createRepository(), temporaryFolder()];
  writeFiles(home, { 'replies.json': JSON.stringify([{ text: 'Done.' }]) });
  const flags = ['--provider=script', `--model=${home}/replies.json`, '--engine=podman', `--image=${testImage}`];
  const args = ['run', 'Look', ...flags, `--setup=${SETUP}`, '--setup-network=none', '--verify=none'];
  const env = { ...engineEnv(), TMPDIR: temporaryFolder(), XDG_CACHE_HOME: home };
  const cli = async (...more: string[]) =>
    (
      await execa('node', [join(projectRoot, 'src/cli/main.ts'), ...args, ...more], {
        cwd: repo,
        env,
        extendEnv: false,
      })
    ).stderr;

  expect(await cli()).toContain('Setup cache saved');
  expect(readdirSync(join(home, 'vibe-runner/setups'))).toHaveLength(1);
  expect(await cli()).toContain('Setup cache hit');
  expect(await cli('--cache-dir=none')).toContain('Running setup');
});
