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
