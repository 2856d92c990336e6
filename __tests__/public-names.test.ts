// The names that the docs of a release have shown. Each keeps working, so these lists only grow. They are written out
// because a list that was derived from the source would follow a rename.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { parse } from 'yaml';
import { runCli } from '../src/cli/program.ts';
import * as library from '../src/index.ts';
import { startEventSource } from './support/event-rig.ts';
import { projectRoot, testImage } from './support/machine.ts';
import { createRepository, temporaryFolder, writeFiles } from './support/repository.ts';
import { SECRETS, type SpawnedService, spawnService } from './support/service-rig.ts';

type Samples = Record<string, string | number | boolean | string[]>;

/** Settings that `.vibe/config.toml` may hold, each with a valid value. */
const REPOSITORY_SETTINGS: Samples = {
  prompt: 'Tidy up',
  'prompt-file': 'prompt.md',
  label: 'vibe',
  'trigger-phrase': '/vibe',
  'max-runs-per-day': 20,
  base: 'main',
  branch: 'vibe/task',
  model: 'some-model',
  effort: 'low',
  'context-window': 32_768,
  'max-turns': 100,
  'max-cost-usd': 5,
  'max-tokens': 10_000_000,
  'timeout-minutes': 30,
  'allowed-commands': ['auto'],
  'blocked-commands': ['make'],
  'command-timeout-secs': 120,
  'read-only': false,
  image: testImage,
  'reuse-container': true,
  setup: 'none',
  'setup-timeout-minutes': 20,
  verify: 'none',
  'verify-baseline': 'warn',
  'verify-timeout-minutes': 20,
  review: false,
  draft: false,
  labels: ['bot'],
  reviewers: ['acme/team'],
  'sign-commits': false,
  'pr-title': '{title} {number} {branch}',
  'commit-message': '{title}',
};

const OPERATOR_SETTINGS: Samples = {
  'allow-users': ['someone'],
  'allow-bots': ['some-bot'],
  provider: 'openai-compatible',
  'api-key': 'not-a-real-key',
  'api-key-env': 'MY_KEY',
  'base-url': 'http://127.0.0.1:1/v1',
  price: '3, 15',
  'allow-network': false,
  network: 'none',
  'protected-files': ['.github/**'],
  runner: 'container',
  engine: 'podman',
  cpus: 1,
  memory: '4g',
  'pids-limit': 1024,
  'tmp-size': '1g',
  user: '1000:1000',
  mounts: ['/srv/data:/data'],
  env: ['NAME=value'],
  'extra-read-paths': ['/srv/data'],
  plugins: ['node plugin.mjs'],
  'setup-network': 'none',
  'setup-secrets': ['NAME=some-value'],
  'config-guard': 'block',
  'github-token': 'not-a-real-token',
  mode: 'all',
  'output-dir': 'proposal',
};

const SERVICE_OPTIONS: Samples = {
  port: 0,
  host: '127.0.0.1',
  'public-url': 'https://vibe.example.test',
  'data-dir': 'data',
  'database-url': 'postgres://127.0.0.1:1/vibe',
  role: 'all',
  concurrency: 4,
  'repository-concurrency': 2,
  'daily-cost-usd': 100,
  repositories: ['acme/*'],
  images: ['auto'],
  models: ['claude-*'],
  'retention-days': 30,
  'drain-secs': 600,
};

const SCHEDULE_TABLE = '[[schedules]]\nname = "dead code"\ncron = "0 3 * * 1"\nprompt = "Remove it."\n';
const PLUGIN_TABLE = '[[plugins]]\nname = "tracker"\ncommand = "tracker"\nargs = ["--read-only"]\nenv = ["PATH"]\n';

const INPUTS = [...Object.keys({ ...REPOSITORY_SETTINGS, ...OPERATOR_SETTINGS }), 'config'];

const OUTPUTS = [
  'conclusion',
  'pull-request-number',
  'pull-request-url',
  'pull-request-operation',
  'branch',
  'config-guard',
  'cost-usd',
  'output-dir',
  'final-message',
];

