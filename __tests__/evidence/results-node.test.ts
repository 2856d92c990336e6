import { symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { bootstrapped, projectRoot, testImage } from '../support/machine.ts';
import { javascriptContract } from './results-javascript.ts';
import { project, SECRET } from './results-rig.ts';

const HEAD = "import assert from 'node:assert';\nimport { before, describe, it, test } from 'node:test';\n";
const GOOD = { 'test/good.test.mjs': `${HEAD}test('passes', () => {});` };
const good = 'test/good.test.mjs | passes | passed';

describe.each([
  ['in a container', () => ({ image: testImage })],
  ['on Node 20, on the host', () => ({ path: [dirname(bootstrapped('VIBE_NODE20'))], name: 'my project' })],
])('node:test %s', (_, place) => {
  test('gives each result, with the same ids when only one file runs', async () => {
    const app = await project(
      {
        ...GOOD,
        'package.json': '{ "scripts": { "test": "node --test --test-reporter=tap" } }',
        'test/broken.test.mjs': `${HEAD}import './absent.mjs';`,
        'test/helper.mjs': 'export const value = 1;',
        'test/mixed.test.mjs': `${HEAD}describe('outer', () => {
          describe('inner', () => { it('passes', () => {}); });
          it('asserts', () => assert.equal(41, 42));
          it('throws', () => { throw new TypeError('${SECRET} is wrong'); });
          it.skip('is skipped', () => {});
          it.todo('is to do', () => assert.fail());
        });
        test('parent', async (t) => { await t.test('child', () => {}); assert.ok(false); });
        test('sound', (t) => t.test('child', () => assert.fail()));
        describe('unready', () => { before(() => { throw new Error('no'); }); it('waits', () => {}); });`,
      },
      place(),
    );
    const mixed = [
      'test/mixed.test.mjs | outer > asserts | assertion',
      'test/mixed.test.mjs | outer > inner > passes | passed',
      'test/mixed.test.mjs | outer > is skipped | skipped',
      'test/mixed.test.mjs | outer > is to do | skipped',
      'test/mixed.test.mjs | outer > throws | error',
      'test/mixed.test.mjs | parent > child | passed',
      'test/mixed.test.mjs | parent | assertion',
      'test/mixed.test.mjs | sound > child | assertion',
      'test/mixed.test.mjs | sound | passed',
      'test/mixed.test.mjs | unready > waits | error',
    ];
    const all = await app.compare('npm test');
    const lines = ['test/broken.test.mjs | (file) | load', good, ...mixed];
    expect(all).toMatchObject({ passed: false, runners: ['node:test'], problem: undefined, lines });
    expect(all.tail).toMatch(/^# fail \d/m);
    expect(all.messageOf('(file)')).toContain('absent.mjs');
    expect(all.messageOf('outer > throws')).toMatch(/^TypeError: .* is wrong/);
    expect(JSON.stringify(all.tests)).not.toContain(SECRET);
    const one = await app.run('npm test', { only: ['test/mixed.test.mjs'] });
    expect(one).toMatchObject({ problem: undefined, lines: mixed, ids: all.ids.slice(2) });
  });

  test('a file that is run by itself gives its results, and a script that is no runner gives none', async () => {
    const app = await project(GOOD, place());
    expect(await app.run('node test/good.test.mjs')).toMatchObject({ passed: true, problem: undefined, lines: [good] });
    expect(await app.run('node -e "process.exit(3)"')).toMatchObject({ exitCode: 3, runners: [], problem: undefined });
  });

  test('tests see no hook, and a runner that a test starts is not recorded', async () => {
    const files = {
      'fixtures/inner.mjs': `${HEAD}test('inner', () => assert.fail());`,
      'test/outer.test.mjs': `${HEAD}import { spawnSync } from 'node:child_process';
        test('starts a runner', () => {
          assert.doesNotMatch(JSON.stringify([process.env, process.execArgv]), /vibe.test.(hooks|child)/i);
          assert.equal(process.env.NODE_OPTIONS, '--no-warnings');
          assert.equal(spawnSync('node', ['fixtures/inner.mjs']).status, 1);
        });`,
    };
    const app = await project(files, { ...place(), env: { NODE_OPTIONS: '--no-warnings' } });
    expect(await app.run('node --test')).toMatchObject({
      passed: true,
      problem: undefined,
      lines: ['test/outer.test.mjs | starts a runner | passed'],
    });
  });

  test('a file that exits with 0 before its end is a problem', async () => {
    const app = await project(
      { 'test/a.test.mjs': `${HEAD}test('exits', () => process.exit(0));\ntest('fails', () => assert.fail());` },
      place(),
    );
    expect(await app.compare('node --test')).toMatchObject({ problem: expect.stringContaining('no end') });
  });

  test('a later step that fails is not put down to the tests', async () => {
    const app = await project(GOOD, place());
    expect(await app.run('node --test\nexit 4')).toMatchObject({
      exitCode: 4,
      lines: [good],
      problem: 'The command failed, but no test did.',
    });
  });
});

describe('jest, on the host', () => {
  javascriptContract('jest', 'jest', async (files) => {
    const app = await project({ 'package.json': '{}', ...files });
    symlinkSync(join(projectRoot, 'node_modules'), join(app.root, 'node_modules'));
    return app;
  });
});
