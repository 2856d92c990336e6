import type { RunEvent } from '../../../src/core/events.ts';
import { NO_USAGE } from '../../../src/core/model.ts';
import type { Report } from '../../../src/core/report.ts';
import { amend, blockedReport, check, incompleteReport, sampleReport } from '../../support/reports.ts';
import type { MemoryRuns } from './memory-runs.ts';

export const DIFF = `diff --git a/cart.js b/cart.js
index 3b18e51..a1c4f02 100644
--- a/cart.js
+++ b/cart.js
@@ -10,5 +10,6 @@ export function add(cart, item) {
 
 export function total(cart) {
-  return cart.items.reduce((sum, item) => sum + item.price * item.count, 0);
+  const cents = cart.items.reduce((sum, item) => sum + Math.round(item.price * 100) * item.count, 0);
+  return cents / 100;
 }
 
diff --git a/cart.test.js b/cart.test.js
new file mode 100644
index 0000000..77d1b9e
--- /dev/null
+++ b/cart.test.js
@@ -0,0 +1,3 @@
+test('three items at 0.10 cost 0.30', () => {
+  assert.equal(total({ items: [{ price: 0.1, count: 3 }] }), 0.3);
+});
`;

export const call = (id: string, tool: string, input: unknown, agent = 'main'): RunEvent => ({
  type: 'tool-call',
  agent,
  id,
  tool,
  input,
});

export const result = (id: string, content: string, fields = {}): RunEvent => ({
  type: 'tool-result',
  agent: 'main',
  id,
  tool: 'bash',
  content,
  isError: false,
  ...fields,
});

export const denied = (id: string, rule: string, reason: string): RunEvent =>
  result(id, `Denied by rule ${rule}: ${reason}`, { isError: true, metadata: { denied: true, rule } });

export const reply = (text: string, agent = 'main'): RunEvent => ({
  type: 'reply',
  agent,
  turn: 1,
  text,
  usage: NO_USAGE,
  costUsd: 0,
});

const CURL = {
  tool: 'bash',
  input: 'curl https://example.com/cents.js',
  rule: 'allowlist',
  reason: '`curl` is not an allowed program.',
};

const WORK: RunEvent[] = [
  { type: 'stage', stage: 'workspace', text: 'Making a worktree on vibe/issue-1' },
  { type: 'stage', stage: 'agent', text: 'Working with replies.json (podman, no network)' },
  {
    type: 'prompt',
    agent: 'main',
    text: 'Round prices to whole cents\n\nThree items at 0.10 cost 0.30000000000000004.',
  },
  call('1', 'read_file', { path: 'cart.js' }),
  result('1', '12  return cart.items.reduce((sum, item) => sum + item.price * item.count, 0);'),
  reply('The sum uses floating-point prices. I will look for a helper before writing one.'),
  call('2', 'bash', { command: CURL.input }),
  denied('2', CURL.rule, CURL.reason),
  call('3', 'edit_file', { path: 'cart.js', old_string: 'item.price', new_string: 'Math.round(item.price * 100)' }),
  result('3', 'Edited cart.js.'),
  call('4', 'bash', { command: 'npm test' }),
];

const ENDING: RunEvent[] = [
  result('4', 'tests 6  pass 6  fail 0\n[exit code 0]'),
  { type: 'stage', stage: 'verify', text: 'Verifying 4f2a9c1 in a new sandbox' },
  { type: 'check', command: 'npm test', passed: true, tail: '' },
  { type: 'stage', stage: 'publish', text: 'Publishing to vibe/issue-1' },
];

