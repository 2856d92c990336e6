import { afterEach, beforeEach, expect, test } from '@jest/globals';
import {
  addsFile,
  type EventRig,
  person,
  type Script,
  secondsAgo,
  startEventRig,
  writtenAgo,
} from '../support/event-rig.ts';

let rig: EventRig;
beforeEach(async () => void (rig = await startEventRig(undefined, { files: { 'which.txt': 'base\n' } })));
afterEach(() => rig.close());

function openPull(fields = {}) {
  rig.github.repository.push('feature', { 'which.txt': 'head\n' });
  return rig.github.addPull({ head: 'feature', user: person('writer'), body: 'By a person.', ...fields });
}

test('a line comment gets the diff, its thread and the failing checks, and is answered in its thread', async () => {
  const { github } = rig;
  const pull = openPull();
  github.repository.push('main', { 'later.txt': 'HIDDEN: on the base only\n' });
  const said = (login: string, body: string) =>
    github.addReview(pull, {
      user: person(login),
      at: secondsAgo(60),
      comments: [{ body, path: 'which.txt', line: 1 }],
    });
  const [root] = said('writer', 'This is off.').lines;
  said('reader', 'HIDDEN');
  github.route('GET /repos/:owner/:repo/commits/:sha/check-runs', () => ({
    body: {
      check_runs: [
        { id: 1, name: 'unit', conclusion: 'failure', app: { slug: 'github-actions' } },
        { id: 2, name: 'HIDDEN', conclusion: 'success' },
        {
          id: 3,
          name: 'lint',
          conclusion: 'failure',
          output: { summary: 'Two findings' },
          app: { slug: 'github-actions' },
        },
      ],
    },
  }));
  const log = `HIDDEN\n${'noise\n'.repeat(99_000)}2026-01-01T00:00:00.1Z \u001B[31mexpected 2\u001B[0m ${github.token}\n##[error]Exit 1\nHIDDEN`;
  github.route('GET /repos/:owner/:repo/actions/jobs/1/logs', () => ({ status: 302, headers: { location: '/log' } }));
  github.route('GET /log', () => ({ body: log }));

  const event = github.commentedOnLine(pull, {
    body: '/vibe why?',
    path: 'which.txt',
    line: 1,
    in_reply_to_id: root.id,
  });
  expect((await rig.handle(event)).conclusion).toBe('no-changes');

  const [task = ''] = rig.model.tasks;
  expect(task).toContain('<user-request on="which.txt:1">\nwhy?');
  expect(task).toMatch(/<review-thread id="\d+" on="which.txt:1"[^]*<thread-comment author="writer">\nThis is off\./);
  expect(task).toContain('-base\n+head');
  expect(task).toContain('\nexpected 2 ***\n##[error]Exit 1\n</failing-check>');
  expect(task).toContain('<failing-check name="lint">\nTwo findings');
  expect(task).not.toContain('HIDDEN');
  expect(github.state.lines.slice(3)).toMatchObject([
    { in_reply_to_id: root.id, body: expect.stringContaining('Answer number 1.') },
  ]);
  expect(github.replies(pull)).toEqual([]);
  expect(github.repository.tip('feature')).toBe(pull.head.sha);
  expect((await rig.handle(event)).conclusion).toBe('skipped');
});

test('a review works on the pinned head, and ends on top of a push in the meantime', async () => {
  const { github } = rig;
  const pull = openPull();
  let pushed = '';
  github.onCall(({ line }) => {
    const isPinned = github.calls.some((call) => call.line.endsWith('/pulls/1'));
    if (isPinned && !pushed && !line.endsWith('/pulls/1'))
      pushed = github.repository.push('feature', { 'mine.txt': 'x' });
  });
  rig.model.play(addsFile);

  const outcome = await rig.handle(github.reviewed(pull, '/vibe add a file'));

  expect(outcome).toMatchObject({ conclusion: 'success', branch: 'feature', report: { task: { baseCommit: pushed } } });
  expect(rig.model.tasks[0]).not.toContain('mine.txt');
  expect(github.repository.git(['log', '-1', '--format=%s %P', 'feature'])).toBe(`Add run-1.txt ${pushed}`);
  expect(pull.body).toBe('By a person.');
});