const COMMANDS: Record<string, string[]> = {
  demo: ['live', ...INPUTS],
  run: ['publish', 'json', 'repo', ...INPUTS],
  publish: ['repository', 'json', ...INPUTS],
  merge: ['repo'],
  'guard diff': ['repo'],
  'guard accept': ['repo'],
  'policy check': ['jsonl', 'repo', ...INPUTS],
  init: ['repo', ...INPUTS],
  doctor: ['run', 'repo', ...INPUTS],
  serve: [...Object.keys(SERVICE_OPTIONS), ...INPUTS],
};

/** Each route, its status for a run that succeeded, and a part of its answer. */
const ROUTES: [string, number, string][] = [
  ['POST /webhook', 401, ''],
  ['GET /healthz', 200, ''],
  ['GET /metrics', 200, 'vibe_runs_total'],
  ['GET /', 200, 'Add notes'],
  ['GET /runs/ID', 200, 'Add notes'],
  ['GET /runs/ID/diff', 200, '+++ b/notes.md'],
  ['GET /api/runs?repository=acme/widgets&status=success&limit=1', 200, 'Add notes'],
  ['GET /api/runs/ID', 200, 'Add notes'],
  ['GET /api/runs/ID/events?after=0', 200, 'notes.md'],
  ['POST /api/runs/ID/cancel', 409, '"error"'],
  ['POST /api/runs/ID/retry', 409, '"error"'],
  ['POST /api/runs/ID/accept', 409, '"error"'],
];

const RUN_FIELDS = [
  'id',
  'repository',
  'title',
  'trigger',
  'status',
  'message',
  'costUsd',
  'pullRequest.number',
  'pullRequest.url',
  'createdAt',
  'finishedAt',
];

const METRICS = [
  'vibe_runs_open',
  'vibe_queue_oldest_seconds',
  'vibe_deliveries_total',
  'vibe_delivery_seconds',
  'vibe_runs_total',
  'vibe_attempt_seconds',
  'vibe_cost_usd_total',
  'vibe_runs_recovered_total',
];

const LIBRARY_VALUES = ['runTask', 'publishProposal', 'judgeCommand', 'VibeError'];
const LIBRARY_TYPES = ['Outcome', 'Verdict', 'Hook', 'ModelProvider', 'CommandRunner', 'WorkspaceProvider'];

const missing = (wanted: readonly string[], present: readonly unknown[]) =>
  wanted.filter((name) => !present.includes(name));

const toml = (samples: Samples) =>
  Object.entries(samples)
    .map(([name, value]) => `${name} = ${JSON.stringify(value)}\n`)
    .join('');

async function cli(args: string[], cwd = temporaryFolder()) {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const { signal } = new AbortController();
  const status = await runCli(args, { cwd, env: { PATH: process.env.PATH }, stdout, stderr, signal });
  const [output, errors] = await Promise.all(
    [stdout, stderr].map(async (each) => (await each.end().toArray()).join('')),
  );
  return { status, output: output ?? '', errors };
}

test('the Action has its inputs and outputs', () => {
  const { inputs, outputs } = parse(readFileSync(join(projectRoot, 'action.yml'), 'utf8'));
  expect([missing(INPUTS, Object.keys(inputs)), missing(OUTPUTS, Object.keys(outputs))]).toEqual([[], []]);
});

describe('the command line', () => {
  test.each(Object.entries(COMMANDS))('%s exists, with its flags', async (command, flags) => {
    const { output } = await cli([...command.split(' '), '--help']);
    expect(output).toContain(`Usage: vibe-runner ${command} `);
    const shown = Array.from(output.matchAll(/^ {2}(?:-\w, )?--([\w-]+)/gm), ([, name]) => name);
    expect(missing(flags, shown)).toEqual([]);
  });

  test('--json prints every output', async () => {
    const { output } = await cli(['publish', 'absent', '--repository', 'acme/widgets', '--json']);
    expect(missing(OUTPUTS, Object.keys(JSON.parse(output)))).toEqual([]);
  });
});

