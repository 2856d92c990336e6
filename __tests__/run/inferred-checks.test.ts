// An inferred check that could never pass here would make a draft of every change.
import { expect, test } from '@jest/globals';
import { verdictsOf } from '../../src/report/verdicts.ts';
import { ADD, judge, project, writes } from '../support/evidence-rig.ts';
import { projectRoot } from '../support/machine.ts';

const isReduced = (report) => verdictsOf(report).some(({ text }) => text === 'Checks reduced');
const harmless = writes({ 'sum.js': `// Sums.\n${ADD}exports.unused = () => {};\n` });
const jest = `node ${projectRoot}/node_modules/jest/bin/jest.js --coverage`;
const withThreshold = (sum: string) => ({
  'package.json': JSON.stringify({
    scripts: { test: jest },
    jest: { transform: {}, coverageProvider: 'v8', coverageThreshold: { global: { functions: 100 } } },
  }),
  'sum.js': sum,
  'sum.test.js': "it('adds', () => expect(require('./sum.js').add(1, 2)).toBe(3));",
});

test.each([
  ['is turned off where the base misses it', `${ADD}exports.old = () => {};\n`, 'auto', 'passed'],
  ['counts where only the change misses it', ADD, 'auto', 'failed'],
  ["counts in the user's own verify", `${ADD}exports.old = () => {};\n`, 'npm test', 'failed'],
])('a coverage threshold %s', async (_, sum, verify, verdict) => {
  const settings = { verify, 'max-turns': 2 };
  const { verdicts, report } = await judge({ files: withThreshold(sum), settings, steps: [harmless] });
  expect(verdicts[1]).toBe(verdict);
  expect(report.sandbox?.notes?.some((note) => note.includes('coverage threshold'))).toBe(verdict === 'passed');
  expect(isReduced(report)).toBe(verdict === 'passed');
});

test("a workflow's script that fails on the base, though its tests pass, gives way to the manifests' command", async () => {
  const files = project({
    'package.json': JSON.stringify({ scripts: { test: 'node --test' } }),
    'scripts/test.sh': 'node --test; exit 2\n',
    '.github/workflows/ci.yml':
      'on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: bash scripts/test.sh\n',
  });
  const { verdicts, report } = await judge({ files, settings: { verify: 'auto' }, steps: [harmless] });
  expect([verdicts[1], report.verification.commands]).toEqual(['passed', ['npm test']]);
  expect(report.sandbox?.notes?.join()).toContain('`bash scripts/test.sh` cannot pass here');
  expect(isReduced(report)).toBe(true);
  const listed = report.sandbox?.plan?.filter(({ subject }) => subject === 'Verify');
  expect(listed).toEqual([{ subject: 'Verify', text: 'npm test', source: expect.stringContaining('package.json') }]);
});

test("a workflow's test step that cannot run offline is named on the verdict line", async () => {
  const files = project({
    'package.json': JSON.stringify({ scripts: { test: 'node --test' } }),
    '.github/workflows/ci.yml':
      'on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: npm test\n      - run: npx --yes mocha\n',
  });
  const { report } = await judge({ files, settings: { verify: 'auto' }, steps: [harmless] });
  expect([report.verification.commands, isReduced(report)]).toEqual([['npm test'], true]);
});
