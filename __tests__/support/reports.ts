import { blankReport, type Report } from '../../src/core/report.ts';

/** A clean run that fixed issue 1, with every section filled as a real one would. */
export function sampleReport(overrides: Partial<Report> = {}): Report {
  const task: Report['task'] = {
    title: 'Round prices to whole cents',
    requester: 'owner',
    thread: { kind: 'issue', number: 1 },
    branch: 'vibe/issue-1',
    baseBranch: 'main',
    baseCommit: null,
  };
  const blank = blankReport(task);
  return {
    ...blank,
    conclusion: 'success',
    reason: null,
    summary:
      '`total()` added floating-point prices, so three items at 0.10 came to 0.30000000000000004. It now sums whole cents and divides once.\n\nI added a test for that cart.',
    changes: { ...blank.changes, files: [{ path: 'cart.js', status: 'modified', added: 9, removed: 2 }] },
    verification: { commands: ['npm test'], baseline: [], checks: [check()], attempts: 1 },
    guard: { status: 'clean', keysCompared: 9, changes: [], problem: null, sandboxGit: [], toolFiles: [] },
    sandbox: {
      runner: 'container',
      engine: 'podman',
      image: 'node:24',
      digest: `sha256:${'5e0c7a41'.repeat(8)}`,
      network: 'none',
      readOnly: false,
      allowedCommands: 'cat diff find git grep head ls mkdir mv node npm npx rm sed sort tail wc'.split(' '),
      toolchains: ['node'],
      setup: { script: 'npm ci', network: 'default' },
      plugins: [],
      denials: [],
      neededNetwork: [],
    },
    spend: {
      provider: 'script',
      model: 'replies.json',
      turns: 7,
      inputTokens: 0,
      outputTokens: 0,
      cacheReadTokens: 0,
      cacheWriteTokens: 0,
      costUsd: 0,
    },
    seconds: 48,
    ...overrides,
  };
}

export function check(overrides = {}) {
  return { command: 'npm test', passed: true, exitCode: 0, seconds: 3.2, tail: '', ...overrides };
}

/** Changes some fields of one section. */
export function amend(
  report: Report,
  section: 'sandbox' | 'guard' | 'changes' | 'verification' | 'task',
  fields: object,
) {
  return { ...report, [section]: { ...report[section], ...fields } } as Report;
}

export function incompleteReport(): Report {
  const tail =
    '✖ rounds half a cent up\n  AssertionError: 1.00 !== 1.01\n      at cart.test.js:14:10\n\ntests 6  pass 5  fail 1';
  const report = sampleReport({ conclusion: 'incomplete', reason: 'Verification still fails after 3 attempts.' });
  return amend(report, 'verification', { checks: [check({ passed: false, exitCode: 1, tail })], attempts: 3 });
}

export function blockedReport(): Report {
  const reason = "The repository's git configuration changed during the run.";
  return amend(sampleReport({ conclusion: 'blocked', reason }), 'guard', {
    status: 'changed',
    changes: [
      { key: 'user.name', before: 'CI', after: null, runsPrograms: false },
      { key: 'core.fsmonitor', before: null, after: './watch.sh', runsPrograms: true },
    ],
    sandboxGit: [{ path: 'hooks/pre-commit', reason: 'a hook' }],
  });
}