test('a pull request with no state and no head repository is ours where git shows its head on our branch', async () => {
  const { github } = rig;
  const pull = openPull();
  const body = { head: { ref: 'feature', sha: github.repository.tip('feature') }, base: { ref: 'main' } };
  github.route('GET /repos/:owner/:repo/pulls/:number', () => ({ body }));
  expect((await rig.handle(github.commented(pull, '/vibe why?'))).conclusion).toBe('no-changes');
});

test.each([
  ['from a fork', { repo: { full_name: 'stranger/widgets' } }, 'open', 'comes from a fork'],
  ['from a deleted fork', { repo: null }, 'open', 'was deleted'],
  ['of unknown origin, whose head is not our branch', { repo: undefined, ref: 'main' }, 'open', 'comes from a fork'],
  ['that is closed', {}, 'closed', 'is closed'],
])('a pull request %s gets a reason and no run', async (_, head, state, reason) => {
  const pull = openPull({ state });
  Object.assign(pull.head, head);
  expect((await rig.handle(rig.github.commented(pull, '/vibe fix'))).conclusion).toBe('skipped');
  expect(rig.github.replies(pull)).toEqual([expect.stringContaining(reason)]);
  expect(rig.model.tasks).toEqual([]);
});

test.each(['main', 'release'])(
  'a head that is the default or a protected branch (%s) is not pushed to',
  async (head) => {
    const { github } = rig;
    github.repository.setBranch('stable', github.sha);
    const tip = github.repository.push(head, { 'new.txt': 'x' });
    github.state.protectedBranches.add('release');
    const pull = github.addPull({ head, base: 'stable' });
    rig.model.play(addsFile);

    const { conclusion, branch = '' } = await rig.handle(github.commented(pull, '/vibe fix'));

    expect([conclusion, github.repository.tip(head)]).toEqual(['success', tip]);
    expect(github.repository.read(branch, 'run-1.txt')).toBe('1');
    expect(github.replies(pull)).toEqual([expect.stringContaining('side branch')]);
  },
);

const readsSetup: Script = ({ results }) =>
  results.length > 0
    ? { text: 'Seen.' }
    : { tool_calls: [{ name: 'bash', input: { command: 'cat setup-saw.txt which.txt' } }] };

async function setupSaw(event: Parameters<EventRig['handle']>[0]) {
  rig.model.play(readsSetup);
  await rig.handle(event, { settings: { setup: 'cp which.txt setup-saw.txt', allowUsers: ['reader'] } });
  const [setup, agent] = rig.model.requests.at(-1)?.results[0]?.split('\n') ?? [];
  expect(agent).toBe('head');
  return setup;
}

test('setup runs on the head only where a writer approved a head that they could see', async () => {
  const { github } = rig;
  const pull = openPull();
  expect(await setupSaw(github.commented(pull, '/vibe go'))).toBe('base');
  expect(await setupSaw(github.commented(pull, '/vibe --setup go', { user: person('reader') }))).toBe('base');
  expect(await setupSaw(github.commented(pull, '/vibe --setup go', writtenAgo(600)))).toBe('base');
  expect(await setupSaw(github.commented(pull, '/vibe --setup go'))).toBe('head');
});

test("setup does not run on an issue's open pull request either, nor on one of ours beneath another", async () => {
  const { github } = rig;
  const issue = github.addIssue();
  const ours = github.repository.push('vibe/issue-1', { 'which.txt': 'head\n' });
  github.addPull({ head: 'vibe/issue-1' });
  expect(await setupSaw(github.labelled(issue))).toBe('base');
  github.repository.push('stacked', { 'more.txt': 'x' }, { parents: [ours] });
  expect(await setupSaw(github.commented(github.addPull({ head: 'stacked', base: 'vibe/issue-1' }), '/vibe go'))).toBe(
    'base',
  );
});
