// Reviews on the loopback GitHub, which has what Gitea lacks: ranges, outdated comments, replies and an event for each line.
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { type EventRig, person, plays, secondsAgo, startEventRig, threadsIn, write } from '../support/event-rig.ts';
import { BOT, type Json } from '../support/github-server.ts';

const rows = (...texts: string[]) => `${texts.join('\n')}\n`;
const CART = ['head', 'two', 'three', 'four', 'five', 'six', 'seven', 'debug', 'round', 'tail'];

let rig: EventRig;
let github: EventRig['github'];
let pull: Json;
beforeEach(async () => {
  ({ github } = rig = await startEventRig(undefined, { files: { 'cart.txt': rows('head', 'legacy', 'tail') } }));
  github.state.permissions.second = 'write';
  github.repository.push('feature', { 'cart.txt': rows(...CART) });
  pull = github.addPull({ head: 'feature', user: person('writer') });
});
afterEach(() => rig.close());

const review = (user: string, ago: number, ...comments: Json[]): Json[] =>
  github.addReview(pull, {
    user: person(user),
    at: secondsAgo(ago),
    comments: comments.map((comment) => ({ path: 'cart.txt', ...comment })),
  }).lines;
const ourReplies = (): Json[] => github.state.lines.filter(({ user }) => user === BOT);
const replyTo = (thread: unknown, text = 'Done.') => ({ name: 'reply_to_thread', input: { thread, text } });

test('a suggestion, an outdated comment and a disagreement get one run, one push and a reply in each open thread', async () => {
  const [suggestion, outdated, disputed, resolved, removed, whole] = review(
    'writer',
    90,
    { start_line: 2, line: 6, body: '```suggestion\r\nmiddle\r\n```' },
    { line: 8, body: 'Delete this.' },
    { line: 9, body: 'Round up.' },
    { line: 7, body: 'A typo.' },
    { line: 2, side: 'LEFT', body: 'Why is this gone?' },
    { body: 'Split this file.' },
  );
  review('second', 80, { in_reply_to_id: disputed.id, body: 'No, do not do that.' });
  github.state.resolvedThreads.add(resolved.id);
  const before = github.repository.push('feature', {
    'cart.txt': rows('new', ...CART.filter((row) => row !== 'debug')),
  });
  rig.model.play(
    plays((task) => [
      write('cart.txt', 'middle\n'),
      ...threadsIn(task)
        .filter(({ text }) => !text.includes('resolved"'))
        .map(({ id }) => replyTo(id, `Answer to ${id}, @second. /vibe`)),
    ]),
  );

  expect((await rig.handle(github.reviewed(pull, '/vibe address the review'))).conclusion).toBe('success');

  expect(rig.model.tasks).toHaveLength(1);
  const textOf = ({ id }: Json) => threadsIn(rig.model.tasks[0] ?? '').find((each) => each.id === id)?.text;
  expect(textOf(suggestion)).toMatch(/on="cart.txt:3-7" side="new">[^]*```suggestion\nmiddle\n```/);
  expect(textOf(suggestion)).toContain('<commented-lines>\ntwo\nthree\nfour\nfive\nsix\n</commented-lines>');
  expect(textOf(outdated)).toMatch(/state="outdated"[^]*<commented-lines>\ndebug\n[^]*Delete this/);
  expect(textOf(disputed)).toMatch(/author="writer">\nRound up[^]*author="second">\nNo, do not do that/);
  expect(textOf(resolved)).toContain('state="resolved"');
  expect(textOf(removed)).toMatch(/side="old"[^]*<commented-lines>\nlegacy\n/);
  expect(textOf(whole)).toMatch(/on="cart.txt" side="new">\n<thread-comment/);

  expect(github.repository.git(['rev-parse', 'feature^'])).toBe(before);
  expect(ourReplies()).toMatchObject(
    [suggestion, outdated, disputed, removed, whole].map(({ id }) => ({
      in_reply_to_id: id,
      body: expect.stringContaining(`Answer to ${id}`),
    })),
  );
  expect(ourReplies()[0].body).not.toMatch(/@second|\/vibe/);
  expect(github.calls.filter(({ body }) => body.query?.includes('mutation'))).toEqual([]);
});

