import { spawnSync } from 'node:child_process';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { judgeCommand } from '../../src/policy/judge.ts';
import { APP, planFor } from './repository.ts';

const MIXED = {
  'package.json': APP,
  'web/app.js': '',
  'requirements.txt': '',
  'shop/a.py': '',
  'shop/b.py': '',
  'tests/test_a.py': '',
};

describe('settings', () => {
  test('win over auto', async () => {
    const plan = await planFor(MIXED, { image: 'own/image:1', setup: 'make deps', verify: 'make lint\nmake test' });
    expect(plan).toMatchObject({
      image: 'own/image:1',
      setup: 'make deps',
      verify: ['make lint', 'make test'],
      notes: [],
    });
  });

  test('can be none', async () => {
    expect(await planFor(MIXED, { setup: 'none', verify: 'none' })).toMatchObject({ setup: null, verify: [] });
  });
});

describe('several toolchains', () => {
  test('the one with the most code chooses the image, and the other is added to it', async () => {
    expect(await planFor(MIXED)).toMatchObject({
      detected: ['Python 3.13 (pip)', 'Node 24 (npm)'],
      image: 'docker.io/library/python:3.13',
      toolchains: [{ value: { image: 'docker.io/library/node:24' }, source: { file: 'package.json' } }],
      verify: ['python3 -m pytest', 'npm test'],
      fallbacks: [{ setup: expect.not.stringContaining('npm'), verify: ['python3 -m pytest'] }],
      notes: [],
    });
  });

  test.each(['node:22-bookworm', 'docker.io/library/node@sha256:ab'])('%s gets the other added', async (image) => {
    const { toolchains } = await planFor(MIXED, { image });
    expect(toolchains.map(({ value }) => value.image)).toEqual(['docker.io/library/python:3.13']);
  });

  test('Go modules share the newest Go that one of them needs', async () => {
    const files = { 'go.mod': 'go 1.22', 'a.go': '', 'a_test.go': '', 'x/go.mod': 'go 1.24', 'x/a_test.go': '' };
    expect((await planFor(files)).image).toBe('docker.io/library/golang:1.24');
  });

  test('any other image runs them all, and setup says which it lacks', async () => {
    const plan = await planFor(MIXED, { image: 'own/image' });
    expect(plan.verify).toEqual(['python3 -m pytest', 'npm test']);
    const result = spawnSync('/bin/sh', ['-ec', plan.setup ?? ''], { env: { PATH: '/nowhere' }, encoding: 'utf8' });
    expect(result).toMatchObject({ status: 1, stdout: expect.stringContaining('The image has no python3') });
  });

  test('projects one folder down are found, and examples are not', async () => {
    const plan = await planFor({
      'admin/package.json': APP,
      'web/package.json': APP,
      'web/app.ts': '',
      'examples/go.mod': '',
    });
    expect(plan).toMatchObject({
      detected: ['Node 24 (npm) in web/', 'Node 24 (npm) in admin/'],
      setup: expect.stringContaining('(\ncd web\nnpm install --no-package-lock\n)'),
      verify: ['cd web && npm test', 'cd admin && npm test'],
    });
  });
});

test('a repository with no toolchain is told that nothing verifies it', async () => {
  const plan = await planFor({ 'README.md': '' });
  expect(plan).toMatchObject({
    detected: [],
    setup: null,
    verify: [],
    notes: [expect.stringContaining('Set `verify`')],
  });
});

test.each<[string, boolean]>([
  ["nl -ba shop/a.py | sed -n '1,20p'", true],
  ['source .venv/bin/activate && timeout 60 python -m pytest -x', true],
  ['./tests/runtests.py shop && git diff', true],
  ['sphinx-build docs /tmp/docs', true],
  ['./untracked.sh', false],
  ['cargo test', false],
  ['apt-get install gcc', false],
])("a Python repository's allowlist: %s is %s", async (command, allowed) => {
  const { programs } = await planFor({ 'setup.py': '', 'tests/runtests.py': '#!/usr/bin/env python' });
  const policy = { allowedCommands: programs, blockedCommands: [], network: false, privateTmp: true };
  expect(judgeCommand(command, policy).allowed).toBe(allowed);
});

describe("a repository's text", () => {
  const everywhere = (text: string, extra: Record<string, string> = {}) => ({
    'package.json': { ...APP, packageManager: `pnpm@${text}`, engines: { node: text } },
    'pyproject.toml': `[project]\nname = "a"\nrequires-python = ${JSON.stringify(text)}`,
    'go.mod': `go ${text}\nrequire a v1`,
    'Cargo.toml': text,
    'pom.xml': `<java.version>${text}</java.version>`,
    [`${text}/pom.xml`]: '',
    [`requirements-${text}.txt`]: '',
    ...Object.fromEntries(
      ['.nvmrc', '.python-version', '.go-version', '.java-version', 'rust-toolchain', '.npmrc'].map((file) => [
        file,
        text,
      ]),
    ),
    ...extra,
  });

  test('never reaches an image name, a script or a variable', async () => {
    const pieces = fc.constantFrom(
      '1',
      '22.1.0',
      '.',
      ' ',
      '\n',
      ';',
      '$(',
      ')',
      "'",
      '"',
      '`',
      '@',
      '/',
      '-',
      '*',
      '${',
    );
    const texts = fc.tuple(fc.array(pieces), fc.constantFrom(...' ;$\'"`'.split('')), fc.array(pieces));
    await fc.assert(
      fc.asyncProperty(texts, async ([before, separator, after]) => {
        const files = everywhere(`${before.join('')}${separator}marker${after.join('')}`);
        expect((await planFor(files)).image).toMatch(/^docker\.io\/library\/[a-z]+:[\w.-]+$/);
        expect(JSON.stringify(await planFor(files, { image: 'own/image' }))).not.toContain('marker');
      }),
    );
  });

  test.each(['', 'null', '[]', '{"scripts": 5, "engines": null, "packageManager": {}}', '{broken'])(
    'may be malformed: %j',
    async (text) => {
      const plan = await planFor({ 'package.json': text, 'pyproject.toml': text });
      expect(plan.detected).not.toEqual([]);
    },
  );

  test.each<Record<string, string>>([{ 'uv.lock': '', 'build.gradle': '', gradlew: '' }, { 'poetry.lock': '' }])(
    'gives a setup that is valid sh, with %j',
    async (extra) => {
      const { setup } = await planFor(everywhere('1', extra), { image: 'own/image' });
      expect(spawnSync('sh', ['-nc', setup ?? '('], { encoding: 'utf8' })).toMatchObject({ status: 0, stderr: '' });
    },
  );
});
