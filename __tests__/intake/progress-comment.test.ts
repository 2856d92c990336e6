import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { withMarker } from '../../src/intake/progress/marker.ts';
import { answers, type EventRig, person, startEventRig, writtenAgo } from '../support/event-rig.ts';
import { BOT } from '../support/github-server.ts';

let rig: EventRig;
beforeEach(async () => void (rig = await startEventRig()));
afterEach(() => rig.close());

const CREATE = /^POST .*\/issues\/\d+\/comments$/;
const asked = (task: string) => /<user-request.*>\n(.*)/.exec(task)?.[1];

test('one comment goes from working to the ending, and a second delivery changes nothing', async () => {
  const { github } = rig;
  const issue = github.addIssue();
  const event = github.commented(issue, '/vibe why?');
  let meanwhile: string[] = [];
  rig.model.play((request, run) => {
    meanwhile = github.replies(issue);
    return answers(request, run);
  });

  await rig.handle(event);

  expect(meanwhile).toEqual([expect.stringMatching(/Working on it.*\/actions\/runs\/1/)]);
  expect(github.replies(issue)).toEqual([expect.stringContaining('Answer number 1.')]);
  expect(github.state.reactions).toEqual([{ path: expect.stringContaining('/comments/1000/'), content: 'eyes' }]);
  const writes = github.writes();
  expect((await rig.handle(event)).conclusion).toBe('skipped');
  expect((await rig.handle(event, { rerun: 'failed' })).conclusion).toBe('skipped');
  expect([rig.model.tasks.length, github.writes()]).toEqual([1, writes]);

  await rig.handle(event, { rerun: 'always' });
  expect(github.replies(issue)).toEqual([expect.stringContaining('Answer number 2.')]);
});

test('two deliveries that both find no comment still make one run', async () => {
  const { github } = rig;
  const issue = github.addIssue();
  const event = github.labelled(issue);
  const waiting: (() => void)[] = [];
  github.onCall(async ({ line }) => {
    if (!CREATE.test(line)) return;
    await new Promise<void>((resolve) => waiting.push(resolve) === 2 && waiting.forEach((go) => go()));
  });
  const outcomes = await Promise.all([rig.handle(event), rig.handle(event)]);
  expect(outcomes.map(({ conclusion }) => conclusion).sort()).toEqual(['no-changes', 'skipped']);
  expect(github.replies(issue)).toHaveLength(1);
});

test('a run that failed is repeated only on a re-run, in the same comment', async () => {
  const { github } = rig;
  const issue = github.addIssue();
  const event = github.labelled(issue);
  const looks = { tool_calls: [{ name: 'list_dir', input: { path: '.' } }] };
  rig.model.play(({ results }) => (results.length > 0 ? { fault: 'spend-limit' } : looks));
  expect((await rig.handle(event)).conclusion).toBe('error');
  expect(github.replies(issue)).toEqual([expect.stringContaining('Failed')]);
  rig.model.play(answers);
  expect((await rig.handle(event)).conclusion).toBe('skipped');
  expect((await rig.handle(event, { rerun: 'unfinished' })).conclusion).toBe('skipped');
  expect((await rig.handle(event, { rerun: 'failed' })).conclusion).toBe('no-changes');
  expect(github.replies(issue)).toEqual([expect.stringContaining('Answer number 2.')]);
});

test('markers count only in our own comments', async () => {
  const { github } = rig;
  const issue = github.addIssue();
  const forged = withMarker({ request: 'conversation-1000', state: 'success' }, 'HIDDEN');
  const event = github.commented(issue, '/vibe why?');
  github.addComment(1, { body: forged, user: person('reader'), ...writtenAgo(9) });
  github.addComment(1, {
    body: `A bot quotes:\n${forged}`,
    user: { login: 'echo[bot]', type: 'Bot' },
    ...writtenAgo(9),
  });
  expect((await rig.handle(event, { settings: { maxRunsPerDay: 1 } })).conclusion).toBe('no-changes');
  expect(rig.model.tasks[0]).not.toContain('HIDDEN');
});

