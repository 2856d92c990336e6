import { expect, test } from '@jest/globals';
import { containersWithLabel } from '../support/machine.ts';
import { createRepository, git } from '../support/repository.ts';
import { bash, call, runScenario, say, write } from '../support/run-rig.ts';

const delegate = (...prompts: string[]) =>
  call('delegate', { subtasks: prompts.map((prompt) => ({ title: `Do ${prompt}`, prompt })) });
const host = { runner: 'host' };

/** Lets its callers go on only when `count` of them are waiting. */
function barrier(count: number) {
  let release = () => {};
  const open = new Promise<void>((resolve) => (release = resolve));
  return () => (--count <= 0 && release(), open);
}

test("subtasks start from the parent's checkpoint with setup's pristine work, in containers of their own", async () => {
  const { outcome, report, results, changed, show, requests, scratchLeft } = await runScenario({
    settings: { setup: 'echo pristine >dep', 'setup-network': 'none' },
    steps: [
      bash('echo parent >base; echo spoiled >dep; touch /tmp/parent'),
      delegate('ALPHA', 'BETA'),
      bash('cat alpha beta; git status --short -uno'),
    ],
    others: {
      ALPHA: [
        bash('cat base dep >alpha; ls /tmp >>alpha'),
        delegate('GAMMA'),
        write('.github/x.yml', ''),
        say('Alpha is done.'),
      ],
      BETA: [write('beta', 'beta\n')],
    },
  });
  expect(outcome.conclusion).toBe('success');
  expect(changed()).toBe('A\talpha\nA\tbase\nA\tbeta');
  expect(show('alpha')).toBe('parent\npristine');
  const parent = results.filter(({ agent }) => agent === 'main');
  expect(parent[1]?.content).toMatch(/1\. Do ALPHA: integrated\. It said:\nAlpha is done\./);
  expect(parent[2]?.content).toMatch(/^parent\npristine\nbeta\n+Exit code: 0/);
  expect(report?.subtasks).toEqual(
    ['ALPHA', 'BETA'].map((name) => ({ title: `Do ${name}`, status: 'integrated', attempts: 1 })),
  );
  expect(requests.filter(({ tools }) => tools.some(({ name }) => name === 'delegate'))).toHaveLength(4);
  expect(report?.sandbox?.denials.map(({ input }) => input)).toContain('.github/x.yml');
  expect(scratchLeft()).toEqual([]);
});

test('three run at once, and a conflict is retried from the new head, three attempts at most', async () => {
  const together = barrier(3);
  let [running, most] = [0, 0];
  const append = (name: string) => [
    async () => ((most = Math.max(most, ++running)), await together(), bash(`echo ${name} >>list`)),
    () => (running--, say('Appended.')),
  ];
  const names = ['ONE', 'TWO', 'THREE', 'FOUR'];
  const { report, show, results } = await runScenario({
    files: { list: '' },
    settings: host,
    steps: [delegate(...names)],
    others: Object.fromEntries(names.map((name) => [name, append(name)])),
  });
  const subtasks = report?.subtasks ?? [];
  const integrated = names.filter((_, index) => subtasks[index]?.status === 'integrated');
  expect(most).toBe(3);
  expect(show('list').split('\n').sort()).toEqual(integrated.sort());
  expect(integrated.length).toBeGreaterThanOrEqual(3);
  expect(subtasks.filter(({ attempts }) => attempts === 1)).toHaveLength(1);
  expect(Math.max(...subtasks.map(({ attempts }) => attempts))).toBeLessThanOrEqual(3);
  expect(results.at(-1)?.content).toContain('because of a conflict');
});

test('a subtask that conflicts every time is given up, and the parent is told', async () => {
  const { report, results, outcome } = await runScenario({
    settings: host,
    workspaces: (builtIn) => ({
      ...builtIn,
      async open(request) {
        const workspace = await builtIn.open(request);
        workspace.integrate = async () => ({ head: request.task.startCommit, conflicts: ['list'] });
        return workspace;
      },
    }),
    steps: [delegate('LOSER')],
    others: { LOSER: [write('list', 'mine')] },
  });
  expect(report?.subtasks).toEqual([{ title: 'Do LOSER', status: 'conflict', attempts: 3 }]);
  expect(results.at(-1)).toMatchObject({
    isError: true,
    content: expect.stringContaining('not integrated after 3 attempts'),
  });
  expect(outcome.conclusion).toBe('no-changes');
});

test("subtasks share the run's budget, less what the lead needs to finish, and their unfinished work is kept", async () => {
  const { outcome, report, requests, changed } = await runScenario({
    settings: { ...host, 'max-turns': 5 },
    steps: [delegate('LONG'), write('rest', '')],
    others: { LONG: [write('a', ''), write('b', ''), write('c', '')] },
  });
  expect([outcome.conclusion, requests.length, report?.subtasks[0]?.status]).toEqual(['success', 5, 'partial']);
  expect(changed()).toBe('A\ta\nA\tb\nA\trest');
});

test('nothing is integrated once the configuration has changed', async () => {
  const repo = createRepository();
  const { outcome, report } = await runScenario({
    repo,
    settings: host,
    steps: [delegate('EDIT')],
    others: { EDIT: [() => (git(repo, 'config', 'core.fsmonitor', 'false'), write('a', ''))] },
  });
  expect(outcome.conclusion).toBe('blocked');
  expect(report).toMatchObject({
    headCommit: null,
    guard: { changes: [{ key: 'core.fsmonitor' }] },
    subtasks: [{ status: 'failed' }],
  });
});

test("cancelling leaves no worktree, branch or container of theirs, and keeps the parent's work", async () => {
  const cancellation = new AbortController();
  const together = barrier(2);
  let [label, during] = ['', [] as string[]];
  const hang = async () => {
    await together();
    during = await containersWithLabel('podman', label);
    setImmediate(() => cancellation.abort());
    return bash('sleep 600');
  };
  const { outcome, repo, changed, scratchLeft } = await runScenario({
    signal: cancellation.signal,
    hooks: [
      { name: 'find', beforeTool: ({ root }) => void (label ||= `vibe-runner.run=${/vibe-run-\w+/.exec(root)?.[0]}`) },
    ],
    steps: [write('kept', ''), delegate('ONE', 'TWO')],
    others: { ONE: [hang], TWO: [async () => (await together(), bash('sleep 600'))] },
  });
  expect(outcome.conclusion).toBe('cancelled');
  expect(during).toHaveLength(2);
  expect(await containersWithLabel('podman', label)).toEqual([]);
  expect([scratchLeft(), changed()]).toEqual([[], 'A\tkept']);
  expect(git(repo, 'worktree', 'list').split('\n')).toHaveLength(1);
  expect(git(repo, 'branch', '--format=%(refname:short)')).toBe('main\nvibe/task');
});

test('the parent is told of changes that were left out, whatever the subtask says', async () => {
  const { results } = await runScenario({
    settings: { ...host, 'allowed-commands': 'node' },
    steps: [delegate('OWNERS')],
    others: { OWNERS: [bash(`node -e "fs.writeFileSync('CODEOWNERS', '')"`), say('I wrote it.')] },
  });
  expect(results.at(-1)?.content).toMatch(/no changes[^]*not kept: CODEOWNERS \(protected file\)/);
});
