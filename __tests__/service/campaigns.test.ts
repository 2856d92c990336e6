import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { runCli } from '../../src/cli/program.ts';
import type { CampaignDetail } from '../../src/service/campaigns/campaigns.ts';
import { lockCampaign } from '../../src/service/store/campaign-lock.ts';
import type { Script } from '../support/event-rig.ts';
import { eventually, SECRETS } from '../support/service-rig.ts';
import { gate, serviceTests, silent, writesNotes } from './rig.ts';

const setUpService = serviceTests();

async function setUp(count: number, script?: Script) {
  const rig = await setUpService(script);
  const members = [];
  for (let index = 1; index <= count; index++) members.push(await rig.org.add(`r${index}`));
  const wanted = { name: 'node-22', prompt: 'Move to Node 22.', repositories: members.map(({ fullName }) => fullName) };
  async function serve(...args: Parameters<typeof rig.serve>) {
    const service = await rig.serve(...args);
    const get = (): Promise<CampaignDetail> => service.admin('/api/campaigns/node-22');
    return {
      ...service,
      get,
      start: (more = {}) => service.ask('/api/campaigns', 'POST', { ...wanted, ...more }),
      change: (action: string, body?: unknown) => service.ask(`/api/campaigns/node-22/${action}`, 'POST', body),
      reaches: (status: string) => eventually(() => get().then((found) => found.status === status && found)),
    };
  }
  const all = members;
  return { ...rig, serve, members: all, pulls: () => all.map(({ state }) => state.pulls.length) };
}

test('a trial runs first, the rest wait through a restart for the go-ahead, and each gets one pull request', async () => {
  const { serve, members, pulls, model } = await setUp(3);
  const first = await serve({}, { verify: 'true' });
  const made = await Promise.all([first.start({ trial: 1 }), first.start({ trial: 1 })]);
  expect(made).toEqual([{ status: 201, body: { id: expect.any(String) } }, made[0]]);
  expect((await first.start({ prompt: 'Something else.' })).status).toBe(409);
  const { runs } = await first.reaches('awaiting-approval');
  expect(runs.map(({ waiting }) => waiting?.reason.includes('go-ahead'))).toEqual([undefined, true, true]);
  await first.stop();

  const second = await serve({}, { verify: 'true' });
  expect([(await second.get()).status, pulls()]).toEqual(['awaiting-approval', [1, 0, 0]]);
  await Promise.all([second.change('approve'), second.change('approve')]);
  const campaign = await second.reaches('finished');
  expect(campaign).toMatchObject({ branch: 'vibe/node-22', budgetUsd: 15, counts: { succeeded: 3, pullRequests: 3 } });
  expect(campaign.runs.map(({ verdicts }) => verdicts[0]?.text)).toEqual(Array(3).fill('Verification passed'));
  expect(members.flatMap(({ state }) => state.pulls.map(({ head }) => head.ref))).toEqual(
    Array(3).fill('vibe/node-22'),
  );
  expect(model.tasks).toEqual(Array(3).fill(expect.stringMatching(/Move to Node 22\..*run only once/s)));
});

test('a bad request, or a repository that is not served, starts nothing', async () => {
  const { serve, members, db } = await setUp(3);
  const service = await serve({ repositories: 'acme/*' });
  members[1]?.route('GET /repos/:owner/:repo', () => ({ body: { id: 2, archived: true } }));
  members[2]?.fail({ match: /^GET/, times: 99 });
  const refusals: [object, number, string][] = [
    [{ repositories: ['acme/r1', 'other/r1'] }, 400, "other/r1 is not in the operator's repositories list"],
    [{ repositories: ['acme/r1', 'acme/gone', 'acme/r2'] }, 400, 'do not reach it. acme/r2 is archived'],
    [{ repositories: ['acme/r1', 'acme/r3'] }, 502, 'Try again'],
    [{ repositories: ['acme/..', 7] }, 400, 'and has "acme/..", "7"'],
    [{ repositories: [] }, 400, 'at least one'],
    [{ repositories: Array(1001).fill('acme/r1') }, 400, 'at most 1000'],
    [{ name: 'Node 22' }, 400, 'Try node-22'],
    ...['a..b', 'a.lock', '-a', 'a/b'].map((name): [object, number, string] => [
      { name },
      400,
      '"name" becomes the branch',
    ]),
    [{ name: 'issue-4' }, 400, "an issue's branch"],
    [{ prompt: ' ' }, 400, '"prompt" must say'],
    [{ prompt: 'x'.repeat(1_100_000) }, 413, '1 MB'],
    [{ budget: 5 }, 400, 'only these fields'],
    [{ budgetUsd: 0 }, 400, '"budgetUsd" must be a number above 0'],
  ];
  for (const [fields, status, error] of refusals)
    expect(await service.start(fields)).toEqual({ status, body: { error: expect.stringContaining(error) } });
  expect((await service.ask('/api/campaigns', 'POST')).status).toBe(400);
  expect(await db.query('SELECT id FROM vibe.runs UNION SELECT id FROM vibe.campaigns')).toEqual([]);
});

