import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import {
  ADD,
  ADDS,
  ADDS_ZERO,
  judge,
  OFFLINE,
  project,
  testFile,
  WRONG_FOR_ZERO,
  writes,
} from '../support/evidence-rig.ts';
import { commitFiles, createRepository, git, temporaryFolder } from '../support/repository.ts';
import { say } from '../support/run-rig.ts';

const files = project({ 'test/sum.test.js': testFile(ADDS + ADDS_ZERO), 'test/net.test.js': testFile(OFFLINE) });
const harmless = writes({ 'sum.js': `// Sums.\n${ADD}` });
/** A scripted model repairs nothing, so it gets no turn to. */
const noRepair = { 'max-turns': 2 };

test('what fails on the base costs no repair and no draft, and the agent is told at the start', async () => {
  const { verdicts, line, prompts } = await judge({ files, settings: { runner: 'container' }, steps: [harmless] });
  expect(verdicts).toEqual(['success', 'known-failures', 'none']);
  expect(line).toContain('No new failures (1 known failure)');
  expect(prompts).toEqual([expect.stringMatching(/already fail on the base[^]*reaches the internet/)]);
});

test('a new failure beside a known one goes back by name, with its message', async () => {
  const { verdicts, prompts } = await judge({
    files,
    steps: [writes({ 'sum.js': WRONG_FOR_ZERO }), say('Done.'), harmless],
  });
  expect(prompts[1]).toMatch(/FAILS: adds to zero \(test\/sum.test.js\)\n.*0 == 2[^]*1 more fail on the base/);
  expect(prompts[1]).not.toContain('reaches the internet');
  expect(verdicts).toEqual(['success', 'known-failures', 'none']);
});

test.each([
  ['`known-failures` is `fail`', { settings: { 'known-failures': 'fail' } }],
  ['the task names it', { task: { peoplesWords: 'Make the test reaches the internet pass' } }],
  ['the change touches its file', { steps: [writes({ 'test/net.test.js': `${testFile(OFFLINE)}// Later.\n` })] }],
  ['most of the suite is broken', { files: { ...files, 'test/sum.test.js': testFile(ADDS + OFFLINE) } }],
  ['a linter after the tests fails too', { settings: { verify: 'node --test && ! grep -q Sums sum.js' } }],
  [
    'a linter in the package script fails too',
    {
      files: {
        ...files,
        'package.json': '{"scripts":{"test":"node --test && node lint.js"}}',
        'lint.js': 'process.exit(+/Sums/.test(require("fs").readFileSync("sum.js")))',
      },
      settings: { verify: 'npm test' },
    },
  ],
  ['a test that passed is gone', { steps: [writes({ 'test/sum.test.js': testFile(ADDS) })] }],
])('a known failure is no excuse where %s', async (_, { settings, ...scenario }) => {
  const { verdicts } = await judge({ files, steps: [harmless], ...scenario, settings: { ...noRepair, ...settings } });
  expect(verdicts.slice(0, 2)).toEqual(['incomplete', 'failed']);
});

test('a renamed test is not missing, so a known failure is still excused', async () => {
  const renamed = testFile(ADDS + ADDS_ZERO.replace('adds to zero', 'starts at 0'));
  const { verdicts } = await judge({ files, settings: noRepair, steps: [writes({ 'test/sum.test.js': renamed })] });
  expect(verdicts.slice(0, 2)).toEqual(['success', 'known-failures']);
});

test('a command that does more than test is excused once the rest has passed', async () => {
  const { verdicts } = await judge({ files, settings: { verify: 'node --test && test -f sum.js' }, steps: [harmless] });
  expect(verdicts).toEqual(['success', 'known-failures', 'none']);
});

test('a known failure in one run of the suite hides no new failure in a second run of it', async () => {
  const inMode = "test('suits the mode', () => {\n  assert.equal(add(0, 2), Number(process.env.SUM));\n});\n";
  const { verdicts } = await judge({
    files: project({ 'test/sum.test.js': testFile(ADDS + ADDS + inMode) }),
    settings: { ...noRepair, verify: 'SUM=9 node --test && SUM=2 node --test' },
    steps: [writes({ 'sum.js': WRONG_FOR_ZERO })],
  });
  expect(verdicts.slice(0, 2)).toEqual(['incomplete', 'failed']);
});

test.each([
  ['is excused', 'bats', [ADDS, OFFLINE, ADDS_ZERO], 'known-failures'],
  ['is not excused where it may have stopped there', 'bats', [ADDS, ADDS_ZERO, OFFLINE], 'failed'],
  ['is not excused under a script that may do more', 'ci', [ADDS, OFFLINE, ADDS_ZERO], 'failed'],
])('a known failure that `test-reports` tells of %s', async (_, program, tests, verdict) => {
  // With no hook in it, Node's runner is known only by its report and by the name that it is called by.
  const script = '#!/bin/sh\nNODE_OPTIONS= "$NODE" --test --test-reporter=junit --test-reporter-destination=out.xml\n';
  const { verdicts, report } = await judge({
    files: project({ 'test/sum.test.js': testFile(tests.join('')), [program]: script }),
    settings: {
      ...noRepair,
      prepare: `chmod +x ${program}`,
      verify: `NODE=${process.execPath} ./${program}`,
      'test-reports': 'out.xml',
    },
    steps: [harmless],
  });
  expect([report.verification.checks[0]?.tests?.runners, verdicts[1]]).toEqual([['junit'], verdict]);
});

test('what our own earlier commit broke is no known failure', async () => {
  const repo = createRepository(files);
  const mergeBase = git(repo, 'rev-parse', 'HEAD');
  commitFiles(repo, { 'sum.js': WRONG_FOR_ZERO });
  const { verdicts, report } = await judge({
    repo,
    task: { mergeBase },
    settings: noRepair,
    steps: [writes({ 'README.md': 'Sums\n' })],
  });
  expect(verdicts.slice(0, 2)).toEqual(['incomplete', 'failed']);
  expect(report.changes.files.map(({ path }) => path)).toEqual(['README.md', 'sum.js']);
});

test('a failing test counts though the command hides its exit status', async () => {
  const { verdicts } = await judge({
    files: project(),
    settings: { ...noRepair, verify: 'node --test || true' },
    steps: [writes({ 'sum.js': 'exports.add = () => 0;\n' })],
  });
  expect(verdicts.slice(0, 2)).toEqual(['incomplete', 'failed']);
});

test('a test that fails and then passes is named as flaky, and costs no repair', async () => {
  const marker = JSON.stringify(join(temporaryFolder(), 'ran'));
  const once = `test('is lucky', () => {\n  const fs = require('node:fs');\n  const ran = fs.existsSync(${marker});\n  fs.writeFileSync(${marker}, '');\n  assert(ran);\n});\n`;
  const { verdicts, line, prompts } = await judge({
    files: project(),
    steps: [writes({ 'test/luck.test.js': testFile(once) }), harmless],
  });
  expect(verdicts).toEqual(['success', 'passed', 'unproven']);
  expect(line).toContain('**1 flaky test**: `is lucky`');
  expect(prompts).toHaveLength(1);
});
