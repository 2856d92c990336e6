import { describe, expect, test } from '@jest/globals';
import { APP, planFor } from './repository.ts';

describe('Node', () => {
  test.each<[Record<string, string | object>, string | undefined, string]>([
    [{}, undefined, 'npm install --no-package-lock'],
    [{ 'package-lock.json': '' }, undefined, 'npm ci'],
    [{ 'pnpm-lock.yaml': "lockfileVersion: '6.0'" }, 'pnpm@8', 'pnpm install --frozen-lockfile'],
    [
      { 'package.json': { ...APP, packageManager: 'pnpm@9.1.0+sha512.ab' } },
      'pnpm@9.1.0',
      'pnpm install --no-frozen-lockfile',
    ],
    [{ 'yarn.lock': '# yarn lockfile v1' }, 'yarn@1', 'yarn install --frozen-lockfile'],
    [{ 'yarn.lock': '__metadata:\n  version: 6' }, '@yarnpkg/cli-dist@3', 'yarn install --immutable'],
    [{ '.yarnrc.yml': 'yarnPath: .yarn/releases/yarn.cjs' }, 'yarn@1', 'yarn install --no-immutable'],
    [{ 'bun.lock': '', '.bun-version': '1.2.3' }, '--ignore-scripts=false bun@1.2.3', 'bun install --frozen-lockfile'],
  ])('installs %j', async (files, tool, install) => {
    const { setup } = await planFor({ 'package.json': APP, ...files });
    const first = tool ? [`npm install --global --prefix "$HOME/.local" ${tool}`] : [];
    expect(setup?.split('\n')).toEqual([...first, install]);
  });

  test('needs no setup without dependencies', async () => {
    const plan = await planFor({ 'package.json': { scripts: { test: 'node --test' } } });
    expect(plan).toMatchObject({ setup: null, verify: ['npm test'], notes: [] });
  });

  test.each<[Record<string, object>, string[]]>([
    [{ 'package.json': { scripts: { test: 'echo "Error: no test specified" && exit 1' } } }, []],
    [{ 'package.json': { scripts: { build: 'tsc' } } }, ['npm run build']],
    [{ 'package.json': { workspaces: ['a'] }, 'a/package.json': APP }, ['npm test --workspaces --if-present']],
    [{ 'package.json': { workspaces: ['a'] }, 'a/package.json': {} }, []],
  ])('verifies %j with %j', async (files, verify) => {
    expect((await planFor(files)).verify).toEqual(verify);
  });

  test("blanks the secrets that yarn's configuration names, and no other variable", async () => {
    const { offlineEnv } = await planFor({ 'package.json': APP, 'yarn.lock': '', '.npmrc': '${NPM_TOKEN} ${PATH}' });
    expect(offlineEnv).toEqual({ npm_config_offline: 'true', NPM_TOKEN: '' });
  });

  test('says so when npm stands in for another package manager', async () => {
    const { notes } = await planFor({ 'package.json': { ...APP, packageManager: 'other@1.0.0' } });
    expect(notes).toEqual([expect.stringContaining('npm stands in')]);
  });
});

describe('Python', () => {
  test('installs what tests need and leaves other extras alone', async () => {
    const { setup } = await planFor({
      'pyproject.toml': '[project]\nname = "a"\n[project.optional-dependencies]\ntest = []\ngpu = []',
      'requirements.txt': '',
      'requirements-dev.txt': '',
      'requirements-docs.txt': '',
    });
    expect(setup).toContain('pip install -r requirements.txt -r requirements-dev.txt\n');
    expect(setup).toContain("pip install -e '.[test]'");
  });

  test.each<[Record<string, string>, string]>([
    [{ 'test_a.py': 'import unittest' }, 'python3 -m unittest discover'],
    [{ 'tests/test_a.py': 'import unittest' }, 'python3 -m unittest discover -s tests/'],
    [{ 'tests/test_a.py': 'import unittest', 'tests/__init__.py': '' }, 'python3 -m unittest discover'],
    [{ 'tests/test_a.py': 'import unittest', 'tests/deep/test_b.py': 'import unittest' }, 'python3 -m pytest'],
    [{ 'test_a.py': 'def test_a(): pass' }, 'python3 -m pytest'],
    [{ 'requirements.txt': '', 'manage.py': '', 'shop/tests.py': '' }, 'python3 manage.py test'],
    [{ 'pytest.ini': '', 'manage.py': '', 'shop/tests.py': '' }, 'python3 -m pytest'],
  ])('verifies %j with %s', async (files, check) => {
    const { verify, setup } = await planFor(files);
    expect(verify).toEqual([check]);
    expect(setup?.includes('pip install pytest') ?? false).toBe(check.includes('pytest'));
  });

  test('says so when it cannot read the dependencies', async () => {
    expect((await planFor({ 'requirements-gpu.txt': '' })).notes).toContainEqual(
      expect.stringContaining('Set `setup`'),
    );
  });
});

