// What a workflow states, through a whole run in real containers.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { withEntry } from '../../src/environment/cache/entry.ts';
import { postgres, redis } from '../sandbox/service-specs.ts';
import { testImage } from '../support/machine.ts';
import { bash, runScenario, say, write } from '../support/run-rig.ts';
import { createRepository, git, temporaryFolder } from '../support/repository.ts';

const workflow = (job: string) => ({
  '.github/workflows/ci.yml': `on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n${job}`,
});
const steps = (...scripts: string[]) => `    steps:\n${scripts.map((run) => `      - run: ${run}\n`).join('')}`;
const script = (text: string) => `#!/bin/sh\nset -e\n${text}\n`;
const AUTO = { setup: 'auto', verify: 'auto' };

test('tests that need PostgreSQL, Redis, a variable and a migration pass offline, each time on new services', async () => {
  const query = 'psql "$DATABASE_URL" -Atc';
  const { outcome, results, requests, changed } = await runScenario({
    files: {
      ...workflow(`    services:
      db: { image: '${postgres.image}', env: { POSTGRES_PASSWORD: secret }, ports: ['15432:5432'] }
      cache: { image: '${redis.image}' }
    env: { DATABASE_URL: 'postgres://postgres:secret@localhost:15432/postgres' }
${steps('bash scripts/migrate.sh', 'bash scripts/test.sh')}`),
      'scripts/migrate.sh': script(`${query} 'create table rows (a int)'; date > migrated.txt`),
      'scripts/test.sh': script(`test "$(ls /sys/class/net)" = lo
test "$(${query} 'select count(*) from rows')" = 0
${query} 'insert into rows values (1)'
bash -c 'exec 3<>/dev/tcp/cache/6379; echo PING >&3; head -1 <&3' | grep PONG`),
    },
    settings: { ...AUTO, image: postgres.image, 'verify-baseline': 'require' },
    steps: [bash('bash scripts/test.sh'), write('a.txt', 'a')],
  });
  expect(results[0]?.content).toMatch(/PONG[^]*Exit code: 0/);
  expect([outcome.conclusion, changed()]).toEqual(['success', 'A\ta.txt']);
  expect(requests[0]?.system).toContain(`db (${postgres.image})`);
  expect(readFileSync(join(outcome.outputDir ?? '', 'report.md'), 'utf8')).toMatch(/\*\*Services:\*\* `db`.*`cache`/);
});

test('a service that does not start stops the run if a setting names it, and not if it was inferred', async () => {
  const files = workflow(`    services:\n      db: { image: '${postgres.image}' }\n${steps('make test')}`);
  const inferred = await runScenario({ files, steps: [write('a.txt', 'a')] });
  expect([inferred.outcome.conclusion, inferred.report?.sandbox?.services]).toEqual(['success', []]);
  expect(inferred.report?.sandbox?.notes?.join()).toMatch(/ci.yml:6: The run goes on without a service.*db/);

  const services = [{ image: postgres.image, env: { POSTGRES_PASSWORD: '' } }];
  const named = await runScenario({ settings: { services } });
  expect([named.outcome.conclusion, named.requests]).toEqual(['error', []]);
  expect(named.outcome.message).toContain('The end of its log');
});

test("prepare builds from the agent's source before each check, and its output is never committed", async () => {
  const { outcome, report, results, changed, requests } = await runScenario({
    files: { 'source.txt': 'old\n', 'generated.txt': 'stale\n', '.gitignore': 'version.txt\n' },
    settings: {
      prepare: 'grep -v broken source.txt > built.txt; cp source.txt generated.txt; echo 1 > version.txt',
      verify: 'grep new built.txt',
    },
    steps: [bash('cat built.txt'), write('source.txt', 'broken\n'), say('Done.'), write('source.txt', 'new\n')],
  });
  expect(results[0]?.content).toMatch(/^old/);
  expect(JSON.stringify(requests.at(-1)?.messages)).toMatch(/verify failed[^]*grep -v broken/);
  expect([outcome.conclusion, changed(), report?.changes.leftOut]).toEqual(['success', 'M\tsource.txt', []]);
});

test('a prepare that fails stops the run if it is a setting, and does not count if it was inferred', async () => {
  const named = await runScenario({ settings: { prepare: 'protoc a.proto' } });
  expect([named.outcome.conclusion, named.requests]).toEqual(['error', []]);
  expect(named.outcome.message).toContain('The program protoc is missing');

  const scripts = { build: 'protoc a.proto', test: 'true' };
  const files = { 'package.json': JSON.stringify({ scripts }), ...workflow(steps('npm run build', 'npm test')) };
  const { outcome, report } = await runScenario({ files, settings: AUTO, steps: [write('a.txt', 'a')] });
  expect([outcome.conclusion, report?.verification.checks.map(({ command }) => command)]).toEqual([
    'success',
    ['npm test'],
  ]);
  expect(report?.sandbox?.notes?.join()).toContain('fails before any change');
});

