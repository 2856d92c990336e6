// `test-reports`, and reports as untrusted input.
import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { temporaryFolder } from '../support/repository.ts';
import { project, SECRET } from './results-rig.ts';

const reports = ['out/**/*.xml'];
const suite = (cases: string) => `<testsuites><testsuite name="all">${cases}</testsuite></testsuites>`;
const PASSES = '<testcase classname="Cart" name="adds"/>';
const FAILS = '<testcase classname="Cart" name="sums"><failure message="41 &lt; 42"/></testcase>';

async function reading(xml: string | Buffer) {
  const app = await project({ given: xml, 'spec/cart_spec.rb': '' });
  return app.run('mkdir out && cp given out/report.xml', { reports });
}

describe('test-reports', () => {
  test('reads the report of a real runner, with the same ids in two checkouts', async () => {
    const files = {
      'cart.test.mjs': `import assert from 'node:assert';\nimport { describe, it } from 'node:test';
        describe('cart', () => { describe('sum', () => { it('adds', () => {}); it.skip('waits'); it('fails', () => assert.equal(41, 42)); }); });`,
    };
    // Without its variables, the runner is one that no hook sees.
    const command = `mkdir out && env -i '${process.execPath}' --test --test-reporter=junit >out/$$.xml`;
    const [first, second] = [await project(files), await project(files, { name: 'other' })];
    const run = await first.run(command, { reports });
    expect(run).toMatchObject({ passed: false, runners: ['junit'], problem: undefined });
    expect(run.tests.map(({ name, status }) => [name, status])).toEqual([
      ['cart > sum > adds', 'passed'],
      ['cart > sum > waits', 'skipped'],
      ['cart > sum > fails', 'failed'],
    ]);
    expect((await second.run(command, { reports })).ids).toEqual(run.ids);
  });

  test('a report of a runner that has a hook does not count its tests twice', async () => {
    const app = await project({ 'a.test.cjs': "require('node:test')('adds', () => {});" });
    const run = await app.run('mkdir out && node --test --test-reporter=junit >out/a.xml', { reports });
    expect(run).toMatchObject({ runners: ['node:test'], lines: ['a.test.cjs | adds | passed'] });
  });

  const xml = `<?xml version="1.0"?>\n${suite(`${PASSES}\n${FAILS}
    <testcase classname="Cart" name="throws" file="./spec/cart_spec.rb"><failure type="TypeError">\x1b[31m${SECRET}</failure></testcase>
    <testcase classname="Cart" name="waits" file="../../etc/passwd"><skipped/></testcase>`)}`;
  test.each([
    ['plain', xml],
    ['with a BOM and CRLF', `\uFEFF${xml.replaceAll('\n', '\r\n')}`],
    ['in UTF-16', Buffer.from(`\uFEFF${xml}`, 'utf16le')],
  ])('reads a report that is %s', async (_, text) => {
    const run = await reading(text);
    const lines = [
      '? | Cart > adds | passed',
      '? | Cart > sums | assertion',
      '? | Cart > waits | skipped',
      'spec/cart_spec.rb | Cart > throws | error',
    ];
    expect(run).toMatchObject({ problem: undefined, lines });
    expect(run.messageOf('Cart > sums')).toBe('41 < 42');
    expect(JSON.stringify(run.tests)).not.toContain(SECRET);
  });

  test('a report that the command did not write is not read', async () => {
    const app = await project({ 'out/old.xml': suite(PASSES) });
    expect(await app.run('false', { reports })).toMatchObject({ passed: false, runners: [], lines: [] });
  });

  test.each([
    ['is cut', suite(PASSES + FAILS).slice(0, 90)],
    ['is empty', ''],
    ['is other XML', '<html/>'],
    ['defines entities', `<!DOCTYPE a [<!ENTITY a "text">]>${suite('<testcase name="&a;"/>')}`],
    ['is nested without end', '<testsuite>'.repeat(100_000)],
    ['counts a failure that it does not list', `<testsuite failures="1">${PASSES}</testsuite>`],
  ])('a report that %s is a problem', async (_, text) => {
    expect(await reading(text)).toMatchObject({ problem: expect.stringContaining('out/report.xml') });
  });

  test('reads 100,000 tests of one name', async () => {
    const run = await reading(suite(PASSES.repeat(100_000)));
    expect([run.ids.length, run.problem]).toEqual([100_000, undefined]);
  });
});

describe('what the sandbox leaves', () => {
  const OUT = '"$HOME/.vibe-test-hooks/out"';
  const START = '{"type":"start","runner":"jest","folder":"."}';

  test.each([
    ['a link to a report', 'mkdir out; ln -s "$OUTSIDE/a.xml" out/a.xml', 'not a regular file'],
    ['a pipe', 'mkdir out; mkfifo out/a.xml', 'not a regular file'],
    ['a report past the limit', 'mkdir out; truncate -s 129M out/a.xml', '128 MB'],
    ["a link in place of a hook's report", `ln -s "$OUTSIDE/a.jsonl" ${OUT}/a.jsonl`, 'not a regular file'],
    ["a link in place of the hooks' folder", `rm -r ${OUT}; ln -s "$OUTSIDE" ${OUT}`, 'gone'],
    ["a hook's report with no end", `echo '${START}' >${OUT}/a.jsonl`, 'no end'],
    ["a hook's report that is cut", `printf '%s\\n{"type":"te' '${START}' >${OUT}/a.jsonl`, 'damaged'],
    ['a link to a folder of reports', 'ln -s "$OUTSIDE" out', undefined],
  ])('%s gives no result', async (_, command, problem) => {
    const OUTSIDE = temporaryFolder();
    writeFileSync(join(OUTSIDE, 'a.xml'), suite(PASSES));
    writeFileSync(join(OUTSIDE, 'a.jsonl'), `${START}\n{"type":"test","name":"a","status":"passed"}\n`);
    const app = await project({}, { env: { OUTSIDE } });
    expect(await app.run(command, { reports })).toMatchObject({
      lines: [],
      problem: problem && expect.stringContaining(problem),
    });
  });

  test('the hooks are not written through a link', async () => {
    const OUTSIDE = temporaryFolder();
    writeFileSync(join(OUTSIDE, 'kept'), '');
    const app = await project({}, { env: { OUTSIDE } });
    await app.run('rm -r ~/.vibe-test-hooks; ln -s "$OUTSIDE" ~/.vibe-test-hooks');
    expect(await app.run('true')).toMatchObject({ passed: true, problem: undefined });
    expect(readdirSync(OUTSIDE)).toEqual(['kept']);
    expect(existsSync(join(app.home, '.vibe-test-hooks/start.sh'))).toBe(true);
  });
});
