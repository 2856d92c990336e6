// The committed dist/cli.js, as a user runs it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { bootstrapped, engineEnv, projectRoot, testImage } from '../support/machine.ts';
import { PROVIDERS, startModelServer } from '../support/model-server.ts';
import { createRepository, git, temporaryFolder } from '../support/repository.ts';

const tmp = () => temporaryFolder();
const cli = (args: string[], { env = {}, node = process.execPath, ...options } = {}) =>
  execa(node, [join(projectRoot, 'dist/cli.js'), ...args], {
    reject: false,
    extendEnv: false,
    env: { ...engineEnv(), TMPDIR: tmp(), ...env },
    ...options,
  });

const WRITE = { tool_calls: [{ name: 'write_file', input: { path: 'new.txt', content: 'new\n' } }] };

test('run leaves a branch and a Proposal, touches nothing of the checkout, and merge takes it', async () => {
  const repo = createRepository({ '.vibe/config.toml': 'commit_message = "chore: {title}"\n' }, 'my repo, really');
  const loud = {
    text: 'Looking\u001b[2J\u001b]0;title\u0007',
    tool_calls: [{ name: 'bash', input: { command: 'sudo -V' } }],
  };
  const server = await startModelServer({ replies: [loud, WRITE, 'Added it.'] });
  const env = { ANTHROPIC_API_KEY: server.apiKey, ANTHROPIC_BASE_URL: server.baseUrl };
  const run = await cli(['run', '--draft', 'Add a file', '--json', '--Max_Turns=9', '--image', testImage], {
    cwd: repo,
    env,
  }).finally(() => server.close());

  const outputs = JSON.parse(run.stdout);
  expect(outputs).toMatchObject({
    conclusion: 'success',
    branch: 'vibe/add-a-file',
    'config-guard': 'clean',
    'final-message': 'Added it.',
  });
  expect(Number(outputs['cost-usd'])).toBeGreaterThan(0);
  expect(run.stderr).toMatch(/Looking\n\s+bash {2}sudo -V\n\s+✗ Denied by rule/);
  expect(readdirSync(outputs['output-dir']).sort()).toEqual([
    'changes.bundle',
    'report.json',
    'report.md',
    'transcript.jsonl',
  ]);
  expect([
    git(repo, 'status', '--porcelain', '--branch'),
    git(repo, 'log', '--format=%s', 'main..vibe/add-a-file'),
  ]).toEqual(['## main', 'chore: Add a file']);

  expect(await cli(['merge', 'vibe/add-a-file', '--repo', repo])).toMatchObject({ exitCode: 0 });
  expect(readFileSync(join(repo, 'new.txt'), 'utf8')).toBe('new\n');
});

test.each(['anthropic', 'responses', 'chat'] as const)('the %s API works on Node 20', async (api) => {
  const server = await startModelServer({ api, replies: [WRITE, 'Done.'] });
  const flags = [
    '--provider',
    PROVIDERS[api],
    '--model',
    'some-model',
    '--base-url',
    server.baseUrl,
    '--api-key-env',
    'KEY',
    '--runner',
    'host',
  ];
  const run = await cli(['run', 'Add', ...flags], {
    cwd: createRepository(),
    env: { KEY: server.apiKey },
    node: bootstrapped('VIBE_NODE20'),
  });
  await server.close();
  expect(run).toMatchObject({ exitCode: 0, stdout: expect.stringMatching(/^success:[^]*vibe-runner merge vibe\/add/) });
  expect(run.stdout).toContain(api === 'chat' ? 'cost unknown' : 'at an assumed price');
});

const key = { ANTHROPIC_API_KEY: 'not-a-real-key', ANTHROPIC_BASE_URL: 'http://127.0.0.1:1' };

test.each([
  ['a missing key', [], {}, 2, /ANTHROPIC_API_KEY/],
  ['an unknown setting', ['--max-truns', '3'], key, 2, /Did you mean --max-turns/],
  ['a bad value', ['--max-turns', 'many'], key, 2, /--max-turns must be a whole number/],
  ['a bad branch', ['--branch', 'a..b'], key, 2, /not a valid branch name/],
  ['a missing extra path', ['--extra-read-paths', '/nonexistent'], key, 2, /extra-read-paths names \/nonexistent/],
  ['a shared network', ['--network', 'host'], key, 2, /network is host/],
  [
    'an absent engine',
    ['--engine', 'docker'],
    { ...key, DOCKER_HOST: 'unix:///nonexistent/docker.sock' },
    1,
    /No container engine answered.*Install/,
  ],
  [
    'a missing image',
    ['--engine', 'podman', '--image', '127.0.0.1:1/absent'],
    key,
    1,
    /could not be pulled.*Set image/,
  ],
  ['a folder that is no repository', ['--repo', '/'], key, 1, /is not a git repository/],
])('%s gives its cause and cure, and leaves nothing', async (_, flags, env, exitCode, message) => {
  const [repo, TMPDIR] = [createRepository(), tmp()];
  const before = readdirSync(join(repo, '.git')).sort();
  const run = await cli(['run', 'Do it', '--image', testImage, ...flags], { cwd: repo, env: { ...env, TMPDIR } });
  expect(run).toMatchObject({ exitCode, stdout: '', stderr: expect.stringMatching(message) });
  expect(run.stderr).not.toMatch(/\n\s+at /);
  expect([readdirSync(TMPDIR), git(repo, 'branch'), readdirSync(join(repo, '.git')).sort()]).toEqual([
    [],
    '* main',
    before,
  ]);
});

test("policy check judges with the repository's own allowlist, and runs nothing", async () => {
  const cwd = createRepository({ 'go.mod': 'module m\n' });
  const lines = [
    { command: 'go test ./...' },
    { command: 'cargo test' },
    { command: 'curl x', 'allowed-commands': ['any'], 'allow-network': true },
  ];
  const [allowed, denied, batch] = await Promise.all([
    cli(['policy', 'check', 'touch made'], { cwd }),
    cli(['policy', 'check', 'rm -rf /'], { cwd }),
    cli(['policy', 'check', '--jsonl'], { cwd, input: lines.map((line) => JSON.stringify(line)).join('\n') }),
  ]);
  expect([allowed.exitCode, denied.exitCode, git(cwd, 'status', '--porcelain')]).toEqual([0, 1, '']);
  expect(batch.stdout.split('\n').map((line) => JSON.parse(line).rule)).toEqual([null, 'allowlist', null]);
});
