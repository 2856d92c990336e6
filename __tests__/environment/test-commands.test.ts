import { describe, expect, test } from '@jest/globals';
import { type Contents, recipeFor } from './repository.ts';

describe('Node', () => {
  test.each<[Record<string, string>, string]>([
    [{ test: 'jest --watch', 'test:ci': 'jest' }, 'npm run test:ci'],
    [{ test: 'jest --watchAll=false' }, 'npm test'],
    [{ test: 'jest --watchAll' }, 'npm test -- --watch=false --watchAll=false'],
    [{ test: 'run-s test:*', 'test:unit': 'vitest', 'test:e2e': 'playwright test' }, 'npm run test:unit'],
    [{ test: 'cypress run', build: 'tsc' }, 'npm run build'],
  ])('verifies %j with %s', async (scripts, check) => {
    expect((await recipeFor({ 'package.json': { scripts } })).verify).toEqual([check]);
  });

  test('leaves out a member that needs a browser, and says so', async () => {
    const recipe = await recipeFor({
      'package.json': { workspaces: ['*'], scripts: { test: 'turbo test' } },
      'a/package.json': { scripts: { test: 'jest' } },
      'b/package.json': { scripts: { test: 'playwright test' } },
    });
    expect(recipe).toMatchObject({ verify: ['(cd a/ && npm test)'], notes: [expect.stringContaining('browser')] });
  });

  const built = { name: 'own', main: 'dist/a.js', scripts: { build: 'tsc', test: 'jest' } };
  test.each<[Contents, boolean]>([
    [{ 'test/a.js': "require('../dist/a.js')" }, true],
    [{ 'test/a.js': "require('..')" }, true],
    [{ 'test/a.js': "import a from 'own'" }, true],
    [{ 'package.json': { scripts: { build: 'tsc', test: 'mocha build/test' } } }, true],
    [{ 'test/a.js': "import a from 'own'", 'jest.config.js': 'moduleNameMapper' }, false],
    [{ 'test/a.js': "require('../src/a.js')" }, false],
    [{ 'test/a.js': "require('../lib/a.js')", 'lib/a.js': '' }, false],
    [{ 'package.json': { scripts: { build: 'tsc', pretest: 'npm run build', test: 'mocha dist/test' } } }, false],
  ])('builds before the tests of %j: %s', async (files, builds) => {
    expect((await recipeFor({ 'package.json': built, ...files })).prepare).toEqual(builds ? ['npm run build'] : []);
  });
});

describe('Python', () => {
  const project = { 'setup.py': '', 'tests/test_a.py': '', 'ci.txt': '' };

  test.each<[Contents, string, string]>([
    [
      {
        'tox.ini':
          '[testenv]\ndeps =\n  -r{toxinidir}/ci.txt\n  a!=1; os_name == \'posix\'\n  old: b\ncommands =\n  flake8\n  coverage run -p -m pytest -m "not slow" {posargs}\n[testenv:docs]\ndeps = c',
      },
      "python3 -m pytest -m 'not slow'",
      `install 'a!=1; os_name == "posix"' ||`,
    ],
    [
      { 'tox.ini': '[testenv]\nextras = fast\nsetenv =\n  DJANGO_SETTINGS_MODULE = a.b\ncommands = django-admin test' },
      'DJANGO_SETTINGS_MODULE=a.b python3 -m django test',
      "-e '.[fast]' ||",
    ],
    [
      {
        'tox.toml':
          '[env_run_base]\ndeps = ["-r ci.txt"]\ncommands = [["pytest", { replace = "posargs", default = ["tests"] }]]',
      },
      'python3 -m pytest tests',
      '-r ci.txt',
    ],
    [
      {
        'noxfile.py':
          'def lint(s):\n    s.install("b")\ndef tests(s):\n    s.install("-e", ".[x,y]", "a", name)\n    s.run("pytest", f"--a={b}")',
      },
      'python3 -m pytest',
      "'.[x,y]' || python3 -m pip install -e '.'\npython3 -m pip install 'a' ||",
    ],
    [{ 'pyproject.toml': '[tool.hatch.envs.hatch-test]\nextra-dependencies = ["a"]' }, 'python3 -m pytest', "'a'"],
    [{ 'pyproject.toml': '[tool.pdm.dev-dependencies]\ntest = ["a"]\ndoc = ["b"]' }, 'python3 -m pytest', "'a' ||"],
    [
      { 'pyproject.toml': '[project.optional-dependencies]\nall = []\ntests-db = []\ntests-min = []\nci = ["torch"]' },
      'python3 -m pytest',
      "'.[all,tests-db]' ||",
    ],
    [
      { 'src/manage.py': '', 'src/shop/tests.py': '', 'requirements/local.txt': '' },
      'cd src && python3 manage.py test',
      '-r requirements/local.txt',
    ],
  ])('reads %j', async (files, check, installed) => {
    const { verify, setup } = await recipeFor({ ...project, ...files });
    expect(verify).toEqual([check]);
    expect(setup.join('\n')).toContain(installed);
  });

  test.each(['$(marker)', '`marker`', 'a;marker$', "a' 'marker$", '{env:marker}'])(
    'keeps %s out of scripts',
    async (text) => {
      const recipe = await recipeFor({
        ...project,
        'tox.ini': `[testenv]\ndeps = ${text}\nextras = ${text}\ncommands = pytest ${text}`,
        'noxfile.py': `def tests(s):\n    s.install("${text}")\n    s.run("pytest", "${text}")`,
      });
      expect(JSON.stringify(recipe)).not.toContain('marker');
    },
  );
});

test('CMake downloads in setup, and builds offline in a folder that is not tracked', async () => {
  const recipe = await recipeFor({
    'CMakeLists.txt':
      'project(a)\ninclude(CTest)\nFetchContent_Declare(b)\nfind_package(fmt)\noption(A_BUILD_GPU_TESTS "" OFF)',
    'build/notes.txt': '',
  });
  expect(recipe).toMatchObject({
    systemPackages: ['cmake', 'libfmt-dev'],
    setup: ['cmake -S . -B cmake-build'],
    prepare: [expect.stringContaining('FULLY_DISCONNECTED=ON'), expect.stringContaining('--build cmake-build')],
  });
});

test('a Maven wrapper with a checksum gets unzip', async () => {
  const files = { 'pom.xml': '', mvnw: '#!', '.mvn/wrapper/maven-wrapper.properties': 'distributionSha256Sum=ab' };
  expect((await recipeFor(files)).systemPackages).toEqual(['unzip']);
});
