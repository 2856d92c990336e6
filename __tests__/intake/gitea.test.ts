import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { createMasker } from '../../src/core/secrets.ts';
import { createForge } from '../../src/forge/github/forge.ts';
import { withMarker } from '../../src/intake/progress/marker.ts';
import { createAccessRules } from '../../src/intake/requests/access.ts';
import { addsFile, answers, startHandler } from '../support/event-rig.ts';
import { listenTo } from '../support/gitea-events.ts';
import { type Gitea, startGitea } from '../support/gitea.ts';
import type { Json } from '../support/github-server.ts';
import { png, pngBytes } from '../support/images.ts';
import { does, write } from '../support/merge-rig.ts';

let gitea: Gitea;
let writer: string;
let stranger: string;
const closers: (() => unknown)[] = [];
beforeAll(async () => {
  gitea = await startGitea();
  writer = (await gitea.createUser('writer')).token;
  stranger = (await gitea.createUser('stranger')).token;
});
afterEach(() => Promise.all(closers.splice(0).map((close) => close())));
afterAll(() => gitea.stop());

async function startRepository(name: string) {
  const repository = await gitea.createRepository({ name, files: { 'a.txt': 'a\n' }, defaultBranch: 'trunk' });
  await gitea.addCollaborator(repository, 'writer');
  const hooks = await listenTo(gitea, repository.fullName);
  const handler = await startHandler({ ...gitea, repository: repository.fullName }, addsFile);
  closers.push(hooks.close, handler.close);
  const api = (method: string, path: string, body?: unknown, as = writer) =>
    gitea.api(method, `/repos/${repository.fullName}${path}`, body, as);
  return {
    ...handler,
    api,
    hooks,
    comment: (number: number, body: string, as = writer) =>
      hooks.after(api('POST', `/issues/${number}/comments`, { body }, as), (payload) => payload.comment?.body === body),
    replies: async (number: number): Promise<string[]> =>
      (await api('GET', `/issues/${number}/comments`))
        .filter(({ user }: Json) => user.login === 'owner')
        .map(({ body }: Json) => body),
    subjects: async (branch: string): Promise<string[]> =>
      (await api('GET', `/commits?sha=${encodeURIComponent(branch)}`)).map(
        ({ commit }: Json) => commit.message.split('\n')[0],
      ),
  };
}

test('a label opens a pull request, another label does nothing, and labelling again continues it', async () => {
  const { api, hooks, handle, model, replies, subjects, comment } = await startRepository('labels');
  const vibe = await api('POST', '/labels', { name: 'Vibe', color: '#ffffff' });
  const bug = await api('POST', '/labels', { name: 'bug', color: '#ffffff' });
  await api('POST', '/issues', { title: '-🎉 Add a file', body: '' }, stranger);
  await comment(1, 'HIDDEN', stranger);
  await comment(1, 'Keep it short.');
  const add = ({ id }: Json) =>
    hooks.after(
      api('POST', '/issues/1/labels', { labels: [id] }),
      ({ action, issue }) => action === 'label_updated' && issue.labels.some((label: Json) => label.id === id),
    );
  // Gitea's times have whole seconds, and they are all that ties an event to its entry in the timeline.
  const later = () => sleep(3100);

  await later();
  const first = await add(vibe);
  expect(await handle(first)).toMatchObject({
    conclusion: 'success',
    pullRequest: { number: 2, operation: 'created' },
  });
  expect(model.tasks[0]).toContain('Keep it short.');
  expect(model.tasks[0]).not.toContain('HIDDEN');
  expect((await handle(first)).conclusion).toBe('skipped');
  await later();
  expect(await handle(await add(bug))).toMatchObject({
    conclusion: 'skipped',
    message: 'The label vibe was there before.',
  });

  await api('DELETE', `/issues/1/labels/${vibe.id}`);
  expect(await handle(await add(vibe))).toMatchObject({ pullRequest: { number: 2, operation: 'updated' } });
  expect(await subjects('vibe/issue-1')).toEqual(['-🎉 Add a file', '-🎉 Add a file', 'Start']);
  expect(model.tasks[1]).toContain('run-1.txt');
  expect(await replies(1)).toEqual([expect.stringContaining('Opened'), expect.stringContaining('Updated')]);
});

