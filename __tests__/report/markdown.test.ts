import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import type { Report } from '../../src/core/report.ts';
import { renderEnding } from '../../src/report/ending.ts';
import { renderReport } from '../../src/report/markdown.ts';
import { harmIn } from '../support/markdown.ts';
import { amend, blockedReport, check, incompleteReport, sampleReport } from '../support/reports.ts';

const options = { triggerPhrase: '/vibe' };
const render = (report: Report) => renderReport(report, options);
const verdicts = (report: Report) => render(report).split('\n')[0];

/** Has `text` in every string, and `length` items in every list. */
function filledWith(text: string, length = 1): Report {
  const many = <T>(item: T): T[] => Array.from({ length }, () => item);
  const [texts, remarks] = [many(text), many({ path: text, reason: text })];
  const checks = many(check({ command: text, tail: text, passed: false, exitCode: 1 }));
  let report = sampleReport({ conclusion: 'incomplete', reason: text, summary: text, review: text });
  report = amend(report, 'task', { requester: text, thread: null });
  report = amend(report, 'changes', { leftOut: remarks, ignored: remarks, unusual: remarks });
  report = amend(report, 'changes', { deletedTests: texts, changedTestScripts: texts });
  const named = { name: text, file: `${text}.js` };
  const counts = { passed: 1, failed: length, skipped: 0, missing: 0, onlyTestsFail: true };
  const tests = { ...counts, runners: texts, problem: text, failures: many({ ...named, id: 'a', message: text }) };
  report = amend(report, 'verification', {
    commands: texts,
    baseline: checks,
    checks: [{ ...checks[0], tests }, ...checks],
    flaky: many(named),
    notVerified: many({ path: text, why: 'not-covered' }),
    proof: { testsChanged: true, total: length, tests: many({ ...named, by: 'assertion' }) },
    weakened: { total: length, tests: many({ ...named, how: 'skipped' }) },
  });
  const changes = many({ key: text, before: text, after: text, runsPrograms: true });
  report = amend(report, 'guard', {
    status: 'unknown',
    problem: text,
    changes,
    sandboxGit: remarks,
    toolFiles: remarks,
  });
  report = amend(report, 'sandbox', {
    ...Object.fromEntries(['engine', 'image', 'digest', 'network'].map((name) => [name, text])),
    ...Object.fromEntries(['allowedCommands', 'toolchains', 'plugins', 'neededNetwork'].map((name) => [name, texts])),
    notes: many(`A note: ${text}`),
    prepare: texts,
    setup: { script: text, network: text },
    denials: many({ tool: text, input: text, rule: text, reason: text }),
  });
  const subtasks = many({ title: text, status: 'failed' as const, attempts: 3 });
  return { ...report, subtasks, spend: report.spend && { ...report.spend, model: text } };
}

