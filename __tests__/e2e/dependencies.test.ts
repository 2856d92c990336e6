// Real npm, in real containers, against a package server on a network that leads nowhere else.
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { renderReport } from '../../src/report/markdown.ts';
import { judge, writes } from '../support/evidence-rig.ts';
import { testImage } from '../support/machine.ts';
import { addNpmPackage, npmrc } from '../support/package-servers/registries.ts';
import { type PackageServer, startPackageServer } from '../support/package-servers/server.ts';
import { createRepository, git, temporaryFolder } from '../support/repository.ts';
import { bash, BRANCH, call, say, type Scenario, write } from '../support/run-rig.ts';

const TEST = `require('node:test')('greets', () => require('node:assert').equal(require('../app.js'), 'Hello, you'));\n`;
const OLD_CALL = "module.exports = require('@private/greet')('you');\n";
const NEW_CALL = "module.exports = require('@private/greet').greet('you');\n";
const RAISE = call('install_package', { name: '@private/greet', version: '2.0.0' });

let server: PackageServer;
let files: Record<string, string>;

beforeAll(async () => {
  server = await startPackageServer();
  const scripts = { postinstall: 'echo ran > script-ran' };
  await addNpmPackage(server, 'hello', { 'index.js': "module.exports = 'Hello';" }, { scripts });
  const program = { 'index.js': "#!/usr/bin/env node\nconsole.log('Extra ran');" };
  await addNpmPackage(server, 'extra', program, { bin: { extra: 'index.js' } });
  await addNpmPackage(server, '@private/greet', { 'index.js': "module.exports = (who) => 'Hello, ' + who;" });
  const manifest = { name: 'app', scripts: { test: 'node --test' }, dependencies: { '@private/greet': '^1.0.0' } };
  const sources = {
    '.npmrc': npmrc(server),
    'package.json': `${JSON.stringify(manifest, null, 2)}\n`,
    'app.js': OLD_CALL,
    'test/app.test.js': TEST,
  };
  const lock = `NPM_TOKEN=${server.token} npm install --package-lock-only --no-audit --no-update-notifier`;
  const locked = await server.lock(testImage, sources, lock, 'package-lock.json');
  files = { ...sources, 'package-lock.json': String(locked['package-lock.json']) };
  const second = { 'index.js': "exports.greet = (who) => require('hello') + ', ' + who;" };
  await addNpmPackage(server, '@private/greet', second, { version: '2.0.0', dependencies: { hello: '1' } });
});
afterAll(() => server.stop());

function run({ settings, ...scenario }: Scenario) {
  const own = { runner: 'container', setup: 'auto', verify: 'auto', 'dependency-changes': 'install' };
  const access = { 'setup-network': server.network, 'setup-secrets': ['NPM_TOKEN'] };
  return judge({ files, env: { NPM_TOKEN: server.token }, ...scenario, settings: { ...own, ...access, ...settings } });
}

test('a raised dependency breaks a test, the check fails against the new version, and the repair passes', async () => {
  const [repo, cacheDir] = [createRepository(files), temporaryFolder()];
  const settings = { 'cache-dir': cacheDir };
  const usesNew = `require('node:test')('is new', () => require('node:assert').ok(require('@private/greet').greet));\n`;
  const { verdicts, events, results, report, prompts, show, changed } = await run({
    repo,
    settings,
    steps: [
      RAISE,
      bash(
        `ls /sys/class/net node_modules/hello; grep -rl pkgtoken /vibe/home /workspace; node -p "require('@private/greet')"`,
      ),
      say('Subject: Raise greet to 2\nRaised it.'),
      writes({ 'app.js': NEW_CALL, 'test/new.test.js': usesNew }),
      say('Raised it, and changed the call.'),
    ],
  });

  // The proof shows that the base ran with the old version.
  expect(verdicts).toEqual(['success', 'passed', 'proven']);
  expect(events.flatMap((event) => (event.type === 'check' ? event.passed : []))).toEqual([true, false, true]);
  expect(prompts[1]).toContain('is not a function');
  expect(results[1]?.content).toBe(
    '/sys/class/net:\nlo\n\nnode_modules/hello:\nindex.js\npackage.json\n{ greet: [Function (anonymous)] }\nExit code: 0',
  );
  expect(changed()).toBe('M\tapp.js\nM\tpackage-lock.json\nM\tpackage.json\nA\ttest/new.test.js');
  expect(JSON.parse(show('package.json')).dependencies).toEqual({ '@private/greet': '^2.0.0' });
  expect(JSON.parse(show('package-lock.json')).packages['node_modules/@private/greet'].version).toBe('2.0.0');
  expect(report.changes).toMatchObject({ leftOut: [], ignored: [] });
  expect(git(repo, 'log', '-1', '--format=%s', BRANCH)).toBe('Raise greet to 2');
  const description = renderReport(report, { triggerPhrase: '/vibe' });
  expect(description).toContain('- `@private/greet` `1.0.0` → `2.0.0` (npm, `package.json`)');
  expect(description).toContain('- `hello` `1.0.0`, new');
  expect(description).toContain('- `@private/greet@2.0.0`');

  const next = await run({
    repo,
    settings: { ...settings, branch: 'vibe/next', verify: 'none' },
    steps: [bash('ls node_modules')],
  });
  expect(JSON.stringify(next.events)).toContain('Setup cache hit');
  expect(next.results[0]?.content).toBe('@private\nExit code: 0');
});

