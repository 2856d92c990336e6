import { expect, test } from '@jest/globals';
import type { PackageRequest } from '../../../src/core/packages.ts';
import { findManagers, placeRequest } from '../../../src/environment/packages/managers.ts';
import { APP, commitOf, type Contents } from '../repository.ts';

async function place(contents: Contents, request: PackageRequest & { manifest?: string }) {
  const files = commitOf(contents);
  const places = await placeRequest(await findManagers(files), request, async (path) => [
    (await files.read(path)) ?? '',
  ]);
  return places?.map(({ manager, manifest }) => `${manager.name} ${manifest}`);
}

const WORKSPACES = {
  'package.json': { ...APP, workspaces: ['packages/*'] },
  'packages/a/package.json': { dependencies: { shared: '1' } },
  'packages/b/package.json': { devDependencies: { shared: '1' } },
};
const PIP = { 'requirements.txt': 'Flask_Login==1\n', 'requirements-dev.txt': 'pytest\n', 'tests/test_a.py': '' };
const GO = { 'go.mod': 'module example.test/app\n\ngo 1.21\n\nrequire example.test/lib v1.0.0\n', 'a_test.go': '' };

test.each<[Contents, PackageRequest & { manifest?: string }, string[]]>([
  [WORKSPACES, { name: 'shared' }, ['npm packages/a/package.json', 'npm packages/b/package.json']],
  [WORKSPACES, { name: 'new' }, ['npm package.json']],
  [WORKSPACES, { name: 'new', manifest: '/workspace/packages/b/package.json' }, ['npm packages/b/package.json']],
  [PIP, { name: 'flask-login', dev: true }, ['pip requirements.txt']],
  [PIP, { name: 'new', dev: true }, ['pip requirements-dev.txt']],
  [{ ...PIP, 'package.json': APP }, { name: 'jest' }, ['npm package.json']],
  [{ ...GO, 'package.json': APP }, { name: 'example.test/other' }, ['Go go.mod']],
])(
  'a request goes to the manifests that name the package, or else to the main one (%#)',
  async (files, request, places) => {
    expect(await place(files, request)).toEqual(places);
  },
);

const PROJECT = '[project]\nname = "app"\ndependencies = []\n';
const CRATE = '[package]\nname = "app"\n';

test.each<[string, string, string, boolean]>([
  ['package.json', JSON.stringify(APP), '{ "devDependencies": { "new": "1" } }', true],
  ['package.json', JSON.stringify(APP), '{ "dependencies": { "new": "1" } }', false],
  ['pyproject.toml', PROJECT, `${PROJECT}[dependency-groups]\ndev = ["new"]\n`, true],
  ['pyproject.toml', PROJECT, PROJECT.replace('[]', '["new"]'), false],
  ['Cargo.toml', CRATE, `${CRATE}[dev-dependencies]\nnew = "1"\n`, true],
  ['Cargo.toml', CRATE, `${CRATE}[dependencies]\nnew = "1"\n`, false],
])("a package that only the agent's %s names stays in its list (%#)", async (manifest, setups, agents, dev) => {
  const managers = await findManagers(commitOf({ [manifest]: setups }));
  const places = await placeRequest(managers, { name: 'new', dev: !dev }, async () => [agents, setups]);
  expect(places).toMatchObject([{ manifest, dev }]);
});

test.each<[Contents, PackageRequest]>([
  // npm would read this as a repository on GitHub.
  [WORKSPACES, { name: 'owner/repository' }],
  [PIP, { name: 'folder/package' }],
  [GO, { name: 'lib' }],
  [GO, { name: 'example.test/lib', version: '^1' }],
])("a request that is not in the registry's form has no place (%#)", async (files, request) => {
  expect(await place(files, request)).toBeUndefined();
});

test.each<[Contents, string | undefined, RegExp]>([
  [{ ...PIP, 'package.json': APP }, undefined, /^Set manifest to one of: (?=.*package\.json)(?=.*requirements\.txt)/],
  [WORKSPACES, '../package.json', /^Set manifest to one of: package\.json, packages\/a/],
  [{ Gemfile: '' }, undefined, /has no project of npm/],
])('where the place is unclear, the agent is told what to do (%#)', async (files, manifest, message) => {
  await expect(place(files, { name: 'new', manifest })).rejects.toThrow(message);
});
