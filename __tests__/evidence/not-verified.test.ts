// A result that does not apply to the change never reads "passed".
import { describe, expect, test } from '@jest/globals';
import { failOnAndLists } from '../../src/evidence/and-lists.ts';
import { changedDependencies } from '../../src/evidence/dependencies.ts';
import { uncoveredProjects } from '../../src/evidence/projects.ts';
import {
  ADD,
  ADDS,
  ADDS_ZERO,
  checkRun,
  judge,
  OFFLINE,
  project,
  testFile,
  WRONG_FOR_ZERO,
  writes,
} from '../support/evidence-rig.ts';
import { commitFiles, createRepository, git } from '../support/repository.ts';
import { bash } from '../support/run-rig.ts';
import { execaSync } from 'execa';

const noRepair = { 'max-turns': 2 };

describe('tests that import what setup built', () => {
  const files = {
    '.gitignore': 'dist/\n',
    'sum.js': WRONG_FOR_ZERO,
    'build.js':
      "fs = require('fs'); fs.mkdirSync('dist', { recursive: true }); fs.copyFileSync('sum.js', 'dist/sum.js');",
    'test/sum.test.js': testFile(ADDS, '../dist/sum.js'),
  };
  const settings = { ...noRepair, setup: 'node build.js' };
  const broken = [writes({ 'sum.js': 'exports.add = (' })];

  test('fail on source that does not parse', async () => {
    expect((await judge({ files, settings, steps: broken })).verdicts.slice(0, 2)).toEqual(['incomplete', 'failed']);
  });

  test("pass on a correct change, where the build is a package's install script", async () => {
    const { verdicts } = await judge({
      files: { ...files, 'package.json': '{"scripts":{"prepare":"node build.js"}}' },
      settings: { runner: 'container', setup: 'npm install --offline --no-package-lock', 'setup-network': 'none' },
      steps: [writes({ 'sum.js': ADD, 'test/sum.test.js': testFile(ADDS + ADDS_ZERO, '../dist/sum.js') })],
    });
    expect(verdicts).toEqual(['success', 'passed', 'proven']);
  });

  test("get the build of the earlier work in the agent's worktree", async () => {
    const repo = createRepository(files);
    const base = git(repo, 'rev-parse', 'HEAD');
    commitFiles(repo, { 'sum.js': `// Earlier work.\n${ADD}` });
    const { report } = await judge({
      repo,
      task: { mergeBase: base, setupCommit: base },
      settings: { ...settings, 'allowed-commands': 'any' },
      steps: [bash('grep -q Earlier dist/sum.js && echo yes > saw-it.txt')],
    });
    expect(report.changes.files.map(({ path }) => path)).toEqual(['saw-it.txt', 'sum.js']);
    expect(report.changes.leftOut).toEqual([]);
  });

  test.each(['none', 'echo migrated'])('are not verified where prepare is %j', async (prepare) => {
    const { verdicts, line } = await judge({ files, settings: { ...settings, prepare }, steps: broken });
    expect(verdicts).toEqual(['incomplete', 'none', 'none']);
    expect(line).toContain('**Not verified**: `dist`');
  });
});

test('a raised dependency that was not installed gives a draft that says so', async () => {
  const manifest = (version: string) => JSON.stringify({ dependencies: { left: version } });
  const { verdicts, report } = await judge({
    files: project({ 'package.json': manifest('1.0.0') }),
    steps: [writes({ 'package.json': manifest('2.0.0') })],
  });
  expect(verdicts).toEqual(['incomplete', 'none', 'none']);
  expect(report.reason).toContain('`package.json` was not installed');
});

test.each([
  [
    'package.json',
    '{"version":"1","dependencies":{"a":"1","b":"1"}}',
    '{"version":"2",\r\n"dependencies":{"b":"1","a":"1"}}',
    false,
  ],
  ['web/package.json', '{}', '{"devDependencies":{"a":"1"}}', true],
  ['requirements-dev.txt', 'a==1\nb\n', '# Tools\r\nb\r\na==1\r\n', false],
  ['requirements.txt', 'a==1\n', 'a==2\n', true],
  ['docs/requirements.txt', 'a==1\n', 'a==2\n', false],
  [
    'pyproject.toml',
    '[project]\ndependencies=["a"]\n',
    '[project]\ndependencies=["a"]\n[tool.ruff]\nfix=true\n',
    false,
  ],
  ['pyproject.toml', '[project]\ndependencies=["a"]\n', '[project]\ndependencies=["a>2"]\n', true],
  ['yarn.lock', 'a@1:\n', 'a@2:\n', true],
])('a change to %s asks for other packages, or does not (%#)', async (path, before, after, asks) => {
  const found = await changedDependencies([path], { read: async () => after }, [{ read: async () => before }]);
  expect(found).toEqual(asks ? [path] : []);
});

