import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { addsFile, startEventSource, startScriptedModel } from '../support/event-rig.ts';
import type { Json } from '../support/github-server.ts';
import { eventually, type SpawnedService, spawnService } from '../support/service-rig.ts';
import { pushBase, unpack } from './rig.ts';

const STOPPED_AT = '2026-12-29T04:58:53Z';
const FINISHED = 'c435b2db-0f85-4e97-a16e-76308d347dfa';
const UNPUBLISHED = 'c9d0127c-7aa1-4d78-b815-edfba5ff28dd';
const QUEUED = '2901bf10-adf4-40cb-8471-f7983cdbfbda';

/** Moves all stored times together, as if the service stopped a week ago: the schedule is due, and nothing expired. */
async function stopAWeekAgo(folder: string) {
  const db = await PGlite.create(folder);
  const { rows } = await db.query<{ statement: string }>(
    `SELECT format('UPDATE %I.%I SET %I = %3$I + %L::interval', table_schema, table_name, column_name,
       (now() - interval '7 days' - $1::timestamptz)) AS statement
     FROM information_schema.columns JOIN pg_class ON oid = format('%I.%I', table_schema, table_name)::regclass
     WHERE table_schema IN ('vibe', 'pgboss') AND data_type = 'timestamp with time zone' AND relkind = 'r'`,
    [STOPPED_AT],
  );
  for (const { statement } of rows) await db.exec(statement);
  await db.close();
}

/** The id that the stored deliveries gave the repository. */
const STORED_ID = 186_853_002;
const [github, model] = await Promise.all([startEventSource(), startScriptedModel(addsFile)]);
let service: SpawnedService;

beforeAll(async () => {
  pushBase(github);
  github.route('GET /repos/:owner/:repo', () => ({ body: { id: STORED_ID, default_branch: 'main' } }));
  for (const title of ['Published', 'Not published', 'Still waiting']) github.addIssue({ title });
  const data = join(unpack('service'), 'data');
  await stopAWeekAgo(join(data, 'database'));
  const settings = ['--base-url', model.baseUrl, '--price', '3,15', '--runner', 'host', '--drain-secs', '0'];
  service = await spawnService(['--data-dir', data, '--concurrency', '1', ...settings], {
    ...github.env,
    ANTHROPIC_API_KEY: model.apiKey,
  });
});
afterAll(async () => {
  await service?.kill('SIGTERM');
  await Promise.all([github.close(), model.close()]);
});

const pullFrom = (branch: string) => github.state.pulls.find(({ head }) => head.ref === branch);
const timesAsked = (text: string) => model.tasks.filter((task) => task.includes(text)).length;

test('a database of 0.1.0 lists its runs, and shows a finished one with its report, cost and timeline', async () => {
  expect((await service.runs()).map(({ id }) => id).slice(-3)).toEqual([QUEUED, UNPUBLISHED, FINISHED]);
  expect(await service.run(FINISHED)).toMatchObject({
    repository: 'acme/widgets',
    title: 'Published',
    status: 'success',
    costUsd: 0.00192975,
    pullRequest: { number: 4 },
    diff: expect.stringContaining('+++ b/run-1.txt'),
    report: { conclusion: 'success', verification: { checks: [{ passed: true }] } },
  });
  const { events } = await service.admin(`/api/runs/${FINISHED}/events`);
  expect(events.map(({ event }: Json) => event.type)).toEqual(expect.arrayContaining(['reply', 'tool-result']));
  expect(await service.admin(`/runs/${FINISHED}`)).toMatch(/write_file[^]*run-1\.txt/);
});

test('its stored Proposal is published, and not paid for again', async () => {
  const run = await service.ended(UNPUBLISHED);
  expect(run).toMatchObject({ status: 'success', pullRequest: { number: pullFrom('vibe/issue-2')?.number } });
  expect(github.repository.tip('vibe/issue-2')).toBe('acb9e16ac088667e35631027a676df91b7d1ccc5');
  expect(timesAsked('Not published')).toBe(0);
});

test('its queued run is carried out', async () => {
  const run = await service.ended(QUEUED);
  expect(run).toMatchObject({ status: 'success', pullRequest: { number: pullFrom('vibe/issue-3')?.number } });
  expect(pullFrom('vibe/issue-3').body).toContain('Closes #3');
  expect(timesAsked('Still waiting')).toBe(1);
});

// A schedule that was only read anew from the repository would not be due yet.
test('its schedule fires for the time that was missed', async () => {
  const { id } = await eventually(async () => (await service.runs()).find((run) => run.trigger.includes('dead code')));
  const run = await service.ended(id);
  expect(run).toMatchObject({ status: 'success', pullRequest: { number: pullFrom('vibe/dead-code')?.number } });
  expect(timesAsked('Remove code that nothing calls.')).toBe(1);
});
