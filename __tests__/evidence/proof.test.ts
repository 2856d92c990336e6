import { expect, test } from '@jest/globals';
import { resolveSettings } from '../../src/core/settings/layers.ts';
import { withEarlierSteps } from '../../src/evidence/change.ts';
import { timeToCompare } from '../../src/evidence/round.ts';
import { hostRunner } from '../../src/sandbox/host/runner.ts';
import {
  ADD,
  ADDS,
  ADDS_ZERO,
  checkRun,
  judge,
  project,
  testFile,
  WRONG_FOR_ZERO,
  writes,
} from '../support/evidence-rig.ts';
import { say } from '../support/run-rig.ts';

const buggy = project({ 'sum.js': WRONG_FOR_ZERO });
const withTest = { 'test/sum.test.js': testFile(ADDS + ADDS_ZERO) };

test('a fix with a test that fails without it is proven, by name', async () => {
  const { verdicts, report, line, weakened } = await judge({
    files: buggy,
    settings: { runner: 'container' },
    steps: [writes({ 'sum.js': ADD, ...withTest })],
  });
  expect(verdicts).toEqual(['success', 'passed', 'proven']);
  expect(report.verification.proof?.tests).toEqual([
    { name: 'adds to zero', file: 'test/sum.test.js', by: 'assertion' },
  ]);
  expect(line).toMatch(/^✅ Verification passed · ✅ Proven by 1 test · /);
  expect(weakened).toEqual([]);
});

test('a proof by a missing import says so', async () => {
  const added = { 'other.js': ADD, 'test/other.test.js': testFile(ADDS_ZERO, '../other.js') };
  const { report, line } = await judge({ files: project(), steps: [writes(added)] });
  expect(report.verification.proof?.tests).toMatchObject([{ name: 'adds to zero', by: 'load' }]);
  expect(line).toContain('by a missing import only');
});

test('an old test that the change mends is a proof', async () => {
  const { verdicts } = await judge({ files: { ...buggy, ...withTest }, steps: [writes({ 'sum.js': ADD })] });
  expect(verdicts).toEqual(['success', 'passed', 'proven']);
});

test.each([
  ['passes without the change too', project(), { 'sum.js': `// Sums.\n${ADD}`, ...withTest }],
  [
    'is skipped',
    buggy,
    { 'sum.js': ADD, 'test/sum.test.js': testFile(ADDS + ADDS_ZERO.replace('test(', 'test.skip(')) },
  ],
  ['comes with no source', project(), withTest],
])('a new test that %s proves nothing', async (_, files, change) => {
  expect((await judge({ files, steps: [writes(change)] })).verdicts).toEqual(['success', 'passed', 'unproven']);
});

test("a test that needs what another file's tests leave behind proves nothing by failing alone", async () => {
  const needsState = "test('reads the state', () => require('fs').readFileSync('state'));\n";
  const { verdicts } = await judge({
    files: project({ 'test/a.test.js': testFile("test('saves', () => require('fs').writeFileSync('state', ''));\n") }),
    settings: { verify: 'node --test --test-concurrency=1' },
    steps: [writes({ 'sum.js': `// Sums.\n${ADD}`, 'test/sum.test.js': testFile(ADDS + needsState) })],
  });
  expect(verdicts).toEqual(['success', 'passed', 'unproven']);
});

test('a build before the tests also runs without the change, so its absence proves nothing', async () => {
  const { verdicts, weakened } = await judge({
    files: project({
      '.gitignore': 'built.js\n',
      'build.js': "require('fs').copyFileSync('sum.js', 'built.js');",
      'test/sum.test.js': testFile(ADDS, '../built.js'),
    }),
    settings: { verify: 'node build.js --format cjs && node --test' },
    steps: [writes({ 'sum.js': `// Sums.\n${ADD}`, 'test/sum.test.js': testFile(ADDS + ADDS_ZERO, '../built.js') })],
  });
  expect([verdicts, weakened]).toEqual([['success', 'passed', 'unproven'], []]);
});

test('an earlier check runs before the tests too, unless it is a linter or runs other tests', () => {
  const runs = ['npm run lint', 'cd web && npx tsc --noEmit', 'npm run generate', 'pytest', 'jest', 'make docs'].map(
    (command) => checkRun(command, /pytest|jest/.test(command) ? ['a.test.js'] : []),
  );
  expect(withEarlierSteps(['jest'], runs)).toEqual(['npm run generate', 'jest']);
});

test('a change of source alone takes no further round', async () => {
  const { verdicts, events } = await judge({ files: project(), steps: [writes({ 'sum.js': `// Sums.\n${ADD}` })] });
  expect(verdicts).toEqual(['success', 'passed', 'none']);
  expect(events.filter((event) => event.type === 'stage' && event.stage === 'verify')).toHaveLength(1);
});

test('with a runner that gives no results, the exit status proves, and the verdict says so', async () => {
  const { line } = await judge({
    files: { value: 'wrong\n', 'test/all.sh': 'test -f value\n' },
    settings: { verify: 'for each in test/*.sh; do sh "$each"; done' },
    steps: [writes({ value: 'right\n', 'test/right.sh': 'grep -q right value\n' })],
  });
  expect(line).toContain('Proven by exit status');
});

test('require-proof sends a change without one back once, and then makes a draft', async () => {
  const scenario = { files: buggy, settings: { 'require-proof': true } };
  const fix = [writes({ 'sum.js': ADD }), say('Fixed.')];
  const heeded = await judge({ ...scenario, steps: [...fix, writes(withTest)] });
  expect(heeded.prompts[1]).toContain('has no proof yet');
  expect(heeded.verdicts).toEqual(['success', 'passed', 'proven']);
  const ignored = await judge({ ...scenario, steps: fix });
  expect(ignored.verdicts).toEqual(['incomplete', 'passed', 'none']);
  expect(ignored.prompts).toHaveLength(2);
});

test("a comparison's time limit is ten times the checks' time, and two minutes more", async () => {
  const [host, limits] = [hostRunner(resolveSettings(), process.env), [] as number[]];
  const open = async (spec) => {
    const sandbox = await host.open(spec);
    const exec = (command) => {
      if (command.script.includes('node --test')) limits.push(command.timeoutMs / 1000);
      return sandbox.exec(command);
    };
    return { ...sandbox, exec };
  };
  const { report } = await judge({
    files: buggy,
    runner: { open },
    settings: { 'verify-timeout-minutes': 600 },
    steps: [writes({ 'sum.js': ADD, ...withTest })],
  });
  const bound = 120 + 10 * report.verification.checks[0].seconds;
  expect(limits.slice(0, 3).map((seconds) => seconds <= bound)).toEqual([false, false, true]);
  expect(timeToCompare([{ seconds: 2 }, { seconds: 4 }])).toBe(180_000);
});
