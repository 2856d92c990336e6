import { expect, test } from '@jest/globals';
import { Command } from 'commander';
import { SERVICE_KEYS, withServiceFlags } from '../../src/cli/serve.ts';
import { givenSettings } from '../../src/cli/settings.ts';
import { type Layer, resolveSettings } from '../../src/core/settings/layers.ts';
import { SETTING_KEYS, SETTINGS } from '../../src/core/settings/schema.ts';
import { checkChoices, type Operator, settingsUnder } from '../../src/service/operator-limits.ts';
import { isPermitted, parseServiceOptions } from '../../src/service/options.ts';
import { projectRoot } from '../support/machine.ts';

const operator = (layer: Layer = {}, lists: Partial<Operator> = {}): Operator => ({
  layers: [layer],
  images: undefined,
  models: undefined,
  ...lists,
});
const check = (given: Operator, own: Layer = {}) =>
  checkChoices(settingsUnder(given, own), given, { ANTHROPIC_API_KEY: 'key' });

// Taken from the schema, so that a new budget cannot be forgotten.
const numbers = SETTING_KEYS.filter((key) => typeof SETTINGS[key].fallback === 'number' && !SETTINGS[key].operatorOnly);

test.each(numbers)('a repository can lower %s, and raise it over neither the operator nor the default', (key) => {
  expect(settingsUnder(operator({ [key]: 3 }), { [key]: 2 })[key]).toBe(2);
  expect(settingsUnder(operator({ [key]: 3 }), { [key]: 4 })[key]).toBe(3);
  expect(settingsUnder(operator(), { [key]: 1e10 })[key]).toBe(resolveSettings()[key]);
});

test('a repository can narrow what the operator fixed, and not widen it', () => {
  const fixed = operator({
    allowedCommands: ['git', 'node'],
    blockedCommands: ['rm'],
    readOnly: true,
    verify: 'make',
    image: 'ours',
  });
  const wider = {
    allowedCommands: ['node', 'perl'],
    blockedCommands: ['mv'],
    readOnly: false,
    verify: 'none',
    image: 'theirs',
  };
  expect(settingsUnder(fixed, wider)).toMatchObject({ ...fixed.layers[0], blockedCommands: ['rm', 'mv'] });
  expect(settingsUnder(fixed, { allowedCommands: ['git'] }).allowedCommands).toEqual(['git']);
  expect(settingsUnder(operator(), wider)).toMatchObject(wider);
  expect(settingsUnder(operator({ provider: 'script' }), { model: 'other.json' }).model).toBeUndefined();
});

test('setup has no network until the operator names one', () => {
  expect(settingsUnder(operator()).setupNetwork).toBe('none');
  expect(settingsUnder(operator({ setupNetwork: 'packages' })).setupNetwork).toBe('packages');
});

test('a repository chooses its image and model from the lists', async () => {
  const listed = operator(
    { image: 'ours', model: 'house', price: { input: 1, output: 1 } },
    { images: ['registry.test/ci/*'], models: ['small'] },
  );
  await check(listed);
  await check(listed, { image: 'registry.test/ci/node:22', model: 'small' });
  expect(settingsUnder(listed, { model: 'small' })).toMatchObject({ model: 'small', image: 'ours' });
  await expect(check(listed, { image: 'registry-test/ci/node' })).rejects.toThrow(
    'set image to one of: registry.test/ci/*',
  );
  await expect(check(listed, { image: 'auto' })).rejects.toThrow('image auto is not permitted');
  await expect(check(listed, { model: 'large' })).rejects.toThrow('model large is not permitted');
  await expect(check(operator({}, { models: ['small'] }))).rejects.toThrow('is not permitted');
  await check(operator({}, { images: ['docker.io/library/*'] }));
});

test.each([
  ['node', 'node'],
  ['node:22-slim', 'node:22-slim'],
  ['library/python:3.13', 'python:3.13'],
  ['docker.io/eclipse-temurin:21.0.4_7-jdk', 'eclipse-temurin:21.0.4_7-jdk'],
  ['docker.io/library/golang:1', 'golang:1'],
  ['index.docker.io/library/rust', 'rust'],
  ['registry-1.docker.io/library/ruby:3', 'ruby:3'],
])(
  'with no list, %s reaches the engine under its full name, which no local short name matches',
  async (image, name) => {
    await check(operator(), { image });
    expect(settingsUnder(operator(), { image }).image).toBe(`docker.io/library/${name}`);
  },
);

test.each([
  'localhost/payroll:1',
  'localhost:5000/node',
  'registry.test/library/node',
  'acme/node',
  'docker.io/acme/node',
  'docker.io.registry.test/library/node',
  'docker.io/library/node/private',
  'docker.io/library/../acme/node',
  // What `docker build -t payroll` makes.
  'payroll',
  'docker.io/library/payroll:latest',
  '3f',
  'sha256:3f',
  '3f'.repeat(32),
  `docker.io/library/node@sha256:${'3f'.repeat(32)}`,
  `node:22@sha256:${'3f'.repeat(32)}`,
])('with no list, %s is refused unless the operator names it', async (image) => {
  await expect(check(operator(), { image })).rejects.toThrow('not one of the official images');
  await check(operator({ image }), { image });
  await check(operator({}, { images: [image] }), { image });
});

test("the operator's own spelling of an image is kept", () => {
  expect(settingsUnder(operator({ image: 'node' }), { image: 'python' }).image).toBe('node');
  expect(settingsUnder(operator({}, { images: ['node'] }), { image: 'node' }).image).toBe('node');
});

test("a list's flag adds up when it is repeated", () => {
  const flags = ['--repositories', 'acme/a', '--repositories', 'acme/b,acme/c', '--port', '1', '--port', '2'];
  const options = parseServiceOptions(withServiceFlags(new Command()).parse(flags, { from: 'user' }).opts());
  expect(options).toMatchObject({ repositories: ['acme/a', 'acme/b', 'acme/c'], port: 2 });
});

test('a model with no price is refused', async () => {
  await check(operator());
  await expect(check(operator(), { model: 'unheard-of' })).rejects.toThrow('no known price');
});

test('an empty list permits nothing, and no list everything', () => {
  expect([undefined, [], ['ACME/*'], ['acme/widget']].map((list) => isPermitted('acme/widgets', list))).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test('flags win over the file, and a bad value is refused without being repeated', () => {
  const options = parseServiceOptions({ port: '0' }, { port: 9000, 'daily-cost-usd': 7, repositories: 'a/b, c/*' });
  expect(options).toMatchObject({ port: 0, host: '127.0.0.1', dailyCostUsd: 7, repositories: ['a/b', 'c/*'] });
  expect(() => parseServiceOptions({ role: 'wroker' })).toThrow('nearest: worker');
  expect(() => parseServiceOptions({ databaseUrl: 'mysql://a:hunter2@db' })).toThrow(
    /^database-url must be a postgres:\/\/ address\.$/,
  );
});

test("the example of an operator's file is valid, and permits the default image and model", async () => {
  const { layers, operatorFile } = await givenSettings(
    { config: 'examples/service/operator.toml' },
    projectRoot,
    SERVICE_KEYS,
  );
  const options = parseServiceOptions({}, operatorFile?.other);
  expect(options).toMatchObject({ repositories: ['acme/*'], dailyCostUsd: 50 });
  await check({ ...options, layers });
});
