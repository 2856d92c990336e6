// `install_package` on the host runner, and on a follow-up, where setup ran on the base.
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { judge } from '../support/evidence-rig.ts';
import { addNpmPackage, addPythonModule, npmrc, PYTHON_INDEX } from '../support/package-servers/registries.ts';
import { type Registry, startLoopbackRegistry } from '../support/package-servers/server.ts';
import { commitFiles, createRepository, git } from '../support/repository.ts';
import { bash, call, write } from '../support/run-rig.ts';

let registry: Registry;
beforeAll(async () => {
  registry = await startLoopbackRegistry();
  for (const name of ['one', 'two']) await addNpmPackage(registry, name, { 'index.js': '' });
});
afterAll(() => registry.stop());

const manifest = (fields = {}) => `${JSON.stringify({ name: 'app', ...fields }, null, 2)}\n`;
const INSTALLS = { 'dependency-changes': 'install', 'verify-baseline': 'off' };
const FOR_NPM = { ...INSTALLS, 'setup-secrets': ['NPM_TOKEN'] };

function workspaces() {
  const repo = createRepository({
    '.npmrc': npmrc(registry),
    'package.json': manifest({ workspaces: ['web'] }),
    'web/package.json': manifest({ name: 'web' }),
  });
  return { repo, base: git(repo, 'rev-parse', 'HEAD'), env: { NPM_TOKEN: registry.token } };
}

test("a follow-up installs the branch's packages where the branch has them", async () => {
  const { repo, base, env } = workspaces();
  const web = manifest({ name: 'web', dependencies: { one: '^1.0.0' }, devDependencies: { two: '^1.0.0' } });
  commitFiles(repo, { 'web/package.json': web, 'web/index.js': "require('one'), require('two');\n" });
  const { results, verdicts, changed } = await judge({
    repo,
    env,
    task: { mergeBase: base, setupCommit: base },
    settings: { ...FOR_NPM, verify: 'node web/index.js' },
    steps: [call('install_package', { name: 'one' }), call('install_package', { name: 'two' }), write('a.md', 'A\n')],
  });
  expect(results.slice(0, 2).map(({ content }) => content)).toEqual([
    expect.stringContaining('still differs from web/package.json'),
    'Installed so far: one 1.0.0, new; two 1.0.0, new.\nNo file had to change.',
  ]);
  expect([...verdicts.slice(0, 2), changed()]).toEqual(['success', 'passed', 'A\ta.md']);
});

test('a branch that lacks packages of a newer base must be updated first', async () => {
  const { repo, base, env } = workspaces();
  git(repo, 'checkout', '--quiet', '-b', 'newer');
  const newer = commitFiles(repo, { 'web/package.json': manifest({ name: 'web', dependencies: { one: '1' } }) });
  git(repo, 'checkout', '--quiet', 'main');
  commitFiles(repo, { 'a.md': 'A\n' });
  const { results, report } = await judge({
    repo,
    env,
    task: { mergeBase: base, setupCommit: newer },
    settings: { ...FOR_NPM, verify: 'none' },
    steps: [call('install_package', { name: 'two' })],
  });
  expect(results[0]?.content).toMatch(/changed the packages in web\/package\.json.*must be merged in first/);
  expect([report.conclusion, report.dependencies]).toEqual(['no-changes', undefined]);
});

test("a Python package's program runs, although it was installed in another folder", async () => {
  const more = { 'tool-1.0.0.dist-info/entry_points.txt': '[console_scripts]\ntool = tool:main\n' };
  await addPythonModule(registry, 'tool', 'def main(): print("It ran")\n', { more });
  const { results, verdicts, show } = await judge({
    files: { 'requirements.txt': '' },
    env: { PIP_INDEX_URL: `${registry.url}/${PYTHON_INDEX}/`.replace('//', `//user:${registry.token}@`) },
    settings: { ...INSTALLS, setup: 'python3 -m venv .venv', verify: 'tool', 'setup-secrets': ['PIP_INDEX_URL'] },
    steps: [call('install_package', { name: 'tool' }), bash('tool')],
  });
  expect(results.map(({ content }) => content)).toEqual([
    expect.stringContaining('1.0.0, new'),
    'It ran\nExit code: 0',
  ]);
  expect([...verdicts.slice(0, 2), show('requirements.txt')]).toEqual(['success', 'passed', 'tool==1.0.0']);
});
