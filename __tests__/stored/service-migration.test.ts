// What 0.1.0 left when it was killed in mid-run, on both databases. Each upgrade is itself killed before it succeeds.
import { existsSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { afterEach, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { addsFile, startEventSource, startScriptedModel } from '../support/event-rig.ts';
import type { Json } from '../support/github-server.ts';
import { bootstrapped, testImage } from '../support/machine.ts';
import { startPostgres } from '../support/postgres.ts';
import { temporaryFolder } from '../support/repository.ts';
import { eventually, launchService, spawnService } from '../support/service-rig.ts';
import { fixture, pushBase } from './rig.ts';

const DUMP = gunzipSync(readFileSync(fixture('service-killed.sql.gz'))).toString();
const TITLES = ['Published', 'Failed and retried', 'Blocked', 'Under way', 'Still waiting'];

/** Stops the last migration at its first change of a run, with all that it has done so far on disk. */
const STOP_HALF_WAY = `
  CREATE FUNCTION public.half_way() RETURNS trigger AS $$ BEGIN
    IF NOT to_jsonb(NEW) ? 'campaign' THEN RETURN NULL; END IF;
    CHECKPOINT;
    EXECUTE format('COPY (SELECT) TO %L', current_setting('data_directory') || '/half-way');
    PERFORM pg_sleep(600);
  END $$ LANGUAGE plpgsql;
  CREATE TRIGGER half_way AFTER UPDATE ON vibe.runs FOR EACH ROW EXECUTE FUNCTION public.half_way();`;

/** Every value that 0.1.0 stored, but for the column that migration 2 renames. */
const CONTENTS = `SELECT md5(string_agg(row, '' ORDER BY row)) || ' ' || count(*) FROM (
  SELECT (id, seq, repository, delivery, fingerprint, lane, title, trigger, job, status, message, attempts, ticket, lease,
    last_word, proposal, diff, pull_number, pull_url, created_at, finished_at)::text AS row FROM vibe.runs
  UNION ALL SELECT e::text FROM vibe.events e UNION ALL SELECT f::text FROM vibe.files f
  UNION ALL SELECT (lease, run, reserved, spent, at)::text FROM vibe.charges
  UNION ALL SELECT (id, state, retry_count)::text FROM pgboss.job WHERE name = 'runs') rows`;

const undo: (() => Promise<unknown>)[] = [];
afterEach(async () => {
  for (const step of undo.splice(0).reverse()) await step();
});

/** `sql` gives the first value of each statement that has one. */
async function embedded(dataDir: string) {
  const dir = join(dataDir, 'database');
  async function sql(script: string): Promise<string[]> {
    const db = await PGlite.create(dir);
    const results = await db.exec(script, { rowMode: 'array' }).finally(() => db.close());
    return results.flatMap(({ rows }) => rows.map((row) => String((row as unknown as unknown[])[0])));
  }
  return { flags: [], sql, dir, restart: async () => {} };
}

async function postgres() {
  const server = await startPostgres();
  undo.push(() => server.stop());
  const psql = join(bootstrapped('VIBE_POSTGRES_BIN'), 'psql');
  const sql = async (input: string) =>
    (await execa(psql, ['-XqAt', '-vON_ERROR_STOP=1', server.url], { input, lines: true })).stdout;
  const [dir = ''] = await sql('SHOW data_directory');
  return { flags: ['--database-url', server.url], sql, dir, restart: () => server.restart() };
}

test.each([
  ['PGlite', embedded],
  ['PostgreSQL', postgres],
])('on %s, a killed migration loses nothing, and every run goes on after the next', async (_, open) => {
  const dataDir = temporaryFolder();
  const [github, model, database] = await Promise.all([
    startEventSource(),
    startScriptedModel(addsFile),
    open(dataDir),
  ]);
  undo.push(() => Promise.all([github.close(), model.close()]));
  pushBase(github);
  github.route('GET /repos/:owner/:repo', () => ({ body: { id: 1, default_branch: 'main' } }));
  // The last two stand for the stored pull requests, whose numbers are taken.
  for (const title of [...TITLES, '6', '7']) github.addIssue({ title });
  const settings = ['--base-url', model.baseUrl, '--price', '3,15', '--runner', 'host', '--retention-days', '3650'];
  const args = ['--data-dir', dataDir, '--drain-secs', '0', '--image', testImage, ...database.flags, ...settings];
  const env = { ...github.env, ANTHROPIC_API_KEY: model.apiKey };
  const before = (await database.sql(`${DUMP}; ${STOP_HALF_WAY} ${CONTENTS}`)).at(-1);

  const killed = launchService(args, env);
  undo.push(() => killed.kill('SIGKILL'));
  await eventually(() => existsSync(join(database.dir, 'half-way')));
  await killed.kill('SIGKILL');
  await database.restart();
  rmSync(join(database.dir, 'half-way'));
  const version = 'SELECT max(version) FROM vibe.migrations';
  // The service starts in the folder of the worker that was killed, so it takes that one's run back at once.
  const moved = `UPDATE vibe.runs SET worker = '${hostname()}:${realpathSync(dataDir)}/worker-1'`;
  const after = await database.sql(`DROP FUNCTION public.half_way CASCADE; ${moved}; ${version}; ${CONTENTS}`);
  expect(after).toEqual(['2', before]);

  const service = await spawnService(args, env);
  undo.push(() => service.kill('SIGTERM'));
  const [waiting, underWay, blocked, retry, failed, published] = await service.runs();
  expect([published, failed, retry, blocked]).toMatchObject([
    { title: 'Published', status: 'success', pullRequest: { number: 6 }, requester: 'writer', thread: { number: 1 } },
    { title: 'Failed and retried', status: 'error' },
    { title: 'Failed and retried', status: 'success', pullRequest: { number: 7 } },
    { title: 'Blocked', status: 'blocked' },
  ]);
  expect(await service.run(failed?.id ?? '')).toMatchObject({ retriedAs: retry?.id, can: { retry: false } });
  expect((await service.admin('/api/runs?q=PUBLISHED')).runs.map(({ id }: Json) => id)).toEqual([published?.id]);

  await service.admin(`/api/runs/${blocked?.id}/accept`, 'POST');
  const ended = await Promise.all([blocked, underWay, waiting].map((run) => service.ended(run?.id ?? '')));
  expect(ended.map(({ status }) => status)).toEqual(['incomplete', 'success', 'success']);
  expect(github.state.pulls.map(({ head }) => String(head.ref)).toSorted()).toEqual(
    [3, 4, 5].map((n) => `vibe/issue-${n}`),
  );
  expect(model.tasks).toHaveLength(2);
  const { total } = await service.admin('/api/spending?from=2020-01-01&to=2999-01-01');
  const paid = (await service.runs()).reduce((sum, { costUsd }) => sum + (costUsd ?? 0), 0);
  expect(total).toMatchObject({ opened: 5, costUsd: expect.closeTo(paid, 9) });
});
