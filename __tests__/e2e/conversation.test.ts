// Conversations of several runs, on a real Gitea with its own webhooks, and in containers. Only the model is scripted.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import type { Layer } from '../../src/core/settings/layers.ts';
import type { ForgeEvent } from '../../src/forge/events.ts';
import { answers, setOutcome, plays, startHandler, threadsIn, write } from '../support/event-rig.ts';
import { listenTo } from '../support/gitea-events.ts';
import { type Gitea, startGitea } from '../support/gitea.ts';
import type { Json } from '../support/github-server.ts';
import { engineEnv, testImage } from '../support/machine.ts';
import { eventually } from '../support/service-rig.ts';

const SEVERAL_RUNS_MS = 400_000;

let gitea: Gitea;
const tokens: Record<string, string> = {};
const closers: (() => unknown)[] = [];
beforeAll(async () => {
  gitea = await startGitea();
  for (const name of ['writer', 'second', 'reporter']) tokens[name] = (await gitea.createUser(name)).token;
});
afterEach(() => Promise.all(closers.splice(0).map((close) => close())));
afterAll(() => gitea.stop());

type Api = (method: string, path: string, body?: unknown, as?: string) => Promise<Json>;

/** `fill` runs before the webhook exists. */
async function startRepository(name: string, fill?: (api: Api) => Promise<void>) {
  const repository = await gitea.createRepository({ name, files: { 'rate.txt': '0\n' } });
  for (const user of ['writer', 'second']) await gitea.addCollaborator(repository, user);
  const api: Api = (method, path, body, as = 'writer') =>
    gitea.api(method, `/repos/${repository.fullName}${path}`, body, tokens[as]);
  await fill?.(api);
  const hooks = await listenTo(gitea, repository.fullName);
  const handler = await startHandler({ ...gitea, repository: repository.fullName }, answers, engineEnv());
  closers.push(hooks.close, handler.close);
  const contained: Layer = { runner: 'container', engine: 'podman', image: testImage };
  return {
    api,
    hooks,
    model: handler.model,
    handle: (event: ForgeEvent, settings: Layer = {}) =>
      handler.handle(event, { catchUp: true, settings: { ...contained, ...settings } }),
    comment: (number: number, body: string, as?: string) =>
      hooks.after(api('POST', `/issues/${number}/comments`, { body }, as), (payload) => payload.comment?.body === body),
  };
}

test(
  "a vague issue gets a question, and the pull request follows its reporter's answer",
  async () => {
    const { api, hooks, handle, model, comment } = await startRepository('question');
    const label = await api('POST', '/labels', { name: 'vibe', color: '#ffffff' });
    await api('POST', '/issues', { title: 'The tax is wrong' }, 'reporter');
    const rateIn = (task: string) => /It is (\d+)%/.exec(task)?.[1];
    model.play((request, run) => {
      const rate = rateIn(request.texts[0] ?? '');
      const script = rate
        ? plays(() => [write('rate.txt', `${rate}\n`)])
        : plays(() => [setOutcome('question')], 'Which rate?');
      return script(request, run);
    });

    const labelling = api('POST', '/issues/1/labels', { labels: [label.id] });
    const labelled = await hooks.after(labelling, ({ action }) => action === 'label_updated');
    expect((await handle(labelled)).conclusion).toBe('no-changes');
    const [asked] = await api('GET', '/issues/1/comments');
    expect(asked.body).toMatch(/A question\*\* for @writer[^]*To answer[^]*Which rate\?/);

    expect((await handle(await comment(1, '/vibe It is 19%.', 'reporter'))).conclusion).toBe('skipped');
    const done = await handle(await comment(1, '/vibe'), { verify: 'grep -q 19 rate.txt' });

    expect(done).toMatchObject({ conclusion: 'success', pullRequest: { number: 2 } });
    expect(model.tasks).toEqual([expect.any(String), expect.stringMatching(/Which rate\?[^]*It is 19%/)]);
    expect(await api('GET', '/raw/rate.txt?ref=vibe/issue-1')).toBe('19\n');
    expect((await api('GET', '/pulls/2')).body).toContain('Closes #1');
  },
  SEVERAL_RUNS_MS,
);

