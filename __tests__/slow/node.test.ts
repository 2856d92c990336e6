import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, test } from '@jest/globals';
import { bootstrapped, testImage } from '../support/machine.ts';
import { addAnswerPackage, nodePackage, nodeProject } from '../support/package-servers/node-project.ts';
import { addNpmTarball, npmRegistry, npmrc } from '../support/package-servers/registries.ts';
import { expectOfflineFix } from '../support/package-servers/scenario.ts';
import { type Files, type PackageServer, startPackageServer } from '../support/package-servers/server.ts';

let server: PackageServer;

beforeAll(async () => {
  server = await startPackageServer();
  await addAnswerPackage(server);
  const tools = join(bootstrapped('VIBE_TEST_PACKAGES'), 'npm');
  for (const file of await readdir(tools)) await addNpmTarball(server, await readFile(join(tools, file)));
});
afterAll(() => server.stop());

async function locked(files: Files, tool: string, install: string, lockfile: string) {
  const script = `export NPM_TOKEN=${server.token} PATH=/tmp/tool/bin:$PATH YARN_ENABLE_TELEMETRY=0
    export CI=true npm_config_update_notifier=false npm_config_userconfig=$PWD/.npmrc
    npm install --global --prefix /tmp/tool --no-audit --registry ${npmRegistry(server)} ${tool}
    ${install}`;
  const secrets = { NPM_TOKEN: server.token };
  return { image: testImage, files: await server.lock(testImage, files, script, lockfile), secrets };
}

test('a pnpm workspace, in an image that has no pnpm', async () => {
  const files = {
    '.npmrc': npmrc(server),
    'package.json': '{ "private": true }',
    'pnpm-workspace.yaml': 'packages: [packages/*]\n',
    'packages/library/package.json': JSON.stringify({
      name: 'library',
      dependencies: { '@private/answer': '^1.0.0' },
    }),
    'packages/library/index.js': "module.exports = require('@private/answer') + 1;\n",
    ...nodePackage('packages/app/', { dependencies: { library: 'workspace:*' } }),
    'packages/app/answer.js': "module.exports = require('library');\n",
  };
  await expectOfflineFix(server, await locked(files, 'pnpm@10', 'pnpm install --lockfile-only', 'pnpm-lock.yaml'), {
    toolchain: /pnpm/,
    path: 'packages/library/index.js',
    test: 'pnpm --filter app test',
    verify: 'pnpm --recursive --if-present run test',
  });
});

test('pnpm 12, pinned by packageManager', async () => {
  const archives = await readdir(join(bootstrapped('VIBE_TEST_PACKAGES'), 'npm'));
  const packageManager = `pnpm@${/pnpm-(12[\d.]+)\.tgz/.exec(archives.join())?.[1]}`;
  const files = nodeProject(server, { packageManager });
  const fix = { toolchain: /pnpm/, path: 'answer.js', test: 'pnpm test', verify: 'pnpm test' };
  await expectOfflineFix(server, { image: testImage, files, secrets: { NPM_TOKEN: server.token } }, fix);
});

const YARN = { toolchain: /yarn/, path: 'answer.js', test: 'yarn test', verify: 'yarn test' };

test('Yarn 1', async () => {
  await expectOfflineFix(server, await locked(nodeProject(server), 'yarn', 'yarn install', 'yarn.lock'), YARN);
});

test("Yarn 4 with Plug'n'Play", async () => {
  const files = {
    ...nodeProject(server),
    '.yarnrc.yml': [
      `npmRegistryServer: ${npmRegistry(server)}`,
      'npmAuthToken: ${NPM_TOKEN}',
      `unsafeHttpWhitelist: [${server.address}]`,
    ].join('\n'),
  };
  await expectOfflineFix(
    server,
    await locked(files, '@yarnpkg/cli-dist', 'yarn install --no-immutable', 'yarn.lock'),
    YARN,
  );
});

test('bun, in an image that has no bun', async () => {
  const files = nodeProject(server, { scripts: { test: 'bun check.js' } });
  const fix = { toolchain: /bun/, path: 'answer.js', test: 'bun run test', verify: 'bun run test' };
  await expectOfflineFix(server, await locked(files, 'bun', 'bun install', 'bun.lock'), fix);
});

test('tests that import the build, in a project deep in the repository', async () => {
  const folder = 'apps/shop/api/';
  const files = {
    [`${folder}.npmrc`]: npmrc(server),
    ...nodePackage(folder, { scripts: { build: 'mkdir -p dist && cp answer.js dist', test: 'node a.test.js' } }),
    [`${folder}a.test.js`]: "require('node:assert').equal(require('./dist/answer.js'), 42);\n",
  };
  await expectOfflineFix(
    server,
    { image: testImage, files, secrets: { NPM_TOKEN: server.token } },
    {
      toolchain: /npm/,
      path: `${folder}answer.js`,
      test: `npm --prefix ${folder} run build && npm --prefix ${folder} test`,
      verify: /npm test$/,
    },
  );
});
