import { expect, jest, test } from '@jest/globals';
import { PRESETS } from '../../src/core/permissions.ts';
import { type Install, installPackageTool } from '../../src/tools/install-package.ts';

async function ask(input: object, { manifests = 1, permissions = PRESETS.local } = {}) {
  const install = jest.fn<Install>(async () => ({ content: 'Installed.', isError: false }));
  const context = { agent: 'main', callId: '1', root: '/none', permissions, signal: new AbortController().signal };
  const result = await installPackageTool((text) => text, install, manifests).run(input, context);
  return { result, passedOn: install.mock.calls.map(([request]) => request) };
}

test.each([
  { name: 'left-pad' },
  { name: '@types/node', version: '^22.1', dev: true },
  { name: 'zope.interface', version: '~=6.0' },
  { name: 'example.test/lib/v2', version: 'v2.0.0-rc.1+build' },
  { name: 'serde_json', version: '=1.0.100' },
])('a name and a version are passed on: %j', async (request) => {
  expect((await ask(request)).passedOn).toEqual([request]);
});

test.each(['', 'latest', '*'])('the version "%s" means the newest', async (version) => {
  expect((await ask({ name: 'a', version })).passedOn).toEqual([{ name: 'a' }]);
});

const NAMES = [
  '',
  '--global',
  '-r',
  './a',
  '../a',
  '/a',
  'a/../b',
  'a/.git',
  'a@1',
  'a b',
  'a\n',
  'a;b',
  '$(a)',
  'a[b]',
];
const SOURCES = [
  'file:a',
  'npm:b',
  'github:a/b',
  'http://127.0.0.1:1/a',
  'a.tgz',
  'a-1.tar.gz',
  'a-1-py3-none-any.whl',
];

test.each([
  ...[...NAMES, ...SOURCES, 'a'.repeat(151)].map((name) => ({ name })),
  ...[...SOURCES, '1.tgz', '--force', '1 || 2', '1\n', '1;a', 'main', '1'.repeat(65)].map((version) => ({
    name: 'a',
    version,
  })),
])('anything else is refused, and reaches no installer: %j', async (request) => {
  expect(await ask(request)).toMatchObject({
    result: { isError: true, metadata: { rule: 'package-request' } },
    passedOn: [],
  });
});

test('manifest is an argument only where there is a choice', async () => {
  const request = { name: 'a', manifest: 'web/package.json' };
  expect([(await ask(request)).passedOn, (await ask(request, { manifests: 2 })).passedOn]).toEqual([[], [request]]);
});

test('an agent that may not write installs nothing', async () => {
  const permissions = { ...PRESETS.local, write: false };
  expect(await ask({ name: 'a' }, { permissions })).toMatchObject({ result: { isError: true }, passedOn: [] });
});