test("where the workflow's install fails, the manifest's commands run, from the cache too", async () => {
  const scripts = { test: 'test ! -e half && test ! -e ~/half', 'test:ci': 'false' };
  const files = {
    'package.json': JSON.stringify({ scripts }),
    'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages: { '': {} } }),
    'scripts/install.sh': script('touch half ~/half; false'),
    ...workflow(steps('sh scripts/install.sh', 'npm run test:ci')),
  };
  const settings = { ...AUTO, 'setup-network': 'none', 'cache-dir': temporaryFolder() };
  const cold = await runScenario({ files, settings, steps: [write('a.txt', 'a')] });
  const warm = await runScenario({
    repo: cold.repo,
    settings: { ...settings, branch: 'vibe/b' },
    steps: [write('b.txt', 'b')],
  });
  for (const { outcome, report } of [cold, warm]) {
    expect([outcome.conclusion, report?.verification.commands]).toEqual(['success', ['npm test']]);
    expect(report?.sandbox?.notes?.join()).toContain('The inferred setup failed');
  }
  const entries = join(settings['cache-dir'], 'setups');
  const [entry = ''] = readdirSync(entries);
  expect(await withEntry(join(entries, entry), ({ lifetimeMs }) => lifetimeMs)).toBe(24 * 60 * 60_000);
  expect(JSON.stringify(warm.events)).toContain('Setup cache hit');
});

test("where setup fails in the job's container, it starts afresh in the manifests' image, which is cached", async () => {
  const files = {
    'package.json': JSON.stringify({ scripts: { test: 'test -e installed' } }),
    'scripts/install.sh': script('mkdir installed "$HOME/installed"; node --version'),
    ...workflow(`    container: ${redis.image}\n${steps('sh scripts/install.sh', 'npm test')}`),
  };
  const settings = { ...AUTO, image: 'auto', 'setup-network': 'none', 'cache-dir': temporaryFolder() };
  const permitImage = (image: string) => (image === redis.image ? image : testImage);
  const cold = await runScenario({ files, settings, permitImage, steps: [write('a.txt', 'a')] });
  const warm = await runScenario({
    repo: cold.repo,
    settings: { ...settings, branch: 'vibe/b' },
    permitImage,
    steps: [write('b.txt', 'b')],
  });
  for (const { outcome, report } of [cold, warm]) {
    expect([outcome.conclusion, report?.verification.commands]).toEqual(['success', ['npm test']]);
    expect(report?.sandbox?.notes).toEqual([expect.stringMatching(/without the image .*redis.*node: not found/)]);
  }
  expect(JSON.stringify(warm.events)).toContain('Setup cache hit');
});

test.each([
  ['cannot run', 'no-such-runner', 'npm test', 'success'],
  ['runs, and one test needs a network', 'echo 41 passed, 1 failed: EAI_AGAIN; false', 'npm run test:ci', 'incomplete'],
  ['runs and fails', 'false', 'npm run test:ci', 'incomplete'],
])("where the workflow's test command %s", async (_, command, used, conclusion) => {
  const scripts = { test: 'true', 'test:ci': command };
  const files = { 'package.json': JSON.stringify({ scripts }), ...workflow(steps('npm run test:ci')) };
  const { outcome, report } = await runScenario({
    files,
    settings: { ...AUTO, 'max-turns': 2 },
    steps: [write('a.txt', 'a')],
  });
  expect([outcome.conclusion, report?.verification.commands]).toEqual([conclusion, [used]]);
});

test('a check that cannot run does not take the others with it, on continued work either', async () => {
  const scripts = { build: 'protoc a', test: 'true', 'test:api': 'test ! -e bad', 'test:ci': 'no-such-runner' };
  const job = steps('npm run build', 'npm run test:api', 'npm run test:ci');
  const files = { 'package.json': JSON.stringify({ scripts }), ...workflow(job) };
  const settings = { ...AUTO, runner: 'host', 'max-turns': 2 };
  const first = await runScenario({ files, settings, steps: [write('a.txt', 'a')] });
  const second = await runScenario({ repo: first.repo, settings, steps: [write('bad', '')] });
  expect([first.outcome.conclusion, second.outcome.conclusion]).toEqual(['success', 'incomplete']);
  expect(second.report?.verification.checks).toMatchObject([
    { command: 'npm run test:api', passed: false },
    { command: 'npm test', passed: true },
  ]);
});

test("a test step's variable does not reach setup, and the agent can add to a folder that prepare made", async () => {
  const job = `${steps('mkdir config', 'touch config/test.env', 'make test')}        env: { NODE_ENV: production }\n`;
  const { outcome, changed } = await runScenario({
    files: { ...workflow(job), 'config.txt': '' },
    settings: {
      runner: 'host',
      setup: 'test -z "$NODE_ENV"',
      verify: 'test "$NODE_ENV" = production -a -e config/test.env',
    },
    steps: [write('config/defaults.json', '{}')],
  });
  expect([outcome.conclusion, changed()]).toEqual(['success', 'A\tconfig/defaults.json']);
});

test("a further project's build that fails before any change is no check", async () => {
  const files = {
    'package.json': JSON.stringify({ scripts: { test: 'true' } }),
    'index.js': '',
    'mail/package.json': JSON.stringify({ scripts: { build: 'false' } }),
  };
  const { outcome, report } = await runScenario({
    files,
    settings: { ...AUTO, runner: 'host' },
    steps: [write('a', '')],
  });
  expect([outcome.conclusion, report?.verification.commands]).toEqual(['success', ['npm test']]);
  expect(report?.sandbox?.notes?.join()).toContain('`cd mail && npm run build` fails before any change');
});

test('a local run in a shallow clone has the history and the tags of its origin', async () => {
  const [origin, repo] = [createRepository(), join(temporaryFolder(), 'clone')];
  git(origin, 'tag', 'v1.2.3');
  git(origin, 'commit', '--allow-empty', '-m', 'Later');
  git(origin, 'clone', '--depth=1', `file://${origin}`, repo);
  const { results } = await runScenario({ repo, settings: { runner: 'host' }, steps: [bash('git describe --tags')] });
  expect(results[0]?.content).toMatch(/^v1\.2\.3-1-g/);
  expect(git(repo, 'rev-list', '--count', 'HEAD')).toBe('1');
});
