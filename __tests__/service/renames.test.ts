import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import type { RepositoryRef } from '../../src/forge/github/app.ts';
import type { Database } from '../../src/service/database/database.ts';
import { openDatabase } from '../../src/service/database/open.ts';
import { migrate, MIGRATIONS } from '../../src/service/database/schema.ts';
import { type Claim, claimsFor, finish } from '../../src/service/store/claims.ts';
import { enqueue, prepareRuns, RUNS } from '../../src/service/store/queue.ts';
import { saveWords } from '../../src/service/store/repositories.ts';
import { fireSchedules, saveSchedules } from '../../src/service/store/schedules.ts';
import { charge, reserve } from '../../src/service/store/spending.ts';
import { type Postgres, startPostgres } from '../support/postgres.ts';
import { recordsOf } from '../support/service-rig.ts';

const OLD = { repository: 'acme/Old', id: 1 };
const RENAMED = { repository: 'elsewhere/new', id: 1 };
const SUCCESSOR = { repository: 'acme/old', id: 2 };
const WITHOUT_ID = { repository: 'acme/old' };
const CAP = 10;
const TIDY = [{ name: 'tidy', cron: '0 3 * * *', prompt: 'Tidy up.' }];

describe.each(['PGlite', 'PostgreSQL'])('on %s', (kind) => {
  let folder: string;
  let server: Postgres | undefined;
  let db: Database;

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'vibe-renames-'));
    server = kind === 'PostgreSQL' ? await startPostgres() : undefined;
    db = await openDatabase(server ? { url: server.url } : { dir: join(folder, 'database') }, () => {});
    await prepareRuns(db);
  });
  async function startAgain(migrations = MIGRATIONS): Promise<void> {
    await db.script('DROP SCHEMA vibe CASCADE; DELETE FROM pgboss.job');
    await migrate(db, migrations);
  }
  beforeEach(() => startAgain());
  afterAll(async () => {
    await db.close();
    await server?.stop();
    await rm(folder, { recursive: true, force: true });
  });

  // PostgreSQL's JSON functions refuse the text, and the `id` is not the repository's.
  const jobOf = (source: RepositoryRef) => ({
    source,
    event: { name: 'issues', payload: { id: 9, text: '\0 \ud83d' } },
  });
  const add = (
    source: RepositoryRef,
    concurrencyKey: string = crypto.randomUUID(),
    fingerprint: string = crypto.randomUUID(),
  ) => enqueue(db, { job: jobOf(source), concurrencyKey, fingerprint, title: '', trigger: '' });
  const take = (limit = 10) => claimsFor(db, 'one', limit)() as Promise<Claim>;
  const end = (claim: Claim) => finish(db, claim, { conclusion: 'error', message: '' });
  const makeDue = () => db.query('UPDATE vibe.schedules SET due_at = now()');

  /** Resolves to what was left of the cap before. */
  async function spend(source: RepositoryRef, dollars = 0): Promise<number | 'wait'> {
    await add(source);
    const claim = await take();
    const left = await reserve(db, claim, CAP, CAP);
    await charge(db, claim, dollars);
    await end(claim);
    return left;
  }

  test('spending follows a repository to its new name, and not to the one that takes the old name', async () => {
    await spend(OLD, 7);
    expect([await spend(SUCCESSOR, 1), await spend(RENAMED, 3), await spend(RENAMED)]).toEqual([10, 3, 0]);
  });

  test('what a schedule spent before any delivery gave the id still counts', async () => {
    await spend(WITHOUT_ID, 4);
    await saveWords(db, OLD, {});
    await spend(WITHOUT_ID, 2);
    expect(await spend(RENAMED)).toBe(4);
  });

  test('first deliveries that arrive together make one run', async () => {
    const ids = await Promise.all([OLD, RENAMED, OLD, RENAMED].map((source) => add(source, 'x', 'same')));
    expect(ids.filter(Boolean)).toHaveLength(1);
  });

  test("an event is known under the new name, and is not taken for the successor's", async () => {
    await add(OLD, 'x', 'same');
    expect(await add(RENAMED, 'x', 'same')).toBeUndefined();
    expect(await add(SUCCESSOR, 'x', 'same')).toBeDefined();
  });

  test('a branch still has one run at a time, and the repository its limit', async () => {
    const first = (await add(OLD, 'x')) && (await take());
    const second = await add(RENAMED, 'x');
    expect(await take()).toBeUndefined();
    await add(RENAMED, 'y');
    expect(await take(1)).toBeUndefined();
    await end(first as Claim);
    expect((await take(1)).id).toBe(second);
  });

  test('a retry spends from the cap of the repository that asked', async () => {
    await spend(OLD, 7);
    await saveWords(db, SUCCESSOR, {});
    const [failed] = await recordsOf(db).list({ limit: 1 });
    await recordsOf(db).act(failed?.id ?? '', 'retry');
    expect(await reserve(db, await take(), CAP, CAP)).toBe(3);
  });

  test('a schedule waits for its run from before the rename', async () => {
    await add(OLD, 'tidy');
    await saveWords(db, RENAMED, {});
    await saveSchedules(db, RENAMED.repository, TIDY);
    await makeDue();
    expect(await fireSchedules(db)).toBe(0);
  });

  test('a repository that takes an old name gets none of its schedules', async () => {
    await saveWords(db, OLD, {});
    await saveSchedules(db, OLD.repository, TIDY);
    await saveWords(db, SUCCESSOR, {});
    await makeDue();
    expect(await fireSchedules(db)).toBe(0);
  });

  describe('the migration from names', () => {
    beforeEach(() => startAgain(MIGRATIONS.slice(0, 1)));

    /** Writes what the first release wrote. A run that has spent has ended. */
    async function addByName(
      source: RepositoryRef,
      lane: string,
      fingerprint: string,
      spent?: number,
    ): Promise<string> {
      const [{ id, ticket, repo }] = (await db.query(
        `INSERT INTO vibe.runs (repository, job, lane, fingerprint, title, trigger, finished_at)
         VALUES ($1, $2, $3, $4, '', '', $5) RETURNING id, ticket, repo`,
        [source.repository, JSON.stringify(jobOf(source)), lane, fingerprint, spent ? new Date() : null],
      )) as [Record<'id' | 'ticket' | 'repo', string>];
      const charging = 'INSERT INTO vibe.charges VALUES (gen_random_uuid(), $1, $2, $3, $3)';
      if (spent) await db.query(charging, [id, repo, spent]);
      else await db.boss.insert(RUNS, [{ id: ticket, singletonKey: `${repo} ${lane}`, group: { id: repo } }]);
      return id;
    }

    test('keeps charges counted and events known, also across earlier renames', async () => {
      await addByName(WITHOUT_ID, 'x', 'schedule', 1);
      await addByName(OLD, 'x', 'twice', 2);
      await addByName(RENAMED, 'x', 'twice', 3);
      await addByName(SUCCESSOR, 'x', 'other', 5);
      await addByName({ repository: 'acme/quiet' }, 'x', 'schedule', 8);
      await migrate(db);
      expect([await spend(RENAMED), await spend(SUCCESSOR)]).toEqual([4, 5]);
      expect(await spend({ repository: 'acme/quiet', id: 3 })).toBe(2);
      expect(await add(RENAMED, 'x', 'twice')).toBeUndefined();
    });

    test('keeps waiting runs ahead of new ones, even where two were under way on one branch', async () => {
      await addByName(OLD, 'x', 'a');
      await addByName(RENAMED, 'x', 'b');
      const underWay = await db.boss.fetch(RUNS, { batchSize: 2 });
      expect(underWay).toHaveLength(2);
      const waiting = await addByName(OLD, 'x', 'c');
      await migrate(db);
      await add(RENAMED, 'x');
      expect(await take()).toBeUndefined();
      await db.boss.deleteJob(RUNS, underWay);
      expect((await take()).id).toBe(waiting);
      expect(await take()).toBeUndefined();
    });
  });
});
