// What holds for jest, vitest and mocha alike, in any version.
import { expect, test } from '@jest/globals';
import type { Runner } from '../../src/evidence/test-run.ts';
import type { project } from './results-rig.ts';

type Open = (files: Record<string, string>) => ReturnType<typeof project>;

export function javascriptContract(runner: Runner, command: string, open: Open): void {
  const head = "const assert = require('assert');\n";
  const GOOD = { 'test/good.test.js': "it('passes', () => {});" };
  const MIXED = {
    ...GOOD,
    'test/mixed.test.js': `${head}describe('outer', () => {
      describe('inner', () => { it('passes', () => {}); });
      it('asserts', () => { assert.strictEqual(41, 42); });
      it('throws', () => { throw new TypeError('no such thing'); });
      it.skip('is skipped', () => {});
      it('twice', () => {});
      it('twice', () => {});
    });`,
  };
  const mixed = [
    'test/mixed.test.js | outer > asserts | assertion',
    'test/mixed.test.js | outer > inner > passes | passed',
    'test/mixed.test.js | outer > is skipped | skipped',
    'test/mixed.test.js | outer > throws | error',
    'test/mixed.test.js | outer > twice | passed',
    'test/mixed.test.js | outer > twice | passed',
  ];
  const good = 'test/good.test.js | passes | passed';

  test('gives each result through an npm script, with the same ids when only one file runs', async () => {
    const app = await open({
      ...MIXED,
      'package.json': JSON.stringify({ scripts: { test: `NODE_OPTIONS=--no-warnings ${command}` } }),
    });
    const all = await app.compare('npm test');
    expect(all).toMatchObject({ passed: false, runners: [runner], problem: undefined, lines: [good, ...mixed] });
    expect(all.messageOf('outer > throws')).toContain('no such thing');
    expect(await app.run('npm test -- --bail=1')).toMatchObject({ passed: false, problem: undefined, ids: all.ids });
    const one = await app.run('npm test -- --bail=1', { only: ['test/mixed.test.js'] });
    expect(one).toMatchObject({ problem: undefined, lines: mixed, ids: all.ids.slice(1) });
    expect(await app.run('npm test', { only: ['other/a.test.js'] })).toMatchObject({
      passed: true,
      problem: undefined,
      lines: [],
    });
  });

  test('a file that does not load is one failure, and the other wanted files still run', async () => {
    const app = await open({ ...GOOD, 'test/broken.test.js': "require('./absent.js');\nit('never', () => {});" });
    const broken = 'test/broken.test.js | (file) | load';
    const all = await app.compare(`npx ${command}`);
    expect(all.lines).toContain(broken);
    expect(all.messageOf('(file)')).toContain('absent.js');
    const only = ['test/broken.test.js', 'test/good.test.js'];
    expect(await app.run(`npx ${command}`, { only })).toMatchObject({ passed: false, lines: [broken, good] });
  });

  // The workers of mocha do not say which tests they left out.
  const unready = command.includes('--parallel') ? '"before all" hook' : 'waits';
  test('a test fails with the hook that keeps it from running', async () => {
    const hook = `${runner === 'mocha' ? 'before' : 'beforeAll'}(() => { throw new Error('no database'); });`;
    const app = await open({
      ...GOOD,
      'test/hook.test.js': `describe('unready', () => { ${hook} it('waits', () => {}); });`,
    });
    const all = await app.run(`npx ${command}`);
    expect(all).toMatchObject({
      problem: undefined,
      lines: [good, `test/hook.test.js | unready > ${unready} | error`],
    });
    expect(all.messageOf(`unready > ${unready}`)).toContain('no database');
  });

  test('tests see no hook, and a runner that a test starts is not recorded', async () => {
    const app = await open({
      'fixtures/inner.cjs': "require('node:test')('inner', () => { throw new Error('meant'); });",
      'test/outer.test.js': `${head}it('starts a runner', () => {
        assert.doesNotMatch(JSON.stringify([process.env, process.execArgv]), /vibe.test.(hooks|child)/i);
        assert.strictEqual(require('child_process').spawnSync('node', ['--test', 'fixtures/inner.cjs']).status, 1);
      }${runner === 'mocha' ? ').timeout(60000' : ', 60000'});`,
    });
    expect(await app.run(`npx ${command}`)).toMatchObject({
      passed: true,
      problem: undefined,
      lines: ['test/outer.test.js | starts a runner | passed'],
    });
  });

  test('a run that stops early never reads as whole', async () => {
    const app = await open({
      'test/a.test.js': "it('passes', () => {});\nit('exits', () => { process.kill(process.pid, 'SIGKILL'); });",
    });
    expect(await app.run(`npx ${command}`)).toMatchObject({
      passed: false,
      runners: [runner],
      problem: expect.any(String),
    });
  });
}
