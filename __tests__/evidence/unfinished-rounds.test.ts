import { expect, test } from '@jest/globals';
import { findWeakened } from '../../src/evidence/weakening.ts';
import { ADDS, ADDS_ZERO, checkRun, testFile } from '../support/evidence-rig.ts';

const path = 'test/sum.test.js';
const check = checkRun('npm test', [path]);
const weakenedWhen = (oldTests: typeof check) =>
  findWeakened({
    change: { base: 'base', commit: 'change', files: [{ path }] } as never,
    tests: {
      edits: [{ path, status: 'modified', before: testFile(ADDS), after: testFile(ADDS + ADDS_ZERO) }],
      changesSource: true,
      newTests: [],
      oldTests: [],
    },
    before: [check],
    after: [check],
    flaky: new Set(),
    run: async () => [oldTests],
  });

test('old tests that run out of time on the change are named, and those that pass are not', async () => {
  const timedOut = { ...checkRun('npm test'), passed: false, exitCode: null };
  expect(await weakenedWhen(timedOut)).toEqual([{ name: path, how: 'old-text-fails' }]);
  expect(await weakenedWhen(check)).toEqual([]);
});
