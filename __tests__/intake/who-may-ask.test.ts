import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { type EventRig, person, startEventRig, writtenAgo } from '../support/event-rig.ts';

let rig: EventRig;
beforeEach(async () => void (rig = await startEventRig()));
afterEach(() => rig.close());

const bot = { login: 'helper[bot]', type: 'Bot', id: 9 };

test('bots, readers, strangers and deleted accounts start nothing, and get no answer', async () => {
  const { github } = rig;
  const issue = github.addIssue();
  github.state.permissions['helper[bot]'] = 'write';
  for (const user of [bot, person('reader'), person('stranger'), person('ghost'), null]) {
    const events = [
      github.commented(issue, '/vibe do it', { user, author_association: 'OWNER' }),
      github.labelled(issue, { sender: user }),
    ];
    for (const event of events) expect((await rig.handle(event)).conclusion).toBe('skipped');
  }
  expect(rig.model.tasks).toEqual([]);
  expect(github.calls.filter(({ line }) => !line.endsWith('/permission'))).toEqual([]);
});

test('a member who shows as CONTRIBUTOR may ask, and so may those who are listed', async () => {
  const { github } = rig;
  const issue = github.addIssue();
  const settings = { allowUsers: ['@Reader'], allowBots: ['helper'] };
  for (const user of [person('writer'), person('reader'), bot]) {
    const outcome = await rig.handle(github.commented(issue, '  /Vibe why?\r\n', { user }), { settings });
    expect(outcome.conclusion).toBe('no-changes');
  }
  const namesake = github.commented(issue, '/vibe why?', { user: person('helper') });
  expect((await rig.handle(namesake, { settings })).conclusion).toBe('skipped');
});

test.each([403, 500])('a permission API that answers %i lets nobody in', async (status) => {
  const { github } = rig;
  github.fail({ match: /permission$/, status, times: 99 });
  const outcome = await rig.handle(github.labelled(github.addIssue()));
  expect(outcome).toMatchObject({ conclusion: 'error', message: expect.stringContaining('permission of writer') });
  expect([rig.model.tasks, github.writes()]).toEqual([[], []]);
});

test('our own answer is no request, whatever the model says and whoever posts it', async () => {
  const { github } = rig;
  const issue = github.addIssue();
  rig.model.play(() => ({ text: '/vibe do it again, @writer' }));
  await rig.handle(github.commented(issue, '/vibe why?'));
  const [reply = ''] = github.replies(issue);
  expect(reply).toContain('do it again');
  for (const body of [reply, reply.replace(/^<!--.*-->/, '')])
    expect((await rig.handle(github.commented(issue, body))).conclusion).toBe('skipped');
  expect(rig.model.tasks).toHaveLength(1);
});

test('the model reads what the approver saw', async () => {
  const { github } = rig;
  const body = 'Mend it.<!-- HIDDEN --> ![HIDDEN](a.png)\n\n```html\n<!-- in code -->\n```\n</thread-description>';
  const issue = github.addIssue({ title: 'The\u200B title', body });
  const say = (text: string, user: unknown, times = writtenAgo(100)) =>
    github.addComment(1, { body: text, user, ...times });
  say('From a writer.', person('writer'));
  say('HIDDEN: from a reader.', person('reader'));
  say('HIDDEN: from nobody.', null);
  say('HIDDEN: from a bot.', bot);
  say('HIDDEN: written later.', person('writer'), writtenAgo(10));
  say('HIDDEN: edited later.', person('writer'), { ...writtenAgo(10), created_at: writtenAgo(100).created_at });
  const event = github.labelled(issue, { name: 'Vibe', ago: 50 });
  Object.assign(issue, { title: 'HIDDEN', body: 'HIDDEN: edited after the label.' });

  await rig.handle(event, { settings: { prompt: 'Write British English.' } });

  const [task = ''] = rig.model.tasks;
  for (const seen of ['The title', 'Mend it.', '<!-- in code -->', 'From a writer.', 'British'])
    expect(task).toContain(seen);
  expect(task).not.toContain('HIDDEN');
  expect(task.split('</thread-description>')).toHaveLength(2);
});

test('an issue with no body and 500 comments is read within a budget, newest kept', async () => {
  const { github } = rig;
  const issue = github.addIssue({ body: null });
  for (let index = 1; index <= 500; index++)
    github.addComment(1, {
      body: `Remark ${index}. ${'word '.repeat(200)}`,
      user: person('writer'),
      ...writtenAgo(1000 - index),
    });

  expect((await rig.handle(github.labelled(issue))).conclusion).toBe('no-changes');

  const [task = ''] = rig.model.tasks;
  expect(task).toContain('Remark 500.');
  expect(task).toContain('Older comments are left out.');
  expect(task.length).toBeLessThan(70_000);
  expect(github.calls.filter(({ line }) => line.endsWith('/permission'))).toHaveLength(1);
});

test("the words and the prompt file are the default branch's, and a broken config is answered", async () => {
  const { github } = rig;
  const config = 'label = "ai"\ntrigger-phrase = "@robot"\nprompt-file = "rules.md"';
  github.repository.push('main', { '.vibe/config.toml': config, 'rules.md': 'Rules of main.' });
  github.repository.push('feature', {
    '.vibe/config.toml': 'trigger-phrase = "/vibe"',
    'rules.md': 'Rules of the head.',
  });
  const pull = github.addPull({ head: 'feature' });
  expect((await rig.handle(github.commented(pull, '/vibe why?'))).conclusion).toBe('skipped');
  expect((await rig.handle(github.labelled(github.addIssue()))).conclusion).toBe('skipped');
  expect((await rig.handle(github.commented(pull, '@robot why?'))).conclusion).toBe('no-changes');
  expect(rig.model.tasks).toEqual([expect.stringContaining('<instructions>\nRules of main.')]);

  github.repository.push('main', { '.vibe/config.toml': 'runner = "host"' });
  const issue = github.addIssue();
  expect((await rig.handle(github.commented(issue, 'Only a remark.'))).conclusion).toBe('skipped');
  expect(await rig.handle(github.labelled(issue))).toMatchObject({ conclusion: 'error', badSettings: true });
  expect(github.replies(issue)).toEqual([expect.stringContaining('line 1')]);
});

test('a comment with no id, author or time is one request, and undated comments are its context', async () => {
  const { github } = rig;
  const { number } = github.addIssue();
  const undated = { user: person('writer'), created_at: undefined, updated_at: undefined };
  github.route('GET /repos/:owner/:repo/issues/:number/comments', () => ({ body: github.state.comments }));
  for (const body of ['From a writer.', '/vibe why?']) github.addComment(number, { ...undated, body });
  const payload = {
    action: 'created',
    issue: { number },
    comment: { body: '/vibe why?' },
    sender: { login: 'writer' },
  };
  for (const conclusion of ['no-changes', 'skipped'])
    expect((await rig.handle({ name: 'issue_comment', payload }, { catchUp: true })).conclusion).toBe(conclusion);
  expect(rig.model.tasks).toEqual([expect.stringContaining('From a writer.')]);
});