describe('config files', () => {
  const CHECK = ['policy', 'check', 'ls'];
  const asOperator = (command: string[], text: string) => {
    const folder = createRepository();
    writeFiles(folder, { 'operator.toml': text });
    return cli([...command, '--config', 'operator.toml'], folder);
  };

  // With no webhook secret, `serve` stops once it has read its options.
  test.each([
    [
      "a repository's file",
      (first: string) =>
        cli(CHECK, createRepository({ '.vibe/config.toml': first + toml(REPOSITORY_SETTINGS) + SCHEDULE_TABLE })),
      { status: 0 },
    ],
    [
      "an operator's file",
      (first: string) => asOperator(CHECK, first + toml({ ...REPOSITORY_SETTINGS, ...OPERATOR_SETTINGS })),
      { status: 0 },
    ],
    ["an operator's file of plugin tables", (first: string) => asOperator(CHECK, first + PLUGIN_TABLE), { status: 0 }],
    [
      "the service's file",
      (first: string) => asOperator(['serve'], first + toml(SERVICE_OPTIONS)),
      { errors: expect.stringContaining('VIBE_WEBHOOK_SECRET') },
    ],
  ])('%s takes its keys, and refuses an unknown one', async (_, read, accepted) => {
    expect(await read('')).toMatchObject(accepted);
    expect(await read('no-such-key = 1\n')).toMatchObject({
      status: 2,
      errors: expect.stringContaining('no-such-key'),
    });
  });
});

describe('the service', () => {
  let github: Awaited<ReturnType<typeof startEventSource>>;
  let service: SpawnedService;
  let id: string;

  beforeAll(async () => {
    const folder = temporaryFolder();
    const write = { tool_calls: [{ name: 'write_file', input: { path: 'notes.md', content: 'Notes\n' } }] };
    writeFiles(folder, { 'replies.json': JSON.stringify([write, 'Done.']) });
    const settings = ['--provider', 'script', '--model', join(folder, 'replies.json'), '--runner', 'host'];
    github = await startEventSource();
    service = await spawnService(['--data-dir', join(folder, 'data'), ...settings], github.env);
    id = (await service.deliver(github.labelled(github.addIssue({ title: 'Add notes' })))).run;
    await service.ended(id);
  });
  afterAll(async () => {
    await service?.kill('SIGTERM');
    await github.close();
  });

  test.each(ROUTES)('%s answers %i', async (route, status, part) => {
    const [method, path] = route.replace('ID', id).split(' ');
    const headers = { authorization: `Bearer ${SECRETS.VIBE_ADMIN_TOKEN}` };
    const response = await fetch(`${service.url}${path}`, { method, headers });
    expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(part)]);
  });

  test.each([
    ['/api/runs', ['next', ...RUN_FIELDS.map((field) => `runs.0.${field}`)]],
    ['/api/runs/ID', [...RUN_FIELDS, 'report', 'diff', 'can.cancel', 'can.retry', 'can.accept']],
    ['/api/runs/ID/events', ['status', 'after', 'events.0.seq', 'events.0.at', 'events.0.event']],
  ])('%s has its fields', async (path, fields) => {
    const answer = await service.admin(path.replace('ID', id));
    for (const field of fields) expect(answer).toHaveProperty(field);
  });

  test('/metrics has its metrics', async () => {
    const metrics: string = await service.admin('/metrics');
    const declared = Array.from(metrics.matchAll(/^# TYPE (\w+)/gm), ([, name]) => name);
    expect(missing(METRICS, declared)).toEqual([]);
  });
});

describe('the library', () => {
  test('exports its values', () => {
    expect(missing(LIBRARY_VALUES, Object.keys(library))).toEqual([]);
  });

  // Jest strips types without checking them, so the compiler is asked.
  test('exports its types', async () => {
    const cwd = temporaryFolder();
    const compilerOptions = { typeRoots: [join(projectRoot, 'node_modules/@types')] };
    const config = { extends: join(projectRoot, 'tsconfig.json'), compilerOptions, include: ['names.mts'] };
    writeFiles(cwd, {
      'tsconfig.json': JSON.stringify(config),
      'names.mts': `export type { ${LIBRARY_TYPES.join(', ')} } from 'vibe-runner';\n`,
    });
    const compiled = await execa(join(projectRoot, 'node_modules/.bin/tsc'), { cwd, all: true, reject: false });
    expect(compiled).toMatchObject({ all: '', exitCode: 0 });
  });
});