test('the installer sees nothing that the agent wrote, follows none of its links, and keeps its edits', async () => {
  const outside = join(temporaryFolder(), 'outside');
  mkdirSync(outside);
  const { verdicts, results, show, report } = await run({
    steps: [
      write('.npmrc', 'registry=http://127.0.0.1:1/\n'),
      call('edit_file', {
        path: 'package.json',
        old_string: '"name": "app",',
        new_string: '"name": "app",\n  "private": true,',
      }),
      bash(`mv node_modules /tmp/old && ln -s ${outside} node_modules && ln -s ${outside} ~/.local`),
      call('install_package', { name: 'absent' }),
      bash('PATH=node_modules/.bin:$PATH extra'),
      call('install_package', { name: 'extra', dev: true }),
      bash('git checkout -q .npmrc && PATH=node_modules/.bin:$PATH extra'),
    ],
  });

  expect(results.map(({ isError }) => isError)).toEqual([false, false, false, true, true, false, false]);
  // The package's program is allowed once it is installed.
  expect([results[4]?.metadata?.rule, results[6]?.content]).toEqual(['allowlist', 'Extra ran\nExit code: 0']);
  expect(results[3]?.content).toContain('404');
  expect(readdirSync(outside)).toEqual([]);
  expect(JSON.parse(show('package.json'))).toMatchObject({ private: true, devDependencies: { extra: '^1.0.0' } });
  expect(verdicts.slice(0, 2)).toEqual(['success', 'passed']);
  expect(report.dependencies?.requests).toEqual([
    { name: 'absent', installed: false },
    { name: 'extra', dev: true, installed: true },
  ]);
});

test('an installation that the agent takes back is neither checked nor replayed', async () => {
  const undo = bash('git checkout package.json package-lock.json');
  const { verdicts, report, show } = await run({ steps: [RAISE, undo, call('install_package', { name: 'extra' })] });
  expect(verdicts.slice(0, 2)).toEqual(['success', 'passed']);
  expect(report.dependencies?.projects[0]?.packages).toEqual([
    { name: 'extra', from: [], to: ['1.0.0'], requested: true },
  ]);
  expect(show('package-lock.json')).not.toContain('2.0.0');

  const undone = await run({ steps: [RAISE, undo, write('notes.md', 'Not raised.\n')] });
  expect(undone.verdicts.slice(0, 2)).toEqual(['success', 'passed']);
  expect(renderReport(undone.report, { triggerPhrase: '/vibe' })).toContain(
    'No installed package is part of this change.',
  );
});

test('a version that was changed by hand goes back to the agent, and a lockfile that it took back is never a pass', async () => {
  const { verdicts, prompts, report } = await run({
    steps: [
      call('edit_file', { path: 'package.json', old_string: '^1.0.0', new_string: '^2.0.0' }),
      say('Raised it.'),
      RAISE,
      write('app.js', NEW_CALL),
      bash(`git checkout main -- package-lock.json || git checkout HEAD~1 -- package-lock.json`),
    ],
  });
  expect(prompts[1]).toContain('Call install_package');
  expect(verdicts.slice(0, 2)).toEqual(['incomplete', 'none']);
  expect(report.verification.notVerified).toEqual([{ path: 'package-lock.json', why: 'not-installed' }]);
});