describe('the verdict line', () => {
  const clean = sampleReport();
  test('of a clean run', () => {
    expect(verdicts(clean)).toBe('✅ Verification passed · ✅ Config guard clean · ✅ Sandboxed, no network');
  });

  test('a denial is told in the sandbox section, and not in the headline', () => {
    const denied = amend(clean, 'sandbox', {
      denials: [{ tool: 'bash', input: 'curl x', rule: 'network', reason: '' }],
    });
    expect(verdicts(denied)).toBe(verdicts(clean));
    expect(render(denied)).toMatch(/### Sandbox.*`curl x`/s);
  });

  test.each([
    ['Incomplete** · ❌ **Verification failed', incompleteReport()],
    ['Config guard: changed', blockedReport()],
    ['Not verified', amend(clean, 'verification', { checks: [] })],
    [
      'Checks failed before the change',
      amend(incompleteReport(), 'verification', { baseline: [check({ passed: false })] }),
    ],
    ['2 tests weakened**: `a`, `b`', amend(clean, 'changes', { deletedTests: ['a', 'b'] })],
    ['Test scripts changed', amend(clean, 'changes', { changedTestScripts: ['package.json'] })],
    ['1 change left out', amend(clean, 'changes', { leftOut: [{ path: '.github/x', reason: 'protected' }] })],
    ['NO SANDBOX', amend(clean, 'sandbox', { runner: 'host' })],
    ['NETWORK ON', amend(clean, 'sandbox', { network: 'default' })],
  ])('says %s', (words, report) => {
    expect(verdicts(report)).toContain(words);
  });
});

test('the parts stand in order, and only whole work closes its issue', () => {
  expect(render(sampleReport())).toMatch(
    /^✅.*summary.*Closes #1.*`owner`.*Verification.*Config guard.*Sandbox.*7 turns/s,
  );
  expect(render(incompleteReport())).toMatch(/Part of #1.*exit code 1.*AssertionError/s);
  expect(render(amend(sampleReport(), 'task', { thread: { kind: 'pull', number: 1 } }))).not.toContain('#1');
});

test('the guard shows three parts, with the keys that run programs first', () => {
  expect(render(blockedReport())).toMatch(
    /9 keys compared, 2 changed.*`core.fsmonitor` \(\*\*runs a program\*\*\) added: `.\/watch.sh`.*`user.name` removed.*Sandbox git directory.*pre-commit.*Files that configure tools/s,
  );
});

test('a missing network points to setup, and a review is marked as an opinion', () => {
  const report = amend(sampleReport({ review: 'Too long.' }), 'sandbox', { neededNetwork: ['npm install x'] });
  expect(render(report)).toMatch(/`npm install x`.*`setup`.*model's opinion.*> Too long/s);
});

test("a program's output and a script of several lines keep their lines", () => {
  const log = 'Traceback:\n  two *x*';
  const reason = `Setup failed. Its output ended:\n${log}`;
  const report = amend(sampleReport({ conclusion: 'error', reason }), 'sandbox', {
    setup: { script: 'npm ci\nnpm run build\n', network: 'none' },
    prepare: ['cd web\n  make'],
    notes: ['The service db did not start.\nThe end of its log:\nFATAL: *x*\nexit'],
  });
  const failure = `Setup failed. Its output ended:\n\n\`\`\`text\n${log}\n\`\`\``;
  for (const part of [
    `> **The run did not finish.** ${failure}`,
    '- **Setup,** with no network:\n  ```sh\n  npm ci\n  npm run build\n  ```',
    '`cd web ⏎ make`',
    '  - The service db did not start. The end of its log:\n    ```text\n    FATAL: *x*\n    exit\n    ```',
  ])
    expect(render(report)).toContain(part);
  expect(renderEnding({ conclusion: 'error', message: reason }, options)).toContain(failure);
});

test('a long output keeps its end, and a secret of several lines stays masked', () => {
  const maskSecretsAndPatterns = (text: string) => text.replaceAll('top\nsecret', '***');
  const message = `It failed with top\nsecret:\n${'line\n'.repeat(1000)}the cause`;
  const ending = renderEnding({ conclusion: 'error', message }, { ...options, maskSecretsAndPatterns });
  expect(ending).toMatch(/^❌.*:\n\n```text\n…[^]{1000,1500}\nthe cause\n```$/);
  expect(ending).not.toMatch(/top|secret/);
});

test('no string in a report can add to its structure or make the forge act', () => {
  const own = harmIn(render(filledWith('plain')));
  expect(own).toEqual([
    '[!WARNING]',
    "### The agent's summary",
    '### Verification',
    '<details><summary>Also written, and not committed: 1 path</summary>',
    ...['Config guard', 'Sandbox', 'Subtasks', 'Review'].map((name) => `### ${name}`),
  ]);
  const piece = fc.constantFrom(
    ...'` `` ``` ~~~ \\ | * _ $ [ ] ( ) ! < > & - = # @ : 1 a'.split(' '),
    '\n',
    '\n\n',
    '\r',
    ' ',
    '    ',
    '\t',
    '\u2028',
    '\u200b',
    '&#64;',
    '&#35;',
    '&#10;',
    '\n| - |\n',
    '[^a]',
    '[a]: ',
    '### Sandbox',
    '@everyone',
    'Fixes ',
    '#1',
    '<img src=x>',
    '![a](https://x.test/a)',
    '/vibe',
    'https://x.test/issues/1',
    '<!-- vibe-runner:report-end -->',
    '`<img src=x>`',
    'www.x.test/',
    'https://x.test/',
  );
  const text = fc.array(piece, { maxLength: 14, size: 'max' }).map((pieces) => `${pieces.join('')}z`);
  fc.assert(
    fc.property(text, (hostile) => expect(harmIn(render(filledWith(hostile)))).toEqual(own)),
    { numRuns: 60, seed: 1, examples: [['https://x.test/`<img src=x>`']] },
  );
});

test.each([
  ['long strings', 'x '.repeat(100_000), 30],
  ['strings that grow when escaped', '`@\u202e<'.repeat(5000), 30],
  ['long lists', 'x', 20_000],
])('a report of %s keeps every section and fits a comment', (_, text, length) => {
  const report = filledWith(text, length);
  const notes = [text, text, text, text];
  const body = renderReport(report, { ...options, notes });
  expect(body.length).toBeLessThan(60_000);
  expect(body).toMatch(/^⚠️.*\n.*### Config guard.*### Sandbox.*### Review.*7 turns/s);
  expect(renderEnding({ conclusion: 'error', message: `!${text}`, report }, { ...options, notes }).length).toBeLessThan(
    62_000,
  );
});

describe('the ending', () => {
  test('links to the pull request and leaves the report to it', () => {
    const pullRequest = { number: 2, url: 'https://forge.test/pull/2', operation: 'created' } as const;
    const text = renderEnding(
      { conclusion: 'success', message: 'Opened.', report: sampleReport(), pullRequest },
      options,
    );
    expect(text).toMatch(/Done.*\(https:\/\/forge.test\/pull\/2\).*Verification passed/s);
    expect(text).not.toContain('###');
  });

  test('holds the whole report where there is no pull request, and closes nothing', () => {
    const text = renderEnding({ conclusion: 'error', message: 'No push.', report: sampleReport() }, options);
    expect(text).toMatch(/Failed.*No push.*Part of #1.*### Config guard/s);
  });

  test('defuses a message, and links to the run', () => {
    const message = '@owner: say /vibe <b>again</b>\n# Fixes #1';
    const text = renderEnding({ conclusion: 'skipped', message }, { ...options, runUrl: 'https://forge.test/run' });
    expect(harmIn(text)).toEqual([]);
    expect(text).toContain('[Run log](https://forge.test/run)');
  });
});
