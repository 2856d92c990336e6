// A small Node project, whose tests run with node:test, and a run's verdicts on it.
import { proofOf, verificationOf } from '../../src/core/evidence.ts';
import type { CheckRun } from '../../src/evidence/round.ts';
import { createEscaper } from '../../src/report/escaper.ts';
import { verdictLine } from '../../src/report/verdicts.ts';
import { type Reply, runScenario, type Scenario } from './run-rig.ts';

export const ADD = 'exports.add = (a, b) => a + b;\n';
export const WRONG_FOR_ZERO = 'exports.add = (a, b) => (a === 0 ? 0 : a + b);\n';
export const ADDS = "test('adds numbers', () => {\n  assert.equal(add(1, 2), 3);\n});\n";
export const ADDS_ZERO = "test('adds to zero', () => {\n  assert.equal(add(0, 2), 2);\n});\n";
export const OFFLINE = "test('reaches the internet', () => {\n  assert.fail('no network');\n});\n";

export const testFile = (tests: string, source = '../sum.js') =>
  `const { test } = require('node:test');\nconst assert = require('node:assert');\nconst { add } = require('${source}');\n${tests}`;

export const project = (files = {}) => ({ 'sum.js': ADD, 'test/sum.test.js': testFile(ADDS), ...files });

export const writes = (files: Record<string, string>): Reply => ({
  calls: Object.entries(files).map(([path, content]) => ({ name: 'write_file', input: { path, content } })),
});

/** A check that passed, with one test in each file. */
export const checkRun = (command: string, files: string[] = []): CheckRun => ({
  command,
  passed: true,
  exitCode: 0,
  seconds: 1,
  tail: '',
  run: {
    runners: files.length > 0 ? ['jest'] : [],
    tests: files.map((file) => ({ id: file, name: 'works', file, status: 'passed' })),
  },
});

/** On the host runner, which starts sooner, unless the settings say otherwise. */
export async function judge({ settings, ...scenario }: Scenario) {
  const run = await runScenario({ ...scenario, settings: { runner: 'host', verify: 'node --test', ...settings } });
  const { report } = run;
  if (!report) throw new Error(run.outcome.message);
  return {
    ...run,
    report,
    verdicts: [report.conclusion, verificationOf(report), proofOf(report)],
    line: verdictLine(report, createEscaper({ triggerPhrase: '/vibe' })),
    weakened: report.verification.weakened?.tests.map(({ name, how }) => `${name}: ${how}`),
    /** What the run said to the model, without the tools' results. */
    prompts: run.requests.at(-1)?.messages.flatMap((message) => (message.role === 'user' ? message.text : [])) ?? [],
  };
}
