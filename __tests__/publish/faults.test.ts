import { writeFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { describe, expect, test } from '@jest/globals';
import type { Call } from '../support/github-server.ts';
import { usePublishingRig } from '../support/publishing-rig.ts';
import { sampleReport } from '../support/reports.ts';
import { withBlock } from '../../src/publish/description.ts';

const start = usePublishingRig();
const BRANCH = 'vibe/issue-1';

const EARLIER = crypto.randomUUID();
/** One git command makes several requests. Its first stands for them all, except for the push itself. */
const counts = (call: Call) => !call.line.endsWith('git-upload-pack');
const writes = (call: Call) => call.method !== 'GET';

describe.each([
  ['a new pull request', { labels: ['bot'], reviewers: ['acme/core'] }, false],
  ['signed commits on an open pull request', { signCommits: true }, true],
])('%s', (_, settings, isOpen) => {
  test('an outage from any call on ends truthfully, and a retry converges', async () => {
    const { github, forge, pulls, propose, publish, commitsOn } = await start();
    const base = isOpen ? forge.push(BRANCH, { 'theirs.txt': 'theirs\n' }) : github.sha;
    const proposal = await propose({ base });
    const reset = () => {
      pulls.length = github.calls.length = 0;
      forge.setBranch(BRANCH, isOpen ? base : null);
      if (isOpen)
        github.addPull({ head: BRANCH, body: withBlock('Mine.', 'Earlier.', { run: EARLIER, opener: EARLIER }) });
    };
    const isWhole = () => pulls.length === 1 && pulls[0].body.includes('### Config guard');
    reset();
    await publish(proposal, { settings });
    const calls = github.calls.filter(counts);
    // A read has no effect, so before and after are the same for it.
    const points = calls.flatMap((call, index) =>
      (writes(call) ? (['before', 'after'] as const) : (['before'] as const)).map((when) => ({
        index,
        when,
        line: call.line,
      })),
    );
    expect(points.length).toBeGreaterThan(10);

    // Both kinds start with the same git reads, so only the first fails those.
    for (const { index, when, line } of points.filter((point) => !isOpen || !point.line.includes('.git/'))) {
      reset();
      const position = () => github.calls.filter(counts).length - 1;
      github.fail({ match: (call) => counts(call) && position() === index, when, drop: index % 2 === 0 });
      github.fail({ match: () => position() >= index, times: Infinity });
      const first = await publish(proposal, { settings });
      github.faults.length = 0;
      const at = `${when} ${line}`;
      expect([at, first.replies.length]).toEqual([at, 1]);
      if (first.conclusion === 'success') expect([at, isWhole()]).toEqual([at, true]);
      else expect(`${at}: ${first.conclusion} ${first.message}`).toMatch(/: error Could not .*publish it again/);

      // Until the first write, the forge is as it was for the first publishing above.
      if (!calls.slice(0, when === 'after' ? index + 1 : index).some(writes)) continue;
      expect([at, (await publish(proposal, { settings })).conclusion]).toEqual([at, 'success']);
      expect([at, isWhole(), commitsOn(BRANCH).length]).toEqual([at, true, isOpen ? 2 : 1]);
      if (!isOpen) expect(pulls[0]).toMatchObject({ labels: [{ name: 'bot' }], requested_teams: [{ slug: 'core' }] });
    }
  });
});

test.each(['before', 'after'] as const)(
  'a single 502 %s each write costs nothing and doubles nothing',
  async (when) => {
    const { github, pulls, propose, publish, commitsOn } = await start();
    for (const match of [/POST .*receive-pack/, /POST .*pulls$/, /POST .*labels$/]) github.fail({ match, when });
    github.fail({ match: /GET .*pulls$/ });
    const outcome = await publish(await propose(), { settings: { labels: ['bot'] } });
    expect(outcome).toMatchObject({ message: 'Opened pull request 2.', pullRequest: { operation: 'created' } });
    expect(github.faults.map(({ times }) => times)).toEqual([0, 0, 0, 0]);
    expect([pulls.length, commitsOn(BRANCH).length, pulls[0].labels]).toEqual([1, 1, [{ name: 'bot' }]]);
  },
);

test('two publishers at once give one pull request', async () => {
  const { pulls, propose, publish, commitsOn } = await start();
  const proposal = await propose();
  const outcomes = await Promise.all([publish(proposal), publish(proposal)]);
  expect(outcomes.map(({ conclusion }) => conclusion)).toEqual(['success', 'success']);
  expect([pulls.length, commitsOn(BRANCH).length]).toEqual([1, 1]);
});

test('where Actions may not create pull requests, the branch stays and the comment has all that is needed', async () => {
  const { github, forge, propose, publish } = await start();
  github.state.mayCreatePulls = false;
  const proposal = await propose();
  const { conclusion, message, replies } = await publish(proposal);
  const compare = `${github.serverUrl}/acme/widgets/compare/main...vibe/issue-1?expand=1`;
  expect([conclusion, forge.tip(BRANCH)]).toEqual(['error', proposal.head]);
  for (const words of [compare, 'Workflow permissions']) expect(message).toContain(words);
  for (const words of [`(${compare})`, 'Workflow permissions', '### Config guard']) expect(replies[0]).toContain(words);
});

test('labels and reviewers that give 422 are tried again, or done without', async () => {
  const { github, pulls, propose, publish } = await start();
  github.fail({ match: /labels$/, status: 422 });
  const outcome = await publish(await propose(), { settings: { labels: ['bot'], reviewers: ['stranger'] } });
  expect(outcome).toMatchObject({
    conclusion: 'success',
    replies: [expect.stringContaining('Could not ask the reviewers')],
  });
  expect(pulls[0].labels).toEqual([{ name: 'bot' }]);
});

test('an expired or read-only token is named, and a good one then publishes', async () => {
  const { github, propose, publish } = await start();
  const proposal = await propose();
  github.tokens.delete(github.token);
  expect((await publish(proposal)).message).toContain('has expired');
  github.tokens.set(github.token, 'read');
  expect((await publish(proposal)).message).toContain('`contents: write`');
  github.tokens.set(github.token, 'write');
  expect((await publish(proposal)).conclusion).toBe('success');
});

test("the forge's refusal of a push is passed on", async () => {
  const { forge, propose, publish } = await start();
  await mkdir(`${forge.gitDir}/hooks`);
  const words = 'refusing to allow a GitHub App to create or update workflow without `workflows` permission';
  writeFileSync(`${forge.gitDir}/hooks/pre-receive`, `#!/bin/sh\necho '${words}'\nexit 1\n`, { mode: 0o755 });
  const outcome = await publish(await propose());
  expect(outcome).toMatchObject({
    conclusion: 'error',
    message: expect.stringMatching(/refusing to allow.*`protected-files`/),
  });
  expect(Object.keys(forge.branches())).toEqual(['main']);
});

test('cancelling stops before the pull request, and still replies', async () => {
  const { github, pulls, propose, publish } = await start();
  const stop = new AbortController();
  github.onCall(({ line }) => line.endsWith('/pulls') && stop.abort());
  const outcome = await publish(await propose(), { signal: stop.signal });
  expect(outcome).toMatchObject({ conclusion: 'cancelled', replies: [expect.stringContaining('Cancelled')] });
  expect(pulls).toEqual([]);
});

test('a comment that cannot be posted fails an answer, but not a pull request', async () => {
  const { propose, publish } = await start();
  const reply = () => Promise.reject(new Error('The issue is locked.'));
  const message = expect.stringContaining('The issue is locked.');
  expect(await publish(await propose(), { reply })).toMatchObject({ conclusion: 'success', message });
  const answer = await propose({ report: sampleReport({ conclusion: 'no-changes' }) });
  expect(await publish(answer, { reply })).toMatchObject({ conclusion: 'error', message });
});
