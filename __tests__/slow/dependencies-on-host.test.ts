import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { judge } from '../support/evidence-rig.ts';
import { bootstrapped } from '../support/machine.ts';
import { addNpmPackage, addNpmTarball, npmrc } from '../support/package-servers/registries.ts';
import { type Registry, startLoopbackRegistry } from '../support/package-servers/server.ts';
import { bash, call } from '../support/run-rig.ts';

let registry: Registry;
beforeAll(async () => {
  registry = await startLoopbackRegistry();
  const tools = join(bootstrapped('VIBE_TEST_PACKAGES'), 'npm');
  for (const file of (await readdir(tools)).filter((name) => name.startsWith('pnpm-10')))
    await addNpmTarball(registry, await readFile(join(tools, file)));
  for (const name of ['one', 'two']) await addNpmPackage(registry, name, { 'index.js': '' });
});
afterAll(() => registry.stop());

test('pnpm adds a package on the host runner, where its store moves with the home folder', async () => {
  const { results, verdicts } = await judge({
    files: {
      '.npmrc': npmrc(registry),
      'pnpm-workspace.yaml': 'packages: []\n',
      'package.json': '{ "name": "app", "dependencies": { "one": "1" } }',
      'check.js': "require('one'), require('two');\n",
    },
    env: { NPM_TOKEN: registry.token },
    settings: {
      'dependency-changes': 'install',
      'setup-secrets': ['NPM_TOKEN'],
      setup: 'auto',
      verify: 'node check.js',
    },
    steps: [call('install_package', { name: 'two' }), bash('pnpm exec node check.js')],
  });
  expect(results.flatMap(({ isError, content }) => (isError ? content : []))).toEqual([]);
  expect(verdicts.slice(0, 2)).toEqual(['success', 'passed']);
});