test('replies are posted once however often publishing is tried, and only to threads of the request', async () => {
  const [first, second] = review('writer', 90, { line: 2, body: 'One.' }, { line: 3, body: 'Two.' });
  const [outsiders] = review('stranger', 80, { line: 4, body: 'Three.' });
  const [event, outputDir] = [github.commented(pull, '/vibe address the review'), join(rig.folder, 'artifact')];
  rig.model.play(plays(() => [write('new.txt', 'x\n'), ...[first, second, outsiders].map(({ id }) => replyTo(id))]));
  await rig.handle(event, { mode: 'run', outputDir });
  expect(rig.model.requests.at(-1)?.results.at(-1)).toContain('The task has no review thread');
  const file = join(outputDir, 'report.json');
  const report = JSON.parse(await readFile(file, 'utf8'));
  await writeFile(
    file,
    JSON.stringify({ ...report, replies: [...report.replies, { thread: outsiders.id, text: 'x' }] }),
  );
  const publish = async () => (await rig.handle(event, { mode: 'publish', outputDir, rerun: 'always' })).conclusion;

  github.fail({ match: new RegExp(`${first.id}/replies`), when: 'after' });
  github.fail({ match: new RegExp(`${second.id}/replies`), times: 3 });
  expect([await publish(), await publish(), await publish()]).toEqual(['error', 'success', 'success']);

  expect(ourReplies().map(({ in_reply_to_id }) => in_reply_to_id)).toEqual([first.id, second.id]);
  expect(github.replies(pull)).toEqual([expect.stringContaining('1 reply went to no review thread')]);
});

test.each(['one job', 'two jobs'])('a review that says the phrase three times is one run in %s', async (form) => {
  const comments = [2, 3].map((line) => ({ path: 'cart.txt', line, body: `/vibe explain line ${line}` }));
  const sent = github.reviewed(pull, '/vibe and overall?', comments);
  const events = [sent, ...github.state.lines.map((line) => github.lineEvent(pull, line))];
  // Jobs of the two-job form do not wait for each other, so all of them run before any publishes.
  for (const mode of form === 'one job' ? (['all'] as const) : (['run', 'publish'] as const))
    for (const [index, event] of events.entries())
      await rig.handle(event, { mode, outputDir: join(rig.folder, `${index}`), catchUp: mode === 'all' });

  expect(rig.model.tasks).toEqual([expect.stringMatching(/and overall\?[^]*explain line 2[^]*explain line 3/)]);
  expect([...github.replies(pull), ...ourReplies()]).toEqual([expect.stringContaining('Answer number 1.')]);
});

test('the run goes on where the forge does not tell which threads are resolved', async () => {
  review('writer', 90, { line: 2, body: 'Rename it.' });
  github.fail({ match: /graphql/, status: 403, times: 99 });
  expect((await rig.handle(github.commented(pull, '/vibe why?'))).conclusion).toBe('no-changes');
  expect(threadsIn(rig.model.tasks[0] ?? '')).toMatchObject([{ text: expect.stringContaining('Rename it.') }]);
});

test('a large lockfile leaves the source whole, and every file is listed', async () => {
  const lock = rows(...Array.from({ length: 20_000 }, (_, index) => `"package-${index}": "1.0.0"`));
  github.repository.push('feature', { 'a/package-lock.json': lock, 'z.txt': rows('first', 'x'.repeat(9000), 'last') });
  await rig.handle(github.commented(pull, '/vibe review this'));
  const [task = ''] = rig.model.tasks;
  expect(task).toMatch(/package-lock.json \(added, \+20000 -0\)[^]*\+last[^]*\+"package-0"/);
  expect(task.length).toBeLessThan(20_000);
});
