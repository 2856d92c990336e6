import { expect, test } from '@jest/globals';
import { MemoryRuns } from './memory-runs.ts';
import { bearer, dashboard } from './rig.ts';
import { addSamples, DIFF } from './samples.ts';

function setUp() {
  const runs = new MemoryRuns();
  const app = dashboard(runs);
  const ask = async (path: string, method = 'GET') => {
    const response = await app.request(`/api${path}`, { method, headers: bearer });
    return { status: response.status, body: JSON.parse(await response.text()) };
  };
  const listed = async (query: string) => (await ask(`/runs?${query}`)).body.runs.map((run: { id: string }) => run.id);
  return { runs, ids: addSamples(runs), ask, listed };
}

test('lists runs newest first, and offers no page after the last', async () => {
  const { ids, ask, listed } = setUp();
  expect(await listed('limit=3')).toEqual([ids.queued, ids.running, ids.success]);
  const { next } = (await ask('/runs?limit=3')).body;
  expect(await listed(`limit=3&before=${next}`)).toEqual([ids.blocked, ids.incomplete, ids.error]);
  expect((await ask(`/runs?limit=3&before=${next}`)).body.next).toBeNull();
});

test('filters, and takes an empty field as unset', async () => {
  const { ids, listed } = setUp();
  expect(await listed('repository=+acme/docs+&status=')).toEqual([ids.queued]);
  expect(await listed('repository=acme/shop&status=blocked')).toEqual([ids.blocked]);
});

test.each([
  ['/runs?limit=0', '"limit" must be a whole number from 1 to 200.'],
  ['/runs?limit=201', '"limit" must be a whole number from 1 to 200.'],
  ['/runs?limit=many', '"limit" must be a whole number from 1 to 200.'],
  ['/runs?status=done', '"status" must be one of queued, running, success'],
  ['/runs?repository=a%00b', '"repository" must be at most 200 printable characters.'],
  ['/runs/any/events?after=1.5', '"after" must be a whole number'],
  ['/runs/any/events?after=99999999999', '"after" must be a whole number'],
])('explains what is wrong with %s', async (path, error) => {
  expect(await setUp().ask(path)).toEqual({ status: 400, body: { error: expect.stringContaining(error) } });
});

test('gives a run with its report and diff, and its events a page at a time', async () => {
  const { ids, ask } = setUp();
  expect((await ask(`/runs/${ids.blocked}`)).body).toMatchObject({
    diff: DIFF,
    report: { guard: { status: 'changed' } },
    can: { accept: true },
  });
  const pages = [];
  for (let after = 0; pages.length < 3; after = pages.at(-1).after) {
    pages.push((await ask(`/runs/${ids.running}/events?after=${after}`)).body);
  }
  expect(pages.map(({ events, after }) => [events.length, after])).toEqual([
    [7, 7],
    [4, 11],
    [0, 11],
  ]);
  expect(pages[0]).toMatchObject({
    status: 'running',
    events: expect.arrayContaining([expect.objectContaining({ seq: 1 })]),
  });
});

test('cancels, accepts and retries', async () => {
  const { runs, ids, ask } = setUp();
  expect(await ask(`/runs/${ids.running}/cancel`, 'POST')).toMatchObject({
    status: 202,
    body: { id: ids.running, status: 'cancelled' },
  });
  expect(await ask(`/runs/${ids.blocked}/accept`, 'POST')).toMatchObject({
    status: 202,
    body: { id: ids.blocked, status: 'queued' },
  });
  const { id } = (await ask(`/runs/${ids.error}/retry`, 'POST')).body;
  const statuses = await Promise.all(
    [ids.running, ids.blocked, id].map(async (each) => (await runs.get(each))?.status),
  );
  expect(statuses).toEqual(['cancelled', 'queued', 'queued']);
});

test.each(['cancel', 'retry', 'accept'])(
  'tells a run that refuses to %s from one that does not exist',
  async (action) => {
    const { ids, ask } = setUp();
    expect((await ask(`/runs/${ids.success}/${action}`, 'POST')).status).toBe(409);
    expect((await ask(`/runs/gone/${action}`, 'POST')).status).toBe(404);
  },
);

test.each(['/runs/gone', '/runs/gone/events', '/other'])('answers %s with 404 in JSON', async (path) => {
  expect(await setUp().ask(path)).toEqual({ status: 404, body: { error: expect.any(String) } });
});
