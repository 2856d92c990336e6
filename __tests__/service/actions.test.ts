import { expect, test } from '@jest/globals';
import { asAccepted } from '../../src/service/run-states.ts';
import type { Script } from '../support/event-rig.ts';
import { amend, blockedReport } from '../support/reports.ts';
import { eventually } from '../support/service-rig.ts';
import { gate, serviceTests, silent, writesNotes } from './rig.ts';

const setUp = serviceTests();

/** The first run's model writes a file, and then goes on with `ending` while the configuration changes. */
async function blockedRun(ending: Script = writesNotes, settings = {}) {
  const rig = await setUp();
  const tampered = gate();
  rig.model.play(async (asked, run) => {
    if (run > 1 || asked.results.length === 0) return writesNotes(asked, run);
    await rig.tamper().then(tampered.open);
    return ending(asked, run);
  });
  const [shop, service] = [await rig.org.add('shop'), await rig.serve({}, settings)];
  const { run } = await service.deliver(shop.request(undefined, 60));
  await tampered.opened;
  return { ...rig, shop, service, run };
}

test('a blocked run that was retried cannot be accepted too', async () => {
  const { service, shop, run, model } = await blockedRun();
  await service.ended(run);
  const clicks = await Promise.all([service.act(run, 'retry'), service.act(run, 'retry')]);
  const { id } = clicks[0].body;
  expect(clicks).toMatchObject([{ status: 202 }, { status: 202, body: { id } }]);
  expect(await service.act(run, 'accept')).toMatchObject({ status: 409, body: { state: 'retried' } });
  await service.ended(id);
  expect(await service.act(run, 'retry')).toEqual({ status: 202, body: { id, status: 'success', state: 'done' } });
  expect([shop.state.pulls.length, model.tasks.length]).toEqual([1, 2]);
});

test('nor can one whose issue was labelled again, even if it is accepted while that run works', async () => {
  const { service, shop, run, model } = await blockedRun();
  await service.ended(run);
  const accepted = gate();
  model.play(async (asked, count) => accepted.opened.then(() => writesNotes(asked, count)));
  const again = await service.deliver(shop.request(shop.state.issues[0]));
  expect((await service.act(run, 'accept')).status).toBe(202);
  accepted.open();
  expect((await service.ended(again.run)).status).toBe('success');
  expect(await service.ended(run)).toMatchObject({ status: 'skipped', state: 'unsuccessful' });
  expect(shop.state.pulls).toHaveLength(1);
});

test.each([
  ['cancelled', silent, {}],
  ['incomplete', () => ({ fault: 'spend-limit' }), {}],
  ['incomplete', () => ({ tool_calls: [{ name: 'read_file', input: { path: 'notes.txt' } }] }), { maxTurns: 2 }],
] as const)('accepting the guard’s change leaves a run %s', async (status, ending, settings) => {
  const { service, shop, run } = await blockedRun(ending as Script, settings);
  if (status === 'cancelled') await service.act(run, 'cancel');
  expect(await service.ended(run)).toMatchObject({ status: 'blocked', can: { accept: true } });
  await service.act(run, 'accept');
  expect(await service.ended(run)).toMatchObject({ status, report: { conclusion: status } });
  expect(await service.act(run, 'accept')).toMatchObject({ status: 202, body: { status } });
  expect(shop.state.pulls.map(({ draft }) => draft)).toEqual(status === 'incomplete' ? [true] : []);
});

test('accepting claims no check that did not run, and no ending that was not recorded', () => {
  const finished = { ...blockedReport(), otherwise: { conclusion: 'success' as const } };
  const reports = [finished, amend(finished, 'verification', { checks: [] }), blockedReport()];
  expect(reports.map((report) => asAccepted(report).conclusion)).toEqual(['success', 'incomplete', 'incomplete']);
});

test.each(['before', 'after'])('a run that is cancelled just %s its pull request opens shows it', async (when) => {
  const { org, serve } = await setUp();
  const [shop, service, asked, answer] = [await org.add('shop'), await serve(), gate(), gate()];
  shop.route('POST /repos/acme/shop/pulls', async ({ body }) => {
    if (when === 'after') shop.addPull(body);
    asked.open();
    await answer.opened;
    return { status: 201, body: shop.state.pulls[0] ?? shop.addPull(body) };
  });
  const { run } = await service.deliver(shop.request());
  await asked.opened;
  await service.act(run, 'cancel');
  const ended = await service.ended(run);
  answer.open();
  expect(ended).toMatchObject({ status: 'cancelled', pullRequest: when === 'after' ? { number: 2 } : null });
  expect(await eventually(async () => (await service.run(run)).pullRequest)).toMatchObject({ number: 2 });
  expect((await service.events(run)).at(-1)).toMatchObject({
    level: 'warning',
    text: expect.stringContaining('cancelled'),
  });

  await service.act(run, 'retry');
  expect([(await service.ended(run)).status, shop.state.pulls.length]).toEqual(['success', 1]);
});

test('a cancellation that was acknowledged before the agent finished publishes nothing', async () => {
  const { org, serve, model } = await setUp();
  const [shop, service] = [await org.add('shop'), await serve()];
  model.play(async (asked, count) => {
    if (asked.results.length > 0) await service.act((await service.runs())[0]?.id ?? '', 'cancel');
    return writesNotes(asked, count);
  });
  expect((await service.ended((await service.deliver(shop.request())).run)).status).toBe('cancelled');
  expect(shop.repository.tip('vibe/issue-1')).toBeUndefined();
});

test('the verdicts are the pull request’s, also where publishing changed them', async () => {
  const { org, serve } = await setUp();
  const [shop, service] = [await org.add('shop'), await serve({}, { verify: 'true' })];
  await service.ended((await service.deliver(shop.request())).run);
  // A person pushes after the run has verified its work, and before it publishes.
  let pushed = false;
  shop.onCall(({ path }) => {
    if (!pushed && path.endsWith('git-receive-pack'))
      pushed = Boolean(shop.repository.push('vibe/issue-1', { 'other.txt': 'x' }));
  });
  const { verdicts, status } = await service.ended(
    (await service.deliver(shop.own(shop.commented(shop.state.pulls[0], '/vibe more')))).run,
  );
  expect([status, verdicts[0]?.text]).toEqual(['incomplete', 'Not verified']);
  for (const { text } of verdicts) expect(shop.state.pulls[0].body).toContain(text);
});
