// What the agent says of its own outcome, and what a later request on the issue is told.
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { type EventRig, setOutcome, person, plays, secondsAgo, startEventRig, write } from '../support/event-rig.ts';
import type { Json } from '../support/github-server.ts';

let rig: EventRig;
let github: EventRig['github'];
let issue: Json;
beforeEach(async () => {
  ({ github } = rig = await startEventRig());
  issue = github.addIssue({ body: 'Add tax and refunds.', user: person('reporter') });
});
afterEach(() => rig.close());

test('an answer pushes nothing, and lists the files that changed on the way', async () => {
  rig.model.play(plays(() => [write('junit.txt', 'x'), setOutcome('answer')], 'Yes, they pass.'));
  expect((await rig.handle(github.commented(issue, '/vibe do the tests pass?'))).conclusion).toBe('no-changes');
  expect(Object.keys(github.repository.branches())).toEqual(['main']);
  expect(github.replies(issue)).toEqual([expect.stringMatching(/Answer[^]*not pushed: `junit.txt`[^]*Yes, they pass/)]);
});

test('a question puts the work so far into a draft, in the two-job form too', async () => {
  rig.model.play(plays(() => [write('tax.txt', 'x'), setOutcome('question')], 'Which rate?'));
  const [event, outputDir] = [github.labelled(issue), join(rig.folder, 'artifact')];
  await rig.handle(event, { mode: 'run', outputDir });
  expect((await rig.handle(event, { mode: 'publish', outputDir })).conclusion).toBe('incomplete');
  expect(github.state.pulls).toMatchObject([{ draft: true, body: expect.stringContaining('Part of #1') }]);
  expect(github.replies(issue)).toEqual([
    expect.stringMatching(/state=question[^]*@writer[^]*To answer[^]*Which rate/),
  ]);
});

test('a request on an unfinished draft is told so, and only finishing it closes the issue', async () => {
  rig.model.play(() => ({ tool_calls: [write('tax.txt', 'half\n')] }));
  const first = await rig.handle(github.labelled(issue, { ago: 90 }), { settings: { maxTurns: 2 } });
  const [pull] = github.state.pulls;

  rig.model.play(plays(() => [write('tax.txt', 'Half\n'), setOutcome('partial', 'The refunds.')]));
  await rig.handle(github.commented(pull, '/vibe use a capital letter'));
  expect(first.report?.reason).toMatch(/turns/);
  expect(rig.model.tasks[1]).toMatch(/unfinished[^]*set_outcome with partial[^]*<last-ending>\n.*turns/);
  expect(pull.body).toMatch(/Part of #1[^]*still not finished/);

  rig.model.play(plays(() => [write('refunds.txt', 'x\n')]));
  await rig.handle(github.commented(pull, '/vibe'));
  expect(rig.model.tasks[2]).toMatch(/^writer asks you to finish the work[^]*<remaining>\nThe refunds/);
  expect(pull).toMatchObject({ draft: true, body: expect.stringContaining('Closes #1') });
  expect(pull.body).not.toMatch(/not finished|What remains/);
  expect(github.replies(pull).map((reply) => reply.includes('Mark it as ready'))).toEqual([false, true]);
});

test('in two jobs, a schedule continues its draft, and does not repeat it once it is rejected', async () => {
  let round = 0;
  async function fire(maxTurns?: number) {
    const event = { name: 'schedule', payload: {} };
    const given = { outputDir: join(rig.folder, `artifact-${++round}`), settings: { prompt: 'Tidy up', maxTurns } };
    await rig.handle(event, { ...given, mode: 'run' });
    return rig.handle(event, { ...given, mode: 'publish' });
  }
  rig.model.play(() => ({ tool_calls: [write('a.txt', 'half\n')] }));
  expect((await fire(2)).conclusion).toBe('incomplete');

  rig.model.play(plays(() => [write('a.txt', 'whole\n')]));
  expect(await fire()).toMatchObject({ conclusion: 'success', message: expect.stringContaining('Mark it as ready') });
  expect(rig.model.tasks[1]).toMatch(/<last-ending>\n.*turns[^]*\+half/);

  github.closePull(github.state.pulls[0].number);
  expect([(await fire()).message, github.state.pulls.length]).toEqual([expect.stringContaining('same change'), 1]);
});

test('a schedule cannot ask', async () => {
  rig.model.play(plays(() => [write('a.txt', 'x'), setOutcome('question')]));
  const { report } = await rig.handle({ name: 'schedule', payload: {} }, { settings: { prompt: 'Tidy up' } });
  expect(rig.model.requests.at(-1)?.results.at(-1)).toContain('Nobody can answer');
  expect(report).not.toHaveProperty('declared');
});

test('a part keeps its issue open, and labelling again shows what remains, the reviews and then the rejection', async () => {
  rig.model.play(plays(() => [write('tax.txt', 'tax\n'), setOutcome('partial', 'The refunds.')], 'Tax is in.'));
  expect((await rig.handle(github.labelled(issue, { ago: 90 }))).conclusion).toBe('success');
  const [pull] = github.state.pulls;
  expect(pull).toMatchObject({ draft: false, body: expect.stringMatching(/The refunds\.[^]*Part of #1/) });
  expect(github.replies(issue)).toEqual([expect.stringContaining('Partly done')]);

  const comments = [{ path: 'tax.txt', line: 1, body: 'Name the rate.' }];
  const [{ id }] = github.addReview(pull, { user: person('writer'), at: secondsAgo(80), comments }).lines;
  const reply = { name: 'reply_to_thread', input: { thread: id, text: 'Named.' } };
  rig.model.play(plays(() => [write('refunds.txt', 'x\n'), reply], 'Refunds are in.'));
  await rig.handle(github.labelled(issue, { ago: 70 }));
  expect(rig.model.tasks[1]).toMatch(/<earlier-summary>\nTax is in[^]*<remaining>\nThe refunds[^]*Name the rate/);
  expect(pull.body).toMatch(/Tax is in[^]*Refunds are in[^]*Closes #1/);
  expect(pull.body).not.toContain('What remains');
  expect(github.state.lines.at(-1)).toMatchObject({ in_reply_to_id: id, body: expect.stringContaining('Named.') });

  github.commented(pull, 'This belongs in billing.');
  github.closePull(pull.number);
  await rig.handle(github.labelled(issue));
  expect(rig.model.tasks[2]).toMatch(/<earlier-pull-request number="2".*rejected[^]*\+tax[^]*belongs in billing/);
});

test('a schedule has one open pull request, although people twice pushed to one and closed it', async () => {
  rig.model.play(plays((_, run) => [write(`${run}.txt`, 'x\n')]));
  const fire = () => rig.handle({ name: 'schedule', payload: {} }, { settings: { prompt: 'Tidy up' } });
  for (const round of [1, 2]) {
    const { branch = '', pullRequest } = await fire();
    github.repository.push(branch, { 'mine.txt': `${round}` });
    github.closePull(pullRequest?.number ?? 0);
  }
  expect([(await fire()).conclusion, (await fire()).conclusion]).toEqual(['success', 'skipped']);
  expect(github.state.pulls.map(({ state }) => state)).toEqual(['closed', 'closed', 'open']);
  expect(rig.model.tasks[2]?.match(/<earlier-pull-request/g)).toHaveLength(2);
});
