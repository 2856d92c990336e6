// Whatever fails after the model has worked, there is a pull request or a Proposal, and the comment says which.
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { exitCodeOf } from '../../src/core/outcome.ts';
import { connect } from '../../src/forge/github/connect.ts';
import { publishFolder } from '../../src/intake/publish-local.ts';
import { addsFile, type EventRig, type Given, type Script, startEventRig, startHandler } from '../support/event-rig.ts';
import type { Json } from '../support/github-server.ts';

let rig: EventRig;
let github: EventRig['github'];
let issue: Json;
beforeEach(async () => {
  rig = await startEventRig(addsFile);
  ({ github } = rig);
  issue = github.addIssue();
});
afterEach(() => rig.close());

const proposalPlace = { repository: 'acme/widgets', runId: '77' };
const label = (given?: Given) => rig.handle(github.labelled(issue), { proposalPlace, ...given });
const comment = () => github.replies(issue).join('\n---\n');
const afterWork =
  (then: Script): Script =>
  (request, run) =>
    request.results.length === 0 ? addsFile(request, run) : then(request, run);

test.each([
  ['credit runs out', { fault: 'quota' }, 'credit or quota is spent'],
  ['the model refuses', { text: 'No.', stop: 'refusal' }, 'refused to go on'],
] as const)('when %s after real work, a draft says why', async (_, reply, why) => {
  rig.model.play(afterWork(() => reply));
  const outcome = await label({ settings: { verify: 'true' } });
  expect([outcome.conclusion, exitCodeOf(outcome)]).toEqual(['incomplete', 1]);
  expect(github.state.pulls).toMatchObject([{ draft: true, body: expect.stringContaining(why) }]);
  expect(github.repository.read('vibe/issue-1', 'run-1.txt')).toBe('1');
  expect(comment()).toMatch(new RegExp(`${why}.*View the pull request`));
});

test('a model that fails before it has changed anything is an error, and opens nothing', async () => {
  rig.model.play(({ results }) =>
    results.length === 0 ? { tool_calls: [{ name: 'list_dir', input: { path: '.' } }] } : { fault: 'quota' },
  );
  expect([(await label()).conclusion, github.state.pulls]).toEqual(['error', []]);
  expect(comment()).not.toContain('Proposal');
});

test('after a 404 the comment says how to fetch the Proposal, and publishing that by hand updates it', async () => {
  github.fail({ match: /^POST .*\/pulls$/, status: 404, times: 4 });
  const { conclusion, outputDir: dir = '' } = await label();
  expect([conclusion, existsSync(join(dir, 'changes.bundle'))]).toEqual(['error', true]);
  expect(comment()).toContain('gh run download 77 --repo acme/widgets --name proposal --dir proposal');
  expect(comment()).toContain(
    'vibe-runner publish proposal --repository acme/widgets --branch vibe/issue-1 --base main',
  );
  const another = github.addComment(issue.number, {
    body: '<!-- vibe-runner request=other state=error -->\n\nFailed.',
  });

  const context = {
    env: { PATH: process.env.PATH, ...github.env },
    cwd: '/',
    connect,
    signal: new AbortController().signal,
  };
  await publishFolder({ dir, repository: github.fullName }, { layers: [] }, context);

  expect(github.state.pulls).toHaveLength(1);
  expect(github.replies(issue)).toEqual([
    expect.stringMatching(/state=success[^]*Done.*View the pull request/),
    another.body,
  ]);
  expect(another.body).toContain('Failed.');
});