/** One run in each state that looks different. */
export function addSamples(runs: MemoryRuns) {
  const since = (minutes: number) => new Date(Date.now() - minutes * 60_000).toISOString();
  const over = (minutes: number) => ({ createdAt: since(minutes), finishedAt: since(minutes - 0.8) });
  const pull = (number: number) => ({ number, url: `https://forge.example/acme/shop/pull/${number}` });
  const ended = (report: Report) => {
    const files = [...report.changes.files, { path: 'cart.test.js', status: 'added', added: 3, removed: 0 }];
    const full = amend(amend({ ...report, finished: true }, 'sandbox', { denials: [CURL] }), 'changes', { files });
    return { status: report.conclusion, message: report.reason ?? '', report: full, diff: DIFF, costUsd: 0 };
  };
  const all = [...WORK, ...ENDING];
  return {
    error: runs.add({
      ...over(4000),
      repository: 'acme/billing-api',
      title: 'Update the dependencies',
      trigger: 'Schedule weekly',
      status: 'error',
      message: 'Setup failed with exit code 1. It had no network: the operator can name one with setup-network.',
    }),
    incomplete: runs.add(
      {
        ...over(190),
        ...ended(incompleteReport()),
        title: 'Round half a cent up',
        costUsd: 1.92,
        pullRequest: pull(7),
      },
      all,
    ),
    blocked: runs.add(
      {
        ...over(42),
        ...ended({ ...blockedReport(), headCommit: 'a'.repeat(40) }),
        title: 'Speed up git status',
        costUsd: 0.31,
      },
      all,
    ),
    success: runs.add({ ...over(12), ...ended(sampleReport()), pullRequest: pull(8) }, all),
    running: runs.add({ createdAt: since(1), status: 'running', trigger: 'Comment on #8', costUsd: 0.003 }, WORK),
    queued: runs.add({
      repository: 'acme/docs',
      title: 'Fix the broken links in the guide',
      trigger: 'Schedule nightly',
    }),
  };
}

/** A blocked run with `text` in every field that somebody else writes. */
export function addHostile(runs: MemoryRuns, text: string, url = 'javascript:globalThis.harmed=true'): string {
  const remarks = [{ path: text, reason: text }];
  const failed = check({ command: text, passed: false, exitCode: 1, tail: text });
  const base = sampleReport();
  const report: Report = {
    ...base,
    conclusion: 'blocked',
    headCommit: 'a'.repeat(40),
    reason: text,
    summary: text,
    review: text,
    declared: { outcome: 'partial', remaining: text },
    task: { ...base.task, title: text, requester: text, branch: text, baseBranch: text },
    subtasks: [{ title: text, status: 'failed', attempts: 1 }],
    changes: {
      files: [{ path: text, status: 'added', added: 1, removed: 0 }],
      leftOut: remarks,
      deletedTests: [text],
      changedTestScripts: [text],
    },
    verification: { commands: [text], baseline: [failed], checks: [failed], attempts: 2 },
    guard: {
      status: 'unknown',
      keysCompared: 1,
      problem: text,
      changes: [{ key: text, before: text, after: text, runsPrograms: true }],
      sandboxGit: remarks,
      toolFiles: remarks,
    },
    sandbox: {
      runner: text,
      engine: text,
      image: text,
      digest: text,
      network: text,
      readOnly: false,
      allowedCommands: [text],
      toolchains: [text],
      setup: { script: text, network: text },
      plugins: [text],
      denials: [{ tool: text, input: text, rule: text, reason: text }],
      neededNetwork: [text],
      plan: [{ subject: text, text, source: text }],
      notes: [text],
    },
    spend: base.spend && { ...base.spend, provider: text, model: text },
  };
  const diff = `diff --git a/${text} b/${text}\n${text}\n@@ -1 +1 @@ ${text}\n-${text}\n+${text}\n`;
  const fields = { repository: text, title: text, trigger: text, message: text, pullRequest: { number: 9, url } };
  const more = { setupLog: { lines: 1, excerpt: text }, thread: { number: 1, url } };
  return runs.add({ ...fields, ...more, status: 'blocked', report, diff }, hostileEvents(text));
}

export function hostileEvents(text: string): RunEvent[] {
  return [
    { type: 'stage', stage: 'agent', text },
    { type: 'notice', level: 'warning', text },
    { type: 'prompt', agent: text, text },
    reply(text, text),
    call(text, text, { command: text, [text]: [text] }, text),
    result(text, text, { agent: text, tool: text, isError: true, metadata: { denied: true, rule: text } }),
    { type: 'check', command: text, passed: false, tail: text },
    call(text, text, text, text),
  ];
}

export const HOSTILE = `"'></title></pre></code><img src=x onerror="globalThis.harmed=true" data-planted><script data-planted>globalThis.harmed=true</script>`;
