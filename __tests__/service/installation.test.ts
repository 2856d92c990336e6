// The service as a GitHub App, against a stand-in that checks each token's signature, scope and age.
import { expect, test } from '@jest/globals';
import { eventually } from '../support/service-rig.ts';
import { serviceTests, writesNotes } from './rig.ts';

const setUp = serviceTests();

test('each token opens one repository, and a run outlives the tokens that it began with', async () => {
  const { org, serve, model, log } = await setUp();
  const repositories = [await org.add('shop'), await org.add('docs')];
  const service = await serve({ concurrency: 1 }, {}, org.appEnv());
  model.play((asked, run) => {
    for (const minted of org.app.minted) minted.expiresAt = 0;
    return writesNotes(asked, run);
  });
  const shown: unknown[] = [log];
  for (const repository of repositories) {
    const run = await service.ended((await service.deliver(repository.request())).run);
    expect(run.status).toBe('success');
    expect(repository.state.comments.map(({ body }) => /state=\w+/.exec(body)?.[0])).toEqual(['state=success']);
    shown.push(run, await service.events(run.id), repository.state.pulls);
  }
  expect(new Set(org.app.minted.map((minted) => minted.repositories.join()))).toEqual(new Set(['shop', 'docs']));
  expect(JSON.stringify(shown)).not.toMatch(/ghs_|Attempt 2/);
});

test('a token that is about to expire is not used again', async () => {
  const { org, serve } = await setUp();
  org.app.tokenSeconds = 45;
  const [shop, service] = [await org.add('shop'), await serve({}, {}, org.appEnv())];
  expect((await service.ended((await service.deliver(shop.request())).run)).status).toBe('success');
  const used = shop.calls.filter(({ path }) => path.startsWith('/repos')).map(({ headers }) => headers.authorization);
  expect(new Set(used).size).toBeGreaterThan(used.length / 2);
});

test('a repository that is removed in mid-run gets nothing, and keeps the work for when it is back', async () => {
  const { org, serve, model, db } = await setUp();
  const [shop, service] = [await org.add('shop'), await serve({}, {}, org.appEnv())];
  // The event that says so is lost.
  model.play((asked, run) => (org.uninstall('shop'), writesNotes(asked, run)));
  const { run } = await service.deliver(shop.request());
  await eventually(async () => /^To be tried again.*App is installed on it/.test((await service.run(run)).message));
  expect(shop.repository.tip('vibe/issue-1')).toBeUndefined();
  const wanted = { name: 'tidy', prompt: 'Tidy up.', repositories: ['acme/shop'] };
  expect((await service.ask('/api/campaigns', 'POST', wanted)).status).toBe(400);

  org.app.installedOn.add('shop');
  await db.query('UPDATE pgboss.job SET start_after = now()');
  expect([(await service.ended(run)).status, model.tasks.length]).toEqual(['success', 1]);
});

test('the event that removes a repository ends its schedules, and no other’s', async () => {
  const { org, serve, db } = await setUp();
  const files = { '.vibe/config.toml': '[[schedules]]\nname = "tidy"\ncron = "0 3 29 2 *"\nprompt = "Tidy up."' };
  const service = await serve({}, {}, org.appEnv());
  for (const name of ['shop', 'docs'])
    await service.deliver((await org.add(name, files)).own({ name: 'push', payload: { ref: 'refs/heads/main' } }));
  const scheduled = () => db.query('SELECT repo FROM vibe.schedules');
  await eventually(async () => (await scheduled()).length === 2);
  expect((await service.deliver(org.uninstall('shop'))).status).toBe(202);
  expect(await scheduled()).toEqual([{ repo: 'acme/docs' }]);
});
