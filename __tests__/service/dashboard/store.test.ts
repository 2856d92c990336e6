import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { writeReport } from '../../../src/core/proposal.ts';
import type { Database } from '../../../src/service/database/database.ts';
import { openDatabase } from '../../../src/service/database/open.ts';
import { type Claim, claimsFor, finish } from '../../../src/service/store/claims.ts';
import { storeDiff, storeProposal } from '../../../src/service/store/proposals.ts';
import { enqueue, prepareRuns } from '../../../src/service/store/queue.ts';
import { createTimeline } from '../../../src/service/store/timeline.ts';
import { type Postgres, startPostgres } from '../../support/postgres.ts';
import { blockedReport } from '../../support/reports.ts';
import { recordsOf } from '../../support/service-rig.ts';
import { bearer, dashboard } from './rig.ts';
import { call, DIFF, denied, HOSTILE, reply } from './samples.ts';

let postgres: Postgres;
let db: Database;
let dir: string;

beforeAll(async () => {
  dir = await mkdtemp(join(tmpdir(), 'vibe-dashboard-'));
  postgres = await startPostgres();
  db = await openDatabase({ url: postgres.url }, () => {});
  await prepareRuns(db);
});
afterAll(async () => {
  await db?.close();
  await postgres?.stop();
  await rm(dir, { recursive: true });
});

test('a blocked run in the real store is shown, accepted, cancelled and retried', async () => {
  const job = { source: { repository: 'acme/shop' }, event: { name: 'issues', payload: {} } };
  const id = await enqueue(db, {
    job,
    fingerprint: '1',
    concurrencyKey: 'issue-1',
    title: HOSTILE,
    trigger: 'Issue #1',
  });
  const held = (await claimsFor(db, 'worker', 1)()) as Claim;
  const timeline = createTimeline(db, held);
  for (let step = 0; step < 250; step++) timeline.emit(reply(`step ${step}`));
  timeline.emit(call('1', 'bash', { command: 'curl \0x' }));
  timeline.emit(denied('1', 'network', 'There is no network.'));
  await timeline.flush();
  await writeReport(dir, { ...blockedReport(), headCommit: 'a'.repeat(40) }, '');
  await storeProposal(db, held, dir);
  await storeDiff(db, held, DIFF);
  await finish(db, held, { conclusion: 'blocked', message: 'The configuration changed.' });

  const app = dashboard(recordsOf(db));
  const ask = (path: string, method = 'GET') => app.request(path, { method, headers: bearer });
  const page = async (path: string) => (await ask(path)).text();
  expect(await page('/?repository=ACME/shop&status=blocked')).toContain(`href="/runs/${id}"`);
  const shown = await page(`/runs/${id}`);
  expect(shown).toMatch(
    /core.fsmonitor.*Accept and publish.*step 249.*curl \\u\{0\}x.*Denied by rule network.*cart.test.js/s,
  );
  expect(shown).not.toContain('<script data-planted');

  const steps = [];
  for (const action of ['accept', 'accept', 'cancel', 'retry']) {
    const { status } = await ask(`/runs/${id}/${action}`, 'POST');
    steps.push([status, JSON.parse(await page(`/api/runs/${id}`)).status]);
  }
  expect(steps).toEqual([
    [303, 'queued'],
    [303, 'queued'],
    [303, 'cancelled'],
    [303, 'queued'],
  ]);
  for (const path of ['/runs/not-a-uuid', '/api/runs/%00/events']) expect((await ask(path)).status).toBe(404);
});
