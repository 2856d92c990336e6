import { readdirSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { CART, usePublishingRig } from '../support/publishing-rig.ts';
import { amend, blockedReport, check, incompleteReport, sampleReport } from '../support/reports.ts';

const start = usePublishingRig();
const BRANCH = 'vibe/issue-1';

describe('a finished Proposal', () => {
  test('becomes one pull request, however often it is published', async () => {
    const { github, forge, pulls, propose, publish, folder } = await start();
    github.state.permissions.reviewer = 'write';
    const proposal = await propose();
    const env = { PATH: process.env.PATH, RUNNER_TEMP: join(folder, 'temp') };
    await mkdir(env.RUNNER_TEMP);
    const settings = { labels: ['bot'], reviewers: ['@reviewer', 'acme/core'], prTitle: 'fix: {title} ({number})' };
    const first = await publish(proposal, { settings, env, jobToken: true });

    expect(first).toMatchObject({
      conclusion: 'success',
      branch: BRANCH,
      pullRequest: { number: 2, operation: 'created' },
    });
    expect(forge.branches()).toEqual({ main: github.sha, [BRANCH]: proposal.head });
    expect(pulls).toMatchObject([
      {
        title: 'fix: Round prices to whole cents (1)',
        draft: false,
        labels: [{ name: 'bot' }],
        requested_reviewers: [{ login: 'reviewer' }],
        requested_teams: [{ slug: 'core' }],
      },
    ]);
    const { body } = pulls[0];
    expect(body).toContain('Closes #1 · Asked for by `owner` · 1 file changed, +1 −7');
    expect(body).toContain('CI waits for approval');
    expect(first.replies).toEqual([expect.stringContaining(pulls[0].html_url)]);
    expect(readdirSync(env.RUNNER_TEMP)).toEqual([]);

    expect((await publish(proposal, { settings })).pullRequest).toMatchObject({ number: 2, operation: 'none' });
    expect(pulls).toMatchObject([{ body }]);

    github.closePull(2, { merged: true });
    forge.setBranch(BRANCH, null);
    expect((await publish(proposal)).message).toBe('This work was published as pull request 2, which is merged.');
    expect([pulls.length, forge.tip(BRANCH)]).toEqual([1, undefined]);
  });

  test("says that CI waits when only the pull request's author shows that the token is the job's", async () => {
    const { pulls, propose, publish } = await start();
    await publish(await propose());
    expect(pulls[0].body).toContain('CI waits for approval');
    expect(pulls[0].body).not.toContain('latest run only');
  });

  test('is published once to a forge that only echoes what it was sent', async () => {
    const { github, propose, publish } = await start();
    const made: object[] = [];
    github.route('POST /repos/:owner/:repo/pulls', ({ body }) => {
      made.push({ ...body, number: 2, html_url: `${github.serverUrl}/pull/2` });
      return { status: 201, body: made.at(-1) };
    });
    github.route('GET /repos/:owner/:repo/pulls', () => ({ body: made }));
    const proposal = await propose();
    for (const operation of ['created', 'none'])
      expect((await publish(proposal)).pullRequest).toMatchObject({ number: 2, operation });
  });

  test('is published with odd branch names, after the base has moved on', async () => {
    const { forge, pulls, propose, publish } = await start({ defaultBranch: 'trunk' });
    const proposal = await propose();
    forge.push('trunk', { 'later.txt': 'later\n' });
    const branch = 'vibe/修正#1,@a(b)';
    expect((await publish(proposal, { target: { branch, baseBranch: 'trunk' } })).conclusion).toBe('success');
    expect(pulls).toMatchObject([{ head: { ref: branch, sha: proposal.head }, base: { ref: 'trunk' } }]);
  });

  test('is published when its bundle leaves out content that only older commits hold', async () => {
    const { forge, propose, publish } = await start();
    const base = forge.push('main', { 'cart.js': 'newer\n' });
    // With bitmaps, git knows all that the base's history holds.
    forge.git(['repack', '-a', '-b', '--quiet']);
    const revert = await propose({ base, files: { 'cart.js': CART, 'why.txt': 'why\n' } });
    expect((await publish(revert)).conclusion).toBe('success');
    expect(forge.tip(BRANCH)).toBe(revert.head);
  });

  test('closes no other issue through its title or its commit message', async () => {
    const { forge, pulls, propose, publish } = await start();
    const proposal = await propose({ report: amend(sampleReport(), 'task', { title: 'Fixes #7 for @everyone' }) });
    await publish(proposal);
    expect(pulls[0].title).toBe('Fixes issue #7 for `@everyone`');
    expect(forge.git(['log', '-1', '--format=%T %s', BRANCH])).toBe(
      `${proposal.tree} Fixes issue #7 for \`@everyone\``,
    );
    expect((await publish(proposal)).pullRequest?.operation).toBe('none');
  });

  test('needs only git and the listing and creation of pull requests', async () => {
    const { github, propose, publish } = await start();
    github.fail({ match: ({ line }) => !/\.git\/|\/pulls$/.test(line), status: 404, times: Infinity });
    const outcome = await publish(await propose(), { settings: { labels: ['bot'], signCommits: true } });
    expect(outcome).toMatchObject({ conclusion: 'success', pullRequest: { operation: 'created' } });
    expect(outcome.message).toMatch(/not signed.*Could not add the labels/);
  });
});

describe('drafts', () => {
  test('incomplete work is a draft that says so and closes nothing', async () => {
    const { pulls, propose, publish } = await start();
    expect((await publish(await propose({ report: incompleteReport() }))).conclusion).toBe('incomplete');
    expect(pulls[0]).toMatchObject({ draft: true, body: expect.stringMatching(/not finished.*Part of #1/s) });
    expect(pulls[0].body).not.toContain('Closes');
  });

  test('a success whose checks failed is incomplete, and a plan without drafts gets a title prefix', async () => {
    const { github, pulls, propose, publish } = await start();
    github.state.hasDrafts = false;
    const report = amend(sampleReport(), 'verification', { checks: [check({ passed: false, exitCode: 1 })] });
    expect((await publish(await propose({ report }))).conclusion).toBe('incomplete');
    expect(pulls).toMatchObject([{ draft: false, title: 'WIP: Round prices to whole cents' }]);
  });

  test("a changed guard is a draft only with the publisher's own config-guard: report", async () => {
    const { forge, pulls, propose, publish } = await start();
    const proposal = await propose({ report: { ...blockedReport(), conclusion: 'success', reason: null } });
    expect((await publish(proposal)).conclusion).toBe('blocked');
    expect(forge.tip(BRANCH)).toBeUndefined();
    expect((await publish(proposal, { settings: { configGuard: 'report' } })).conclusion).toBe('success');
    expect(pulls).toMatchObject([{ draft: true, body: expect.stringContaining('`core.fsmonitor`') }]);
  });
});

test('every other ending is posted without a single request to the forge', async () => {
  const { github, propose, publish } = await start();
  const endings = [
    [blockedReport(), 'blocked', 'core.fsmonitor'],
    [amend(sampleReport(), 'guard', { status: 'unknown', problem: 'No snapshot.' }), 'blocked', 'No snapshot.'],
    [amend(sampleReport(), 'guard', { changes: blockedReport().guard.changes }), 'blocked', 'core.fsmonitor'],
    [sampleReport({ conclusion: 'error', reason: 'The model refused.' }), 'error', 'The model refused.'],
    [sampleReport({ conclusion: 'cancelled', reason: 'A signal came.' }), 'cancelled', 'A signal came.'],
    [sampleReport({ conclusion: 'no-changes', summary: 'It is 42.' }), 'no-changes', '> It is 42.'],
  ] as const;
  for (const [report, conclusion, words] of endings) {
    const outcome = await publish(await propose({ report }));
    expect(outcome).toMatchObject({ conclusion, replies: [expect.stringContaining(words)] });
  }
  const blocked = await publish(await propose({ report: blockedReport() }), { settings: { configGuard: 'report' } });
  expect(blocked.conclusion).toBe('blocked');
  expect(await publish({ dir: '/nowhere' })).toMatchObject({
    conclusion: 'error',
    replies: [expect.stringContaining('missing')],
  });
  expect(github.calls).toEqual([]);
});

describe('an open pull request', () => {
  const onPull = { target: { thread: { kind: 'pull', number: 2 } } } as const;

  test('gets commits and a new block, and keeps what people wrote, and closes no issue while it is unfinished', async () => {
    const { pulls, propose, publish, commitsOn } = await start();
    const first = await propose();
    await publish(first);
    Object.assign(pulls[0], { title: 'Mine', body: `Above\r\n${pulls[0].body.replaceAll('\n', '\r\n')}\r\nBelow $&` });
    const report = { ...incompleteReport(), summary: 'The second run.' };
    const second = await propose({ base: first.head, files: { 'b.txt': 'b\n' }, report });

    expect((await publish(second, onPull)).pullRequest).toMatchObject({ number: 2, operation: 'updated' });
    expect(commitsOn(BRANCH)).toEqual([second.head, first.head]);
    const { body } = pulls[0];
    expect(pulls).toMatchObject([{ title: 'Mine', draft: true }]);
    expect(body).toMatch(/^Above\r\n<!--.*The second run.*Part of #1.*-->\r\nBelow \$&$/s);
    expect(body.match(/### Config guard/g)).toHaveLength(1);

    expect((await publish(first)).pullRequest?.operation).toBe('none');
    expect(pulls[0].body).toBe(body);
  });

  test("of a person's keeps its description and labels, and gets the report as a comment", async () => {
    const { github, forge, pulls, propose, publish } = await start();
    const base = forge.push('feature', { 'mine.txt': 'mine\n' });
    const text = 'x'.repeat(55_000);
    github.addPull({ head: 'feature', body: text });
    const how = { target: { ...onPull.target, branch: 'feature' }, settings: { labels: ['bot'] } };
    const first = await propose({ base, report: sampleReport({ summary: 'word '.repeat(9000) }) });
    const outcome = await publish(first, how);
    expect(pulls).toMatchObject([{ body: text, draft: false, labels: [] }]);
    expect(outcome.replies[0]).toContain('### Config guard');
  });

  test("of a fork's branch of the same name is not ours", async () => {
    const { github, pulls, propose, publish } = await start();
    github.addPull({ head: 'main' }).head = { ref: BRANCH, sha: github.sha, repo: { full_name: 'acme/fork' } };
    expect((await publish(await propose())).pullRequest).toMatchObject({ number: 3, operation: 'created' });
    expect(pulls[0].body).toBeNull();
  });
});