test('the job that publishes may be run again after it failed', async () => {
  const [event, outputDir] = [github.labelled(issue), join(rig.folder, 'handed-over')];
  await rig.handle(event, { mode: 'run', outputDir });
  github.fail({ match: /^GET \/repos\//, status: 404, times: 2 });
  const hidden = await rig.handle(event, { mode: 'publish', outputDir });
  expect(hidden).toMatchObject({ conclusion: 'error', message: expect.stringContaining('The Proposal is kept') });
  github.fail({ match: /^GET .*\/pulls$/, status: 404, times: 2 });
  await rig.handle(event, { mode: 'publish', outputDir, proposalPlace });
  expect(comment()).toMatch(/Failed[^]*gh run download 77/);
  github.state.mayCreatePulls = false;
  await rig.handle(event, { mode: 'publish', outputDir, proposalPlace: { repository: 'acme/widgets' } });
  expect(comment()).toMatch(/Failed[^]*is deleted when the job ends.*set `output-dir`/);
  github.state.mayCreatePulls = true;
  expect((await rig.handle(event, { mode: 'publish', outputDir })).conclusion).toBe('success');
  expect(github.replies(issue)).toEqual([expect.stringContaining('Done')]);
});

test.each(['before', 'during'])('a default branch that is renamed %s the run is followed', async (when) => {
  const event = github.labelled(issue);
  const rename = () => {
    github.repository.setBranch('trunk', github.sha);
    github.repository.setBranch('main', null);
    writeFileSync(join(github.repository.gitDir, 'HEAD'), 'ref: refs/heads/trunk\n');
    github.state.defaultBranch = 'trunk';
    return { text: 'Done.' };
  };
  if (when === 'before') rename();
  else rig.model.play(afterWork(rename));
  expect((await rig.handle(event)).conclusion).toBe('success');
  expect(github.state.pulls).toMatchObject([{ base: { ref: 'trunk' } }]);
});

test("a 502 on the first listing and the first fetch, and a timeout of GitHub's workflow check, all pass", async () => {
  github.fail({ match: /info\/refs$/ });
  github.fail({ match: ({ raw }) => raw.includes('command=fetch') });
  github.state.workflowCheckTimeouts = 1;
  expect(await label()).toMatchObject({ conclusion: 'success', branch: 'vibe/issue-1' });
  expect([...github.faults.map(({ times }) => times), github.state.workflowCheckTimeouts]).toEqual([0, 0, 0]);
});

test.each([/\/rules\/branches\//, /^GET \/users?\b/, /^GET \/repos\/acme\/widgets\/actions/])(
  '%s failing for good stops no run',
  async (match) => {
    github.fail({ match, times: 99 });
    expect([(await label()).conclusion, github.state.pulls.length]).toEqual(['success', 1]);
    expect(github.faults[0]?.times).toBeLessThan(99);
  },
);

test('one reviewer who cannot be asked does not keep the others from being asked', async () => {
  const reviewers = ['writer', 'nobody', 'acme/core', 'acme/hidden'];
  expect((await label({ settings: { reviewers } })).conclusion).toBe('success');
  expect(github.state.pulls).toMatchObject([
    { requested_reviewers: [{ login: 'writer' }], requested_teams: [{ slug: 'core' }] },
  ]);
  expect(comment()).toMatch(/reviewers nobody, acme\/hidden\..*members: read/);
});

test('a cancellation ends a git that hangs, and the helper that holds its connection', async () => {
  const stop = new AbortController();
  let hungUp: Promise<unknown> | undefined;
  const hanging = createServer((socket) => {
    hungUp = new Promise((resolve) =>
      socket
        .resume()
        .on('error', () => {})
        .on('close', resolve),
    );
    stop.abort();
  });
  await once(hanging.listen(0, '127.0.0.1'), 'listening');
  const serverUrl = `http://127.0.0.1:${(hanging.address() as AddressInfo).port}`;
  const handler = await startHandler({ ...github, serverUrl, repository: github.fullName }, addsFile);
  try {
    const outcome = await handler.handle(github.dispatched(), { signal: stop.signal, settings: { prompt: 'Work' } });
    expect(outcome.conclusion).toBe('cancelled');
    await hungUp;
  } finally {
    hanging.close();
    await handler.close();
  }
}, 60_000);

test('a repository with SHA-256 objects gets its pull request', async () => {
  const other = await startEventRig(addsFile, { objectFormat: 'sha256' });
  try {
    const outcome = await other.handle(other.github.labelled(other.github.addIssue()));
    expect(outcome).toMatchObject({ conclusion: 'success', pullRequest: { operation: 'created' } });
    expect(other.github.repository.tip('vibe/issue-1')).toHaveLength(64);
  } finally {
    await other.close();
  }
});