describe('Go', () => {
  test('downloads nothing for a vendored module', async () => {
    const module = { 'go.mod': 'module a\nrequire b v1.0.0' };
    expect((await planFor(module)).setup).toMatch(/^go mod download\ngo list -e -deps -test/);
    expect((await planFor({ ...module, 'vendor/modules.txt': '' })).setup).toBeNull();
  });
});

describe('Rust', () => {
  test.each<[string, Record<string, string>, boolean]>([
    ['channel = "1.80.1"', {}, false],
    ['channel = "1.80.1"\ncomponents = ["clippy"]', {}, true],
    ['channel = "stable"', {}, true],
    ['channel = "stable"', { image: 'own/rust' }, false],
  ])('moves rustup to the home folder only when the image lacks %j', async (toolchain, settings, moved) => {
    const plan = await planFor({ 'Cargo.toml': '', 'rust-toolchain.toml': `[toolchain]\n${toolchain}` }, settings);
    expect(['RUSTUP_HOME' in plan.env, plan.setup?.includes('rustup')]).toEqual([moved, moved]);
  });
});

describe('Java', () => {
  test.each<[Record<string, string>, string]>([
    [{ 'pom.xml': '', mvnw: '#!/bin/sh' }, './mvnw --batch-mode --offline test'],
    [{ 'pom.xml': '<module>core</module>', 'core/pom.xml': '' }, 'mvn --batch-mode --offline test'],
    [{ 'pom.xml': '<module>a</module>', 'a/pom.xml': '<type>test-jar</type>' }, 'mvn --batch-mode --offline package'],
    [{ 'pom.xml': '<module>a</module>', 'a/src/module-info.java': '' }, 'mvn --batch-mode --offline package'],
    [{ 'pom.xml': '<module>a</module> maven-shade-plugin', 'a/pom.xml': '' }, 'mvn --batch-mode --offline package'],
    [{ 'pom.xml': '<module>a</module>', 'a/pom.xml': '<goal>unpack</goal>' }, 'mvn --batch-mode --offline package'],
    [{ 'pom.xml': '<module>a</module>', 'a/pom.xml': '<!-- <classifier> -->' }, 'mvn --batch-mode --offline test'],
    [{ 'pom.xml': '<module>a</module><profiles>test-jar</profiles>' }, 'mvn --batch-mode --offline test'],
    [{ 'pom.xml': '<module>a</module><pluginManagement>test-jar' }, 'mvn --batch-mode --offline test'],
    [{ 'pom.xml': '<module>a</module><dependencyManagement>test-jar' }, 'mvn --batch-mode --offline test'],
    [{ 'pom.xml': '<module>a</module><profiles></profiles>test-jar' }, 'mvn --batch-mode --offline package'],
    [{ 'pom.xml': '<module>a</module>', 'a/pom.xml': 'test-jar-no-fork' }, 'mvn --batch-mode --offline test'],
    [{ 'pom.xml': '', 'src/module-info.java': '' }, 'mvn --batch-mode --offline test'],
    [{ 'pom.xml': '', 'build.gradle': '' }, 'mvn --batch-mode --offline test'],
    [{ 'pom.xml': '', 'build.gradle': '', gradlew: '#!/bin/sh' }, './gradlew --offline test'],
    [{ 'build.gradle': '', gradlew: 'not executable' }, 'sh gradlew --offline test'],
  ])('verifies %j with %s', async (files, check) => {
    expect((await planFor(files)).verify).toEqual([check]);
  });

  test('neither ignores nor removes a folder that holds tracked files', async () => {
    const plan = await planFor({ 'pom.xml': '', 'core/pom.xml': '', 'target/pom.xml': '' });
    expect(plan.ignore).toEqual(['/core/target/', '/target/target/']);
    expect(plan.setup).toMatch(/^rm -rf core\/target target\/target$/m);
  });
});