test('a test command that finds no tests says that none ran', async () => {
  const { verdicts, line } = await judge({ files: { 'sum.js': ADD }, steps: [writes({ 'sum.js': WRONG_FOR_ZERO })] });
  expect(verdicts[1]).toBe('none');
  expect(line).toContain('No test ran');
});

test('a change that leaves no test to run is a draft', async () => {
  const { verdicts } = await judge({ files: project(), steps: [bash('rm test/sum.test.js')] });
  expect(verdicts).toEqual(['incomplete', 'none', 'none']);
});

describe('a runner that exits with 0 before all tests have run', () => {
  const leaves =
    "test('leaves', async () => {\n  await new Promise((done) => setTimeout(done, 50));\n  process.exit(0);\n});\n";
  const breaksOff = { 'test/more.test.js': testFile(ADDS_ZERO + leaves + OFFLINE) };

  test.each([{}, { 'verify-baseline': 'off' }])('gives a draft that says so, with %j', async (settings) => {
    const { verdicts, line, report } = await judge({ files: project(), settings, steps: [writes(breaksOff)] });
    expect(verdicts.slice(0, 2)).toEqual(['incomplete', 'none']);
    expect(line).toContain('**Test results incomplete**');
    expect(report.reason).toContain('results are incomplete');
  });

  test('gives no draft where it does so on the base too', async () => {
    const steps = [writes({ 'sum.js': `// Adds.\n${ADD}` })];
    const { verdicts } = await judge({ files: project(breaksOff), steps });
    expect(verdicts[0]).toBe('success');
  });
});

describe('two projects', () => {
  const manifest = '{"scripts":{"test":"node --test"}}';
  const files = Object.fromEntries(
    ['api', 'web'].flatMap((folder) =>
      Object.entries(project({ 'package.json': manifest })).map(([path, text]) => [`${folder}/${path}`, text]),
    ),
  );
  const steps = [writes({ 'web/sum.js': 'exports.add = () => 0;\n' })];

  test('are both verified with no configuration', async () => {
    const { verdicts } = await judge({ files, settings: { ...noRepair, verify: 'auto' }, steps });
    expect(verdicts[1]).toBe('failed');
  });

  test('and the one that `verify` leaves out is named', async () => {
    const { verdicts, line } = await judge({ files, settings: { verify: 'cd api && npm test' }, steps });
    expect(verdicts[1]).toBe('none');
    expect(line).toContain('**Not verified**: `web/`');
  });

  test.each([
    ['npm run lint', ['web/']],
    ['cd web && npm run typecheck', ['web/']],
    ['make test', []],
  ])('and %j beside the tests of the other leaves %j', (command, uncovered) => {
    const after = { paths: Object.keys(files), read: async () => undefined };
    const changed = [{ path: 'web/sum.js', status: 'modified' as const, added: 1, removed: 1 }];
    const checks = [checkRun(command), checkRun('cd api && npm test', ['api/test/sum.test.js'])];
    expect(uncoveredProjects({ base: 'a', commit: 'b', files: changed, before: after, after }, checks)).toEqual(
      uncovered,
    );
  });
});

test.each([
  ['false && true\ntrue', 1],
  ['for a in 1 2; do false && true; true; done', 1],
  ['if false && true; then exit 3; fi\ntrue && true\ntrue', 0],
  ['false && true || true\ntrue', 0],
  ['test -f absent && exit 3\ntrue', 0],
])('the script %j ends with %i', (script, exitCode) => {
  expect(execaSync('sh', ['-ec', failOnAndLists(script)], { reject: false }).exitCode).toBe(exitCode);
});

test('a failing `a && b` in the middle of verify fails the run', async () => {
  const { verdicts } = await judge({
    files: project(),
    settings: { ...noRepair, verify: 'cd .\ntest ! -f new && true\nnode --test' },
    steps: [writes({ new: 'x' })],
  });
  expect(verdicts[1]).toBe('failed');
});