test('a web process with no credentials goes by the operator’s list, and without one by what it knows', async () => {
  const { serve, members } = await setUp(2);
  const service = await serve({ role: 'web' }, {}, { GITHUB_TOKEN: '' });
  await service.deliver(members[0]?.request() ?? { name: '', payload: {} });
  expect((await service.start()).body.error).toMatch(/^Nothing was started. acme\/r2 is not known/);
  expect((await (await serve({ role: 'web', repositories: 'acme/*' }, {}, { GITHUB_TOKEN: '' })).start()).status).toBe(
    201,
  );
});

test('a person’s request takes the next free slot, and a pause lets only the run under way finish', async () => {
  const { serve, members, model, pulls } = await setUp(3);
  const finish = gate();
  model.play((asked, count) => finish.opened.then(() => writesNotes(asked, count)));
  const service = await serve({ concurrency: 1 });
  await service.start();
  await eventually(() => model.tasks.length === 1);
  // Its repository has just had its turn, and the campaign's other runs have waited longer.
  const { run } = await service.deliver(members[0]?.request() ?? { name: '', payload: {} });
  model.play(
    async (asked, count) => (
      count === 2 && (await service.change('pause')), finish.opened.then(() => writesNotes(asked, count))
    ),
  );
  finish.open();
  await service.ended(run);
  expect(model.tasks.map((task) => task.includes('Node 22'))).toEqual([true, false]);
  const paused = await eventually(() =>
    service.get().then((found) => found.runs.every(({ status }) => status !== 'running') && found),
  );
  const waiting = paused.runs.filter((each) => each.waiting?.reason.includes('resumed'));
  expect([paused.status, waiting.length, paused.counts.pullRequests]).toEqual(['paused', 2, 1]);
  await service.change('resume');
  await service.reaches('finished');
  expect(pulls()).toEqual([2, 1, 1]);
});

test('only failures are retried, once however often that is asked, and they count in the cost', async () => {
  const { serve, model, pulls } = await setUp(3);
  const looks = { tool_calls: [{ name: 'list_dir', input: { path: '.' } }] };
  model.play((asked, run) => {
    if (run !== 2) return writesNotes(asked, run);
    return asked.results.length > 0 ? { fault: 'spend-limit' } : looks;
  });
  const service = await serve({ concurrency: 1 });
  await service.start();
  const before = await service.reaches('finished');
  expect(before).toMatchObject({ counts: { succeeded: 2, failed: 1 }, can: { retry: true } });
  await Promise.all([service.change('retry'), service.change('retry')]);
  const after = await service.reaches('finished');
  expect([after.counts.succeeded, model.tasks.length, pulls()]).toEqual([3, 4, [1, 1, 1]]);
  expect(after.runs.map(({ repository }) => repository)).toEqual(['acme/r1', 'acme/r2', 'acme/r3']);
  expect(after.runs.reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0)).toBeCloseTo(after.costUsd, 9);
  expect((await service.admin('/api/spending')).total.costUsd).toBeCloseTo(after.costUsd, 9);
});

test('an open pull request counts as done only where it holds the finished work of the same prompt', async () => {
  const { serve, model } = await setUp(1);
  const service = await serve();
  async function outcomeOf(fields: object) {
    expect((await service.start(fields)).status).toBe(201);
    const { runs, counts, can } = await service.reaches('finished');
    return [runs[0]?.status, counts.succeeded, counts.failed, can.retry];
  }
  expect(await outcomeOf({})).toEqual(['success', 1, 0, false]);
  expect(await outcomeOf({ budgetUsd: 7 })).toEqual(['skipped', 1, 0, false]);
  expect(await outcomeOf({ prompt: 'Move to Node 22, and keep the lockfile.' })).toEqual(['skipped', 0, 1, true]);
  expect(model.tasks).toHaveLength(1);
});

test('a retry that leaves a person’s draft alone does not turn the failure into a success', async () => {
  const { serve, members } = await setUp(1, (asked, run) =>
    asked.results.length > 0 ? { fault: 'spend-limit' } : writesNotes(asked, run),
  );
  const service = await serve();
  await service.start();
  expect((await service.reaches('finished')).runs).toMatchObject([{ status: 'incomplete' }]);
  members[0]?.repository.push('vibe/node-22', { 'other.txt': 'x' });
  await service.change('retry');
  expect(await service.reaches('finished')).toMatchObject({
    runs: [{ status: 'skipped' }],
    counts: { succeeded: 0, failed: 1, pullRequests: 1 },
  });
});

test('the budget holds with slots to spare, and the campaign goes on when it is raised', async () => {
  const dollar: Script = () => ({ text: 'Nothing to do.', usage: { input: 0, output: 1000 } });
  const { serve, model } = await setUp(4, dollar);
  const service = await serve({}, { price: { input: 0, output: 1000 }, maxCostUsd: 1.2 });
  await service.start({ budgetUsd: 2.5 });
  expect(await service.reaches('out-of-budget')).toMatchObject({ costUsd: 2, counts: { open: 2, failed: 0 } });
  expect(model.tasks).toHaveLength(2);
  await service.change('budget', { budgetUsd: 10 });
  expect(await service.reaches('finished')).toMatchObject({ costUsd: 4, counts: { succeeded: 4 } });
});