test(
  'a review by two people gets one run, one push and a reply in each thread',
  async () => {
    const { api, hooks, handle, model, comment } = await startRepository('review');
    const first = { content: btoa('one\ntwo\nthree\ndebug\n'), new_branch: 'feature' };
    const { content } = await api('POST', '/contents/cart.txt', first);
    await eventually(() => api('GET', '/branches/feature').catch(() => undefined));
    await api('POST', '/pulls', { title: 'A cart', head: 'feature', base: 'main' });
    const review = (as: string, body: string, lines: Record<number, string>) => {
      const comments = Object.entries(lines).map(([line, text]) => ({
        path: 'cart.txt',
        new_position: +line,
        body: text,
      }));
      const sending = api('POST', '/pulls/1/reviews', { event: 'COMMENT', body, comments }, as);
      return hooks.after(sending, (payload) => payload.review?.content === body);
    };
    await review('writer', 'Nearly.', { 1: '```suggestion\nuno\neins\n```', 2: 'Round up.', 4: 'Delete this.' });
    const second = { content: btoa('one\ntwo\nthree\nkeep\n'), branch: 'feature', sha: content.sha };
    const { commit } = await api('PUT', '/contents/cart.txt', second);
    await eventually(async () => (await api('GET', '/pulls/1/commits')).length === 2);
    // The first review is then older than what the run reads a second time.
    await sleep(3100);
    const event = await review('second', '/vibe address both reviews', { 2: 'No, do not do that. /vibe' });
    model.play(
      plays((task) => [
        write('cart.txt', 'uno\neins\ntwo\nthree\nkeep\n'),
        ...threadsIn(task).map(({ id }) => ({ name: 'reply_to_thread', input: { thread: id, text: `Reply ${id}.` } })),
      ]),
    );

    expect([(await handle(event)).conclusion, (await handle(event)).conclusion]).toEqual(['success', 'skipped']);

    const threads = threadsIn(model.tasks[0] ?? '');
    expect(threads.map(({ text }) => text)).toEqual([
      expect.stringMatching(/<commented-lines>\none\n[^]*```suggestion\nuno\neins\n```/),
      expect.stringMatching(/author="writer">\nRound up[^]*author="second"[^]*request/),
      expect.stringMatching(/<commented-lines>\ndebug\n[^]*Delete this/),
    ]);
    expect((await api('GET', '/commits?sha=feature'))[0].parents).toMatchObject([{ sha: commit.sha }]);
    const ours = (await api('GET', '/pulls/1/reviews')).filter(({ user }: Json) => user.login === gitea.owner);
    const replies = await Promise.all(ours.map(({ id }: Json) => api('GET', `/pulls/1/reviews/${id}/comments`)));
    expect(replies.flat()).toMatchObject(
      threads.map(({ id }, index) => ({ position: [1, 2, 4][index], body: expect.stringContaining(`Reply ${id}.`) })),
    );

    // Gitea's times have whole seconds.
    await sleep(1100);
    model.play(answers);
    await handle(await comment(1, '/vibe what is left?'));
    expect(threadsIn(model.tasks[1] ?? '').map(({ text }) => text)).toEqual(
      threads.map(({ id }) => expect.stringContaining(`Reply ${id}.`)),
    );
  },
  SEVERAL_RUNS_MS,
);

