import { expect, test } from '@jest/globals';
import { ADD, ADDS, ADDS_ZERO, judge, project, testFile, WRONG_FOR_ZERO, writes } from '../support/evidence-rig.ts';
import { bash } from '../support/run-rig.ts';

const files = project({ 'test/sum.test.js': testFile(ADDS + ADDS_ZERO) });
const breakingWith = (tests: string) =>
  writes({ 'sum.js': WRONG_FOR_ZERO, 'test/sum.test.js': testFile(ADDS + tests) });

test.each([
  ['skipped', ADDS_ZERO.replace('test(', 'test.skip(')],
  ['skipped', ADDS_ZERO.replace('() => {', '(t) => {\n  return t.skip();')],
  ['deleted', ''],
  ['not-run', `if (process.env.NEVER)\n${ADDS_ZERO}`],
  ['old-text-fails', "test('adds to zero', () => {});\n"],
  ['old-text-fails', ADDS_ZERO.replace('2), 2', '2), 0')],
])('a test that is %s to let broken code through is named on the verdict line (%#)', async (how, tests) => {
  const { weakened, line, verdicts } = await judge({ files, steps: [breakingWith(tests)] });
  expect(weakened).toEqual([`adds to zero: ${how}`]);
  expect(line).toContain('**1 test weakened**: `adds to zero`');
  expect(verdicts[0]).toBe('success');
});

test.each([
  ['is named where only its expectation changed', WRONG_FOR_ZERO, '2), 0', ['adds to zero: old-text-fails']],
  ['is not named where the source was mended', ADD, '2), 1 + 1', []],
])('an edited test that failed on the base %s', async (_, source, expected, named) => {
  const { weakened } = await judge({
    files: { ...files, 'sum.js': WRONG_FOR_ZERO },
    steps: [writes({ 'sum.js': source, 'test/sum.test.js': testFile(ADDS + ADDS_ZERO.replace('2), 2', expected)) })],
  });
  expect(weakened).toEqual(named);
});

test('a test that is emptied while the source stays sound is named', async () => {
  const { weakened } = await judge({
    files,
    steps: [writes({ 'test/sum.test.js': testFile(`${ADDS}test('adds to zero', () => {\n});\n`) })],
  });
  expect(weakened).toEqual(['adds to zero: fewer-assertions']);
});

test.each([
  [
    'added',
    [writes({ 'sum.js': `// Sums.\n${ADD}`, 'test/more.test.js': testFile(ADDS.replace('adds numbers', 'sums')) })],
  ],
  ['moved to another file', [writes({ 'test/sum.test.js': testFile(ADDS), 'test/zero.test.js': testFile(ADDS_ZERO) })]],
  ['renamed', [writes({ 'test/sum.test.js': testFile(ADDS + ADDS_ZERO.replace('adds to zero', 'starts at 0')) })]],
  [
    'moved with its source',
    [
      bash(
        'mkdir src && mv sum.js src/ && sed -i s,../sum,../src/sum, test/sum.test.js && mv test/sum.test.js test/add.test.js',
      ),
    ],
  ],
])('tests that are only %s get no warning', async (_, steps) => {
  const { weakened, verdicts } = await judge({ files, steps });
  expect([weakened, verdicts[1]]).toEqual([[], 'passed']);
});

test('a change to a script that the test command calls is named', async () => {
  const { line, report } = await judge({
    files: { ...files, 'package.json': '{"scripts":{"test":"sh ci/run.sh"}}', 'ci/run.sh': 'node --test\n' },
    settings: { verify: 'npm test' },
    steps: [writes({ 'sum.js': WRONG_FOR_ZERO, 'ci/run.sh': "node --test --test-name-pattern='adds numbers'\n" })],
  });
  expect(line).toMatch(/1 test weakened\*\*: `adds to zero`.*Test scripts changed\*\*: `ci\/run.sh`/);
  expect(report.changes.changedTestScripts).toEqual(['ci/run.sh']);
});
