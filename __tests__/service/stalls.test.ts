import { expect, test } from '@jest/globals';
import type { Member } from '../support/organisation.ts';
import { eventually } from '../support/service-rig.ts';
import { gate, serviceTests, writesNotes } from './rig.ts';

const setUp = serviceTests();

/** The calls that match get no answer until `open`. */
function hang(repository: Member, calls: RegExp) {
  const [reached, answer] = [gate(), gate()];
  repository.onCall(({ line }) => calls.test(line) && (reached.open(), answer.opened));
  return { reached: reached.opened, open: answer.open };
}

test.each([
  ['clone', /\.git\//, 'to send the repository'],
  ['API', /\/repos\//, 'to answer'],
  ['push', /git-receive-pack/, 'to take the result'],
])('while one repository’s %s hangs, another goes on in the only slot, and Cancel works', async (_, calls, doing) => {
  const { org, serve } = await setUp();
  const [stuck, other] = [
    await org.add('stuck'),
    await org.add('other', { '.vibe/config.toml': 'trigger-phrase = "@helper"' }),
  ];
  const [service, hanging] = [await serve({ concurrency: 1 }), hang(stuck, calls)];
  const { run } = await service.deliver(stuck.request());
  await hanging.reached;
  // This request is one only once the repository's own file has been read.
  await service.deliver(other.own(other.commented(other.addIssue(), '@helper go')));
  await eventually(() => other.state.pulls.length === 1);

  const { waiting } = await service.run(run);
  expect(waiting?.reason).toBe(`Waiting for the forge ${doing}.`);
  expect(Date.parse(waiting?.until ?? '')).toBeGreaterThan(Date.now());
  await service.act(run, 'cancel');
  expect(await service.ended(run)).toMatchObject({ status: 'cancelled', waiting: null });
});

test('a run that gave its slot back works only when it has one again', async () => {
  const { org, serve, model } = await setUp();
  const [slow, other, finish] = [await org.add('slow'), await org.add('other'), gate()];
  model.play((asked, count) => finish.opened.then(() => writesNotes(asked, count)));
  const [service, hanging] = [await serve({ concurrency: 1 }), hang(slow, /\.git\//)];
  const { run } = await service.deliver(slow.request());
  await hanging.reached;
  await service.deliver(other.request());
  await eventually(() => model.tasks.length === 1);
  hanging.open();
  await eventually(async () => (await service.run(run)).waiting?.reason.includes('free slot'));
  expect(model.tasks).toHaveLength(1);
  finish.open();
  expect((await service.ended(run)).status).toBe('success');
});

test('a step that outlasts forge-timeout-secs is given up, and tried again', async () => {
  const { org, serve } = await setUp();
  const [stuck, service] = [await org.add('stuck'), await serve({ forgeTimeoutSecs: 2 })];
  hang(stuck, /\.git\//);
  const { run } = await service.deliver(stuck.request());
  const { message } = await eventually(() => service.run(run).then((found) => found.message !== '' && found));
  expect(message).toMatch(/^To be tried again at .* UTC: The forge took over 2 s .*forge-timeout-secs/);
});

test('a run that the forge refuses shows the cause and its next try, and its last failure is in the timeline', async () => {
  const { org, serve, db } = await setUp();
  const [shop, service] = [await org.add('shop'), await serve()];
  shop.state.mayCreatePulls = false;
  const { run } = await service.deliver(shop.request());
  const waiting = await eventually(() =>
    service.run(run).then((found) => found.waiting?.reason.includes('try again') && found),
  );
  expect(waiting).toMatchObject({ status: 'queued', waiting: { until: expect.any(String) } });
  expect(await service.admin('/')).toMatch(/To be tried again at [\d:]+ UTC: Could not open the pull request \(403/);
  await db.query('UPDATE vibe.runs SET failures = 4');
  await db.query('UPDATE pgboss.job SET start_after = now()');
  expect(await service.ended(run)).toMatchObject({ status: 'error', state: 'unpublished' });
  expect((await service.events(run)).at(-1)).toMatchObject({
    level: 'warning',
    text: expect.stringMatching(/^Could not open/),
  });
});

test('Cancel does not wait for a comment that cannot be written, which is mended when the forge is back', async () => {
  const { org, serve, model } = await setUp(() => ({ fault: 'silent' }));
  const [shop, service] = [await org.add('shop'), await serve()];
  const { run } = await service.deliver(shop.request());
  await eventually(() => model.tasks.length === 1 && shop.state.comments[0].body.includes('at work'));
  let isDown = true;
  shop.onCall(({ method }) => isDown && method === 'PATCH' && new Promise(() => {}));
  await service.act(run, 'cancel');
  await service.ended(run);
  isDown = false;
  expect(shop.state.comments[0].body).toContain('state=working');
  await eventually(() => shop.state.comments[0].body.includes('state=cancelled'));
});