test(
  'a schedule remembers what was merged, rejected and left unfinished',
  async () => {
    const { api, handle, model, comment } = await startRepository('schedule');
    async function fire(script: Parameters<typeof model.play>[0], settings: Layer = {}) {
      model.play(script);
      const result = await handle({ name: 'schedule', payload: {} }, { prompt: 'Remove dead code', ...settings });
      const open = (await api('GET', '/pulls?state=open')).map(({ number }: Json) => number);
      return { ...result, open, task: model.tasks.at(-1) ?? '' };
    }
    const merge = (number: number) =>
      eventually(() =>
        api('POST', `/pulls/${number}/merge`, { Do: 'squash' }).then(
          () => true,
          () => false,
        ),
      );

    const first = await fire(
      plays(() => [write('a.txt', 'a\n'), setOutcome('partial', 'Parts B and C.')], 'Did part A.'),
    );
    expect(first).toMatchObject({ conclusion: 'success', open: [1] });
    await merge(1);

    const partB = plays(() => [write('b.txt', 'b\n')], 'Did part B.');
    const second = await fire(partB);
    expect(second).toMatchObject({ conclusion: 'success', open: [2] });
    expect(second.task).toMatch(/number="1".*state="merged">[^]*Did part A[^]*<remaining>\nParts B and C/);
    await comment(2, 'This is public API.');
    await comment(2, 'An outsider objects.', 'reporter');
    await api('PATCH', '/pulls/2', { state: 'closed' });
    expect(await fire(partB)).toMatchObject({
      conclusion: 'skipped',
      open: [],
      message: expect.stringContaining('same change'),
    });

    const third = await fire(() => ({ tool_calls: [write('c.txt', 'half\n')] }), { maxTurns: 2 });
    expect(third).toMatchObject({ conclusion: 'incomplete', open: [3] });
    expect(third.task).toMatch(/Did part A[^]*number="2".*rejected[^]*Did part B[^]*This is public API/);
    expect(third.task).not.toContain('An outsider objects.');
    expect((await api('GET', '/pulls/3')).body).toContain('Withheld from the agent: 1 comment');

    const fourth = await fire(plays(() => [write('c.txt', 'whole\n')], 'Did part C.'));
    expect(fourth).toMatchObject({ conclusion: 'success', open: [3], pullRequest: { operation: 'updated' } });
    expect(fourth.task).toMatch(/This is public API[^]*unfinished draft #3[^]*\+half/);
    const runs = model.tasks.length;
    expect([(await fire(answers)).conclusion, model.tasks.length]).toEqual(['skipped', runs]);
    await api('PATCH', '/pulls/3', { title: 'Part C' });
    await merge(3);

    const fifth = await fire(answers);
    expect(fifth).toMatchObject({ conclusion: 'no-changes', open: [] });
    expect(fifth.task).toMatch(/Did part A[^]*This is public API[^]*number="3".*merged[^]*Did part C/);
    expect(await api('GET', '/raw/c.txt')).toBe('whole\n');
  },
  SEVERAL_RUNS_MS,
);

// Each comment costs Gitea a write, so the thread of 2,000 is on the stand-in, in intake/whose-words.test.ts.
test(
  "a thread longer than Gitea's page is fetched once, and its prompt is bounded",
  async () => {
    const { api, handle, model, comment } = await startRepository('long', async (early) => {
      await early('POST', '/issues', { title: 'A long thread' });
      for (let index = 1; index <= 55; index++) {
        const body = `Remark ${index}. ${'word '.repeat(index <= 15 ? 1000 : 1)}`;
        await early('POST', '/issues/1/comments', { body }, index <= 15 ? 'writer' : 'reporter');
      }
    });
    await sleep(2100);
    const event = await comment(1, '/vibe sum this up');
    const fetching = jest.spyOn(globalThis, 'fetch');
    closers.push(() => fetching.mockRestore());

    expect((await handle(event)).conclusion).toBe('no-changes');

    const lists = fetching.mock.calls.filter(([url]) => typeof url === 'string' && url.includes('/issues/1/comments?'));
    expect(lists.filter(([url]) => !new URL(url as string).searchParams.has('since'))).toHaveLength(1);
    expect(model.tasks[0]).toMatch(/Remark 15\.[^]*40 comments from people.*that did not fit/);
    expect(model.tasks[0]?.length).toBeLessThan(62_000);
    expect((await api('GET', '/issues/1/comments')).at(-1).body).toContain('Withheld from the agent');
  },
  SEVERAL_RUNS_MS,
);