test('three quick comments on an oddly named branch are all answered, in order, and then a review', async () => {
  const { api, hooks, handle, model, replies, subjects, comment } = await startRepository('comments');
  const head = 'fix#1,a@b/(日本語)]';
  await api('POST', '/contents/b.txt', { content: btoa('b\n'), new_branch: head, message: 'Add b' });
  while (!(await api('GET', `/branches/${encodeURIComponent(head)}`).catch(() => undefined))) await sleep(50);
  await api('POST', '/pulls', { title: 'B', body: 'By a person.', head, base: 'trunk' });
  const [one, two, three] = [
    await comment(1, '/vibe one'),
    await comment(1, '/vibe two'),
    await comment(1, '/vibe three'),
  ];
  // The token's account is known here, so not even a writer's marker counts.
  await comment(1, withMarker({ request: `conversation-${two.payload.comment.id}`, state: 'success' }, 'Forged'));

  for (const event of [one, three]) expect((await handle(event, { catchUp: true })).conclusion).toBe('success');

  expect(await subjects(head)).toEqual(['Add run-3.txt', 'Add run-2.txt', 'Add run-1.txt', 'Add b', 'Start']);
  expect(await replies(1)).toEqual([1, 2, 3].map((run) => expect.stringContaining(`Added run-${run}.txt`)));
  expect((await handle(two, { catchUp: true })).conclusion).toBe('skipped');

  model.play(answers);
  const { sha } = (await api('GET', '/pulls/1')).head;
  await api('POST', `/statuses/${sha}`, { state: 'failure', context: 'ci', description: 'Two tests fail' });
  const sent = { event: 'COMMENT', body: '', comments: [{ path: 'b.txt', new_position: 1, body: '/vibe why b?' }] };
  const review = await hooks.after(api('POST', '/pulls/1/reviews', sent), ({ action }) => action === 'reviewed');
  expect((await handle(review, { catchUp: true })).conclusion).toBe('no-changes');
  expect(model.tasks).toHaveLength(4);
  for (const seen of ['On line 1 of b.txt:\n\nwhy b?', '+b', 'Two tests fail']) expect(model.tasks[3]).toContain(seen);
  expect((await handle(review)).conclusion).toBe('skipped');
});

test('a schedule keeps one branch, waits for its open pull request, and starts afresh when that is closed', async () => {
  const { api, handle, model, subjects } = await startRepository('schedule');
  const fire = () => handle({ name: 'schedule', payload: {} }, { settings: { prompt: 'Tidy up' } });
  expect(await fire()).toMatchObject({ conclusion: 'success', branch: 'vibe/tidy-up' });
  expect(await fire()).toMatchObject({ conclusion: 'skipped', pullRequest: { number: 1, operation: 'none' } });
  expect(model.tasks).toHaveLength(1);
  await api('PATCH', '/pulls/1', { state: 'closed' });
  expect(await fire()).toMatchObject({ branch: 'vibe/tidy-up', pullRequest: { number: 2 } });
  expect(await subjects('vibe/tidy-up')).toEqual(['Tidy up', 'Start']);
});

test('an issue becomes a pull request, its base moves into conflict, a comment resolves that, and Gitea merges it', async () => {
  const { api, hooks, handle, model, replies, subjects, comment } = await startRepository('conflict');
  const branch = 'vibe/issue-1';
  const read = async (ref: string) => api('GET', `/contents/a.txt?ref=${encodeURIComponent(ref)}`);
  const until = async (holds: (pull: Json) => boolean) => {
    while (!holds(await api('GET', '/pulls/2'))) await sleep(100);
  };
  await api('POST', '/issues', { title: 'Change a' });
  model.play(does([write('a.txt', 'ours\n')]));
  expect((await handle(await comment(1, '/vibe'))).pullRequest).toMatchObject({ number: 2 });
  const { commit: persons } = await api('POST', '/contents/b.txt', { content: btoa('b\n'), branch, message: 'Add b' });
  const { sha } = await read('trunk');
  await api('PUT', '/contents/a.txt', { content: btoa('theirs\n'), sha, message: 'Change a on trunk' });
  await until(({ head, mergeable }) => head.sha === persons.sha && !mergeable);
  await expect(api('POST', '/pulls/2/merge', { Do: 'merge' })).rejects.toThrow();

  model.play(does([write('a.txt', 'both\n')]));
  const outcome = await handle(await comment(2, '/vibe resolve the conflicts'), {
    settings: { verify: 'test -e b.txt' },
  });
  expect(outcome).toMatchObject({ conclusion: 'success', pullRequest: { number: 2, operation: 'updated' } });
  expect(await replies(2)).toEqual([expect.stringContaining('had 1 conflict')]);
  const merged = outcome.report?.headCommit;
  await until(({ head, mergeable }) => head.sha === merged && mergeable);

  // A check that fails on the merge is repaired, by Gitea's own event.
  const trunk = (await api('GET', '/branches/trunk')).commit.id;
  await api('POST', `/statuses/${trunk}`, { state: 'success', context: 'CI / test (push)' });
  const status = { state: 'failure', context: 'CI / test (pull_request)', description: 'c.txt is missing' };
  const failure = await hooks.after(api('POST', `/statuses/${merged}`, status), ({ state }) => state === 'failure');
  model.play(does([write('c.txt', 'c\n')], 'Add c.'));
  const { conclusion, report } = await handle(failure, { settings: { fixChecks: 1 } });
  expect([conclusion, model.tasks[2]]).toEqual(['success', expect.stringContaining('c.txt is missing')]);
  await until(({ head, mergeable }) => head.sha === report?.headCommit && mergeable);

  await api('POST', '/pulls/2/merge', { Do: 'merge' });
  expect(await api('GET', '/pulls?state=all')).toMatchObject([{ number: 2, merged: true }]);
  expect(atob((await read('trunk')).content)).toBe('both\n');
  expect((await api('GET', '/commits?sha=trunk')).map((commit: Json) => commit.sha)).toContain(persons.sha);
  expect(await subjects('trunk')).toContain(`Merge trunk into ${branch}`);
});