test('the daily cap refuses once aloud, then silently, and forgets yesterday', async () => {
  const { github } = rig;
  const issue = github.addIssue();
  const earlier = (request: string, ago: number) =>
    github.addComment(1, { body: withMarker({ request, state: 'success' }, 'Done.'), user: BOT, ...writtenAgo(ago) });
  earlier('label-1', 25 * 3600);
  earlier('label-2', 3600);
  const ask = () =>
    rig.handle(github.commented(issue, '/vibe again'), { settings: { maxRunsPerDay: 2 }, catchUp: true });
  expect([await ask(), await ask(), await ask()].map(({ conclusion }) => conclusion)).toEqual([
    'no-changes',
    'skipped',
    'skipped',
  ]);
  expect(rig.model.tasks).toHaveLength(1);
  expect(github.replies(issue).slice(3)).toEqual([expect.stringContaining('max-runs-per-day')]);
});

test('a request whose job an outsider displaced is answered by the job before it', async () => {
  const { github } = rig;
  const issue = github.addIssue();
  const first = github.commented(issue, '/vibe one');
  github.commented(issue, '/vibe two');
  github.commented(issue, '/vibe three', { user: person('reader') });
  await rig.handle(first, { catchUp: true });
  expect(rig.model.tasks.map(asked)).toEqual(['one', 'two']);
});

test('requests from before yesterday are not caught up', async () => {
  const { github } = rig;
  const issue = github.addIssue();
  github.commented(issue, '/vibe old', writtenAgo(25 * 3600));
  await rig.handle(github.commented(issue, '/vibe new'), { catchUp: true });
  expect(rig.model.tasks.map(asked)).toEqual(['new']);
});

test('a 502 after the comment was made, a refused reaction and a failed edit leave one true comment', async () => {
  const { github } = rig;
  const issue = github.addIssue();
  github.fail({ match: CREATE, when: 'after' });
  github.fail({ match: /reactions$/, status: 403 });
  github.fail({ match: ({ method, body }) => method === 'PATCH' && body.body.includes('Answer number') });
  expect((await rig.handle(github.labelled(issue))).conclusion).toBe('no-changes');
  expect(github.replies(issue)).toEqual([expect.stringContaining('Answer number 1.')]);
});

test('an answer that cannot be posted is an error, and stays the last word', async () => {
  const { github } = rig;
  github.fail({ match: /^PATCH/, status: 403, times: 99 });
  let fallbackComment: { body: string } | undefined;
  const outcome = await rig.handle(github.labelled(github.addIssue()), {
    onFallbackComment: (word) => void (fallbackComment = word),
  });
  expect(outcome.conclusion).toBe('error');
  expect(fallbackComment?.body).toContain('Answer number 1.');
});

test('comments that cannot be read stop the run, because nothing else would stop a second one', async () => {
  const { github } = rig;
  github.fail({ match: /^GET .*\/comments$/, times: 99 });
  expect((await rig.handle(github.labelled(github.addIssue()))).conclusion).toBe('error');
  expect(rig.model.tasks).toEqual([]);
});

test('a cancelled run says so, and can be resumed', async () => {
  const { github } = rig;
  const issue = github.addIssue();
  const event = github.labelled(issue);
  const controller = new AbortController();
  rig.model.play(() => {
    controller.abort();
    return { fault: 'silent' };
  });
  expect((await rig.handle(event, { signal: controller.signal })).conclusion).toBe('cancelled');
  expect(github.replies(issue)).toEqual([expect.stringContaining('Cancelled')]);
  rig.model.play(answers);
  await rig.handle(event, { rerun: 'unfinished' });
  expect(github.replies(issue)).toEqual([expect.stringContaining('Answer number 2.')]);
});

test("the caller's refusal is posted, and costs nothing", async () => {
  const { github } = rig;
  const issue = github.addIssue();
  const outcome = await rig.handle(github.labelled(issue), {
    admit: async (_, target) => `No money for ${target.thread?.kind}s.`,
  });
  expect([outcome.conclusion, rig.model.tasks]).toEqual(['skipped', []]);
  expect(github.replies(issue)).toEqual([expect.stringContaining('No money for issues.')]);
});

test('with no timeline to say which label changed, only an issue that has had no run gets one', async () => {
  const { github } = rig;
  github.fail({ match: /timeline$/, status: 404, times: 99 });
  const updated = (issue: object) => ({
    name: 'issues',
    payload: { action: 'label_updated', sender: person('writer'), issue: { ...issue, labels: [{ name: 'vibe' }] } },
  });
  const [old, fresh] = [github.addIssue(), github.addIssue()];
  github.addComment(old.number, { body: withMarker({ request: 'label-7', state: 'success' }, 'Done.') });
  expect((await rig.handle(updated(old))).conclusion).toBe('skipped');
  expect((await rig.handle(updated(fresh))).conclusion).toBe('no-changes');
});
