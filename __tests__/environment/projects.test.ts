import { expect, test } from '@jest/globals';
import { detectToolchains } from '../../src/environment/toolchains/toolchains.ts';
import { APP, type Contents, commitOf, recipeFor } from './repository.ts';

const PYTHON = { 'pyproject.toml': '', 'shop/a.py': '', 'tests/test_a.py': '' };
const LINTS = { scripts: { lint: 'eslint' }, devDependencies: { eslint: '9' } };
const CMAKE = 'project(a)\nenable_testing()';

test.each<[string, Contents, string[]]>([
  [
    'apps under a root that only lints',
    { 'package.json': LINTS, 'apps/a/package.json': APP, 'services/x/api/package.json': APP },
    ['node apps/a', 'node services/x/api'],
  ],
  [
    'an npm workspace and an outsider',
    {
      'package.json': { workspaces: ['./packages/*', '!packages/b'] },
      'packages/a/package.json': APP,
      'packages/b/package.json': APP,
    },
    ['node ', 'node packages/b'],
  ],
  [
    'a pnpm workspace',
    {
      'package.json': {},
      'pnpm-workspace.yaml': "packages:\n  # all\n  - 'apps/**'\nother:\n  - b",
      'apps/a/web/package.json': APP,
      'b/package.json': APP,
    },
    ['node ', 'node b'],
  ],
  [
    'a Cargo workspace',
    { 'Cargo.toml': '[workspace]\nexclude = ["b"]', 'crates/a/Cargo.toml': '', 'b/Cargo.toml': '' },
    ['rust ', 'rust b'],
  ],
  [
    'go.work',
    {
      'go.work': 'use (\n\t./a\n)',
      'a/go.mod': '',
      'a/a_test.go': '',
      'b/go.mod': '',
      'b/b_test.go': '',
      'c/go.mod': '',
    },
    ['golang ', 'golang b'],
  ],
  ['Maven modules', { 'pom.xml': '<module>a</module>', 'a/b/pom.xml': '', 'a/b/src/test/A.java': '' }, ['maven ']],
  ['Gradle subprojects', { 'settings.gradle': '', 'a/build.gradle': '', 'a/src/test/A.java': '' }, ['gradle ']],
  [
    'a uv workspace',
    {
      'pyproject.toml': '[tool.uv.workspace]\nmembers = ["libs/*"]',
      'libs/a/pyproject.toml': '',
      'libs/a/test_a.py': '',
    },
    ['python '],
  ],
  ['CMake subdirectories', { 'CMakeLists.txt': CMAKE, 'lib/CMakeLists.txt': CMAKE }, ['buildpack-deps ']],
  [
    'a linter for many scripts',
    { ...PYTHON, 'package.json': LINTS, 'static/a.js': '', 'static/b.js': '' },
    ['python '],
  ],
  [
    'a front end that builds',
    { ...PYTHON, 'web/package.json': { scripts: { build: 'vite build' } } },
    ['python ', 'node web'],
  ],
  ['a Gemfile for a web site', { ...PYTHON, Gemfile: '' }, ['python ']],
  [
    'what is not the product',
    {
      ...PYTHON,
      ...Object.fromEntries(
        ['docs', 'a/examples/b', '__fixtures__', 'templates/a', 'benchmarks', '.github/a', 'a b'].map((folder) => [
          `${folder}/package.json`,
          APP,
        ]),
      ),
    },
    ['python '],
  ],
])('finds the projects of %s', async (_, files, expected) => {
  const found = await detectToolchains(commitOf(files));
  expect(found.map(({ toolchain, project }) => `${toolchain.image} ${project.folder}`).sort()).toEqual(expected.sort());
});

test('keeps the largest projects and names the rest', async () => {
  const files = Object.fromEntries(Array.from({ length: 100 }, (_, index) => [`apps/a${index}/package.json`, APP]));
  const found = await detectToolchains(commitOf({ ...files, 'apps/a20/index.js': '' }));
  expect([found.length, found[0]?.project.folder]).toEqual([8, 'apps/a20']);
  expect(found.flatMap(({ skipped }) => skipped)).toHaveLength(92);
});

test('each of several Python projects runs its own tests in its own environment', async () => {
  const { verify } = await recipeFor({ ...PYTHON, 'api/requirements.txt': '', 'api/tests/test_b.py': '' });
  expect(verify).toEqual(['. .venv/bin/activate && python3 -m pytest --ignore=api']);
});

test.each<[string, string, RegExp]>([
  ['package.json', '{\n"a": 1,\n"b": marker,\n"c": 3\n}', /^package\.json:3 does not parse: Unexpected token\.$/],
  ['web/package.json', '{\n"a": 1\n"b": 2\n}', /^web\/package\.json:3 does not parse: Expected ','/],
  ['package.json', '{\n"a": 1\n', /^package\.json:2 /],
  ['pyproject.toml', '[project]\nname = marker\n', /^pyproject\.toml:2 does not parse: [^\n]+$/],
  ['Cargo.toml', '\n\n[package', /^Cargo\.toml:3 /],
])('a broken %s gives the error and its line', async (path, text, note) => {
  const { notes } = await recipeFor({ [path]: text });
  expect(notes).toEqual([expect.stringMatching(note)]);
  expect(notes.join()).not.toContain('marker');
});

test.each<[Contents, string[] | undefined]>([
  [
    { 'web/package.json': APP, 'web/.npmrc': '', 'web/patches/a.patch': '', 'web/a.js': '' },
    ['web/package.json', 'web/.npmrc', 'web/patches/a.patch'],
  ],
  [{ 'package.json': { workspaces: ['a'] }, 'a/package.json': APP }, ['package.json', 'a/package.json']],
  [{ 'package.json': { workspaces: ['a'] }, 'a/package.json': { scripts: { postinstall: 'make' } } }, undefined],
  [{ 'package.json': { dependencies: { a: 'file:../a' } } }, undefined],
  [{ 'requirements.txt': '-r pins/a.txt', 'pins/a.txt': 'a==1', 'a.py': '' }, ['requirements.txt', 'pins/a.txt']],
  [{ 'requirements.txt': '-e .' }, undefined],
  [{ 'setup.py': '' }, undefined],
  [{ 'pyproject.toml': '[project]\nname = "a"\ndynamic = ["version"]' }, undefined],
  [
    { 'pyproject.toml': '[build-system]\nbuild-backend = "hatchling.build"', 'README.md': '' },
    ['pyproject.toml', 'README.md'],
  ],
  [{ 'go.mod': '', 'go.sum': '', 'a.go': '' }, ['go.mod', 'go.sum']],
  [{ Gemfile: "gem 'a'" }, ['Gemfile']],
  [{ Gemfile: 'gemspec' }, undefined],
  [{ 'pom.xml': '' }, undefined],
])('the setup of %j reads %j', async (files, inputs) => {
  expect((await recipeFor(files)).inputs).toEqual(inputs);
});