test("a named issue is read although naming it changed its time, and an outsider's later edit is not", async () => {
  const { api, handle, model, comment } = await startRepository('named');
  model.play(answers);
  for (const body of ['The first example.', 'The second example.', 'The task.'])
    await api('POST', '/issues', { title: 'An issue', body }, stranger);
  const event = await comment(3, '/vibe as in #1 and #2');
  await sleep(1100);
  await api('PATCH', '/issues/2', { body: 'HIDDEN' }, stranger);

  await handle(event);

  expect(model.tasks[0]).toMatch(/The first example[^]*Withheld from the agent: #2 /);
  expect(model.tasks[0]).not.toContain('HIDDEN');
});

test("a token that is no administrator's finds a person's writers, and lets in no reading team", async () => {
  const accessTo = (repository: string) =>
    createAccessRules(createForge({ ...gitea, repository, token: writer, masker: createMasker() }), {
      allowUsers: [],
      allowBots: [],
    });
  const who = (login: string) => ({ login, isBot: false });
  await gitea.api('POST', '/user/repos', { name: 'plain' });
  const plain = { fullName: 'owner/plain' };
  await gitea.addCollaborator(plain, 'writer');
  await gitea.addCollaborator(plain, 'stranger', 'read');
  expect(await accessTo(plain.fullName).refusal(who('stranger'))).toContain('no write access');
  await gitea.addCollaborator(plain, 'stranger');
  expect(await accessTo(plain.fullName).refusal(who('stranger'))).toBeUndefined();

  await gitea.api('POST', '/orgs', { username: 'acme' });
  await gitea.api('POST', '/orgs/acme/repos', { name: 'shared' });
  await gitea.addCollaborator({ fullName: 'acme/shared' }, 'writer');
  const readers = { name: 'readers', permission: 'read', units: ['repo.code', 'repo.pulls'] };
  const team = await gitea.api('POST', '/orgs/acme/teams', { ...readers, includes_all_repositories: true });
  await gitea.api('PUT', `/teams/${team.id}/members/stranger`);
  await expect(accessTo('acme/shared').refusal(who('stranger'))).rejects.toThrow('allow-users');
});

test("a private repository's screenshots reach the model, in each form of their address", async () => {
  const { api, handle, model, comment } = await startRepository('screenshots');
  await api('PATCH', '', { private: true }, gitea.token);
  await api('POST', '/issues', { title: 'It looks wrong' });
  const upload = async (width: number): Promise<Json> => {
    const body = new FormData();
    body.set('attachment', new Blob([pngBytes(width)]), 'shot.png');
    const address = `${gitea.apiUrl}/repos/owner/screenshots/issues/1/assets`;
    return (await fetch(address, { method: 'POST', headers: { authorization: `token ${writer}` }, body })).json();
  };
  const [first, second, third] = [await upload(1), await upload(2), await upload(3)];
  expect((await fetch(first.browser_download_url)).status).toBe(404);
  const forms = `![](/attachments/${first.uuid}) <img width="600" src="attachments/${second.uuid}"> ![](${third.browser_download_url})`;

  await handle(await comment(1, `/vibe See ${forms}`));

  expect(model.requests[0]?.images).toEqual([1, 2, 3].map((width) => png(width).data));
});
