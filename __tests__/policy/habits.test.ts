import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { type Layer, resolveSettings } from '../../src/core/settings/layers.ts';
import { USUAL_PROGRAMS } from '../../src/environment/toolchains/programs.ts';
import { policyFor, usablePrograms, withInstalled } from '../../src/run/policy.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';
import { ruleFor } from './support/policies.ts';

const PROGRAMS = [...USUAL_PROGRAMS, 'node', 'npm'];
const api = { value: { name: 'api', image: 'api', env: {}, ports: [] }, source: { file: 'ci.yml', line: 1 } };
const policyOf = (given: Layer) =>
  policyFor(resolveSettings(given), { programs: PROGRAMS, verify: [], services: [api] });
const [auto, both] = [policyOf({}), policyOf({ allowedCommands: ['any', 'auto'] })];

const sections = new Map(
  readFileSync(new URL('./support/habits.txt', import.meta.url), 'utf8')
    .split(/^\[/m)
    .slice(1)
    .map((section) => {
      const [heading = '', ...commands] = section.trim().split('\n');
      return [heading.slice(0, -1), commands];
    }),
);
const everyday = sections.get('allowed') ?? [];

test.each([...sections])('under auto in a container: %s', (heading, commands) => {
  const expected = heading === 'request' ? 'allowlist' : heading;
  expect(commands.map((command) => `${ruleFor(command, auto)}: ${command}`)).toEqual(
    commands.map((command) => `${expected}: ${command}`),
  );
});

test('beside any, auto brings the same habits, and other requests meet the network rule', () => {
  expect(everyday.filter((command) => ruleFor(command, both) !== 'allowed')).toEqual([]);
  expect(sections.get('request')?.filter((command) => ruleFor(command, both) !== 'network')).toEqual([]);
  for (const command of ['nc localhost 80', 'echo >/dev/tcp/localhost/80'])
    expect(ruleFor(command, both)).toBe('network');
});

test.each<[string, Layer]>([
  ['an explicit list', { allowedCommands: [...PROGRAMS, 'curl', 'wget'] }],
  ['the host runner', { runner: 'host' }],
])('%s allows none of the habits', (_, given) => {
  expect(everyday.length).toBeGreaterThan(30);
  expect(everyday.filter((command) => ruleFor(command, policyOf(given)) === 'allowed')).toEqual([]);
  expect(ruleFor('python3 -V', policyOf(given))).toBe('allowlist');
});

test('any alone allows none of them, and blocked-commands still wins', () => {
  const commands = ['curl localhost', 'rm -f *.tmp', 'NODE_OPTIONS=a node', 'PATH=bin:$PATH ls'];
  expect(commands.map((command) => ruleFor(command, policyOf({ allowedCommands: ['any'] })))).toEqual([
    'network',
    'remove-path',
    'guarded-variable',
    'guarded-variable',
  ]);
  for (const command of ['curl localhost', 'node_modules/.bin/tsc'])
    expect(ruleFor(command, policyOf({ blockedCommands: ['curl', 'tsc'] }))).toBe('blocked');
});

test('auto takes in what setup installed, and follows no link to the host', async () => {
  const [root, home, outside] = [temporaryFolder(), temporaryFolder(), temporaryFolder()];
  writeFiles(root, { 'node_modules/.bin/tsc': '', 'node_modules/.bin/two words': '' });
  writeFiles(home, { 'venv/bin/till': '' });
  writeFiles(outside, { private: '' });
  symlinkSync(outside, join(home, 'bin'));
  const path = ['/vibe/home/venv/bin', '/vibe/home/bin', '/usr/bin'];
  const { allowedCommands } = await withInstalled(auto, path, { root, home });
  expect(allowedCommands.slice(auto.allowedCommands.length)).toEqual(['till', '/vibe/home/venv/bin/till', 'tsc']);
  const listed = policyOf({ allowedCommands: ['git'] });
  expect(await withInstalled(listed, path, { root, home })).toEqual(listed);
});

test('the prompt is given only programs that are both allowed and there', () => {
  const listed = policyOf({ allowedCommands: ['git', 'jq', 'export', 'shopt', './build/app'] });
  expect(usablePrograms(listed, ['git', 'curl', 'perl'])).toEqual(['git', 'export', './build/app']);
  expect(usablePrograms(listed, ['bash'])).toEqual(['export', 'shopt', './build/app']);
  expect(usablePrograms(auto, ['curl'])).toContain('curl');
  expect(usablePrograms(auto, ['curl'])).not.toContain('wget');
});