test('cancelling stops the running and the waiting runs, for good', async () => {
  const { serve, model, db } = await setUp(3, silent);
  const service = await serve({ concurrency: 1 });
  await service.start({ trial: 2 });
  await eventually(() => model.tasks.length === 1);
  expect([(await service.change('cancel')).status, (await service.change('cancel')).status]).toEqual([202, 202]);
  const { runs } = await eventually(() => service.get().then((found) => found.counts.cancelled === 3 && found));
  expect(runs.map(({ message }) => message)).toEqual(Array(3).fill('Its campaign was cancelled.'));
  expect([(await service.change('approve')).status, (await service.act(runs[1]?.id ?? '', 'retry')).status]).toEqual([
    409, 409,
  ]);
  expect([model.tasks.length, await db.query("SELECT FROM pgboss.job WHERE name = 'runs'")]).toEqual([1, []]);
});

test('a run’s Retry that races its campaign’s Cancel waits for that, and is refused', async () => {
  const { serve, db } = await setUp(1, () => ({ fault: 'spend-limit' }));
  const service = await serve();
  await service.start();
  const { id, runs, counts } = await service.reaches('finished');
  const { retry } = await db.transaction(async (tx) => {
    await lockCampaign(tx, id);
    await tx.query('UPDATE vibe.campaigns SET cancelled = true');
    const asked = service.act(runs[0]?.id ?? '', 'retry');
    await eventually(async () => (await db.query('SELECT FROM pg_locks WHERE NOT granted')).length > 0);
    return { retry: asked };
  });
  expect([counts.failed, (await retry).status]).toEqual([1, 409]);
});

test('a run that did only a part says so, on the campaign’s page and on its own', async () => {
  const partial = { name: 'set_outcome', input: { outcome: 'partial', remaining: 'The <b>Dockerfile</b>' } };
  let turn = 0;
  const { serve } = await setUp(1, (asked, run) =>
    ++turn === 2 ? { tool_calls: [partial] } : writesNotes(asked, run),
  );
  const service = await serve();
  await service.start();
  const [run] = (await service.reaches('finished')).runs;
  expect([run?.status, run?.verdicts[0]?.text]).toEqual(['success', 'Partly done']);
  const headers = { authorization: `Bearer ${SECRETS.VIBE_ADMIN_TOKEN}` };
  const page = await (await fetch(`${service.url}/runs/${run?.id}`, { headers })).text();
  expect(page).toMatch(/Partly done.*What remains.*The &lt;b&gt;Dockerfile/s);
});

test('the command line starts, shows and approves a campaign', async () => {
  const { serve, folder, model } = await setUp(2);
  const service = await serve();
  async function cli(args: string[], env: object = {}) {
    const [stdout, stderr, signal] = [new PassThrough(), new PassThrough(), new AbortController().signal];
    const context = {
      env: { ...SECRETS, VIBE_SERVICE_URL: `${service.url}/`, ...env },
      cwd: folder,
      stdout,
      stderr,
      signal,
    };
    const code = await runCli(['campaign', ...args], context);
    return `${code} ${await text(stdout.end())}${await text(stderr.end())}`;
  }
  await writeFile(join(folder, 'list.txt'), '\ufeff# Ours\r\nacme/r2\r\n\r\nACME/r1 # again\r\n');
  await writeFile(join(folder, 'task.md'), '\ufeffMove to Node 22.\r\nKeep the lockfile.\r\n');
  const start = [
    'start',
    'node-22',
    '--prompt-file',
    'task.md',
    '--repositories',
    'acme/r1',
    '--repositories-file',
    'list.txt',
  ];
  expect(await cli([...start, '--budget-usd', 'much'])).toMatch(/^2 error: "budgetUsd" must be a number/);
  expect(await cli(['list'], { VIBE_ADMIN_TOKEN: 'wrong' })).toMatch(/^2 .*refused VIBE_ADMIN_TOKEN/);
  expect(await cli(['list'], { VIBE_SERVICE_URL: '' })).toMatch(/^2 .*--url/);
  expect(await cli(['show', 'node-22'])).toMatch(/^1 .*No campaign/);
  expect(await cli([...start, '--trial', '1'])).toMatch(/^0 Started node-22/);
  await service.reaches('awaiting-approval');
  expect(model.tasks[0]).toContain('Move to Node 22.\nKeep the lockfile.');
  expect(await cli(['show', 'node-22'])).toMatch(
    /acme\/r1 +success.*pull\/1\n.*Config guard clean.*\n +acme\/r2 +queued[^]*approve node-22/,
  );
  expect(await cli(['budget', 'node-22', '--budget-usd', '7'])).toContain('of $7.00');
  expect(await cli(['approve', 'node-22'])).toMatch(/^0 node-22: running/);
  await service.reaches('finished');
  expect(JSON.parse((await cli(['list', '--json'])).slice(2)).campaigns).toMatchObject([
    { counts: { pullRequests: 2 } },
  ]);
});
