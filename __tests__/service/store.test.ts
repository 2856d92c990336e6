import { randomBytes } from 'node:crypto';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { proposalFiles, writeReport } from '../../src/core/proposal.ts';
import { blankReport } from '../../src/core/report.ts';
import { type Database, isTransient } from '../../src/service/database/database.ts';
import { openDatabase } from '../../src/service/database/open.ts';
import { MIGRATIONS, migrate } from '../../src/service/database/schema.ts';
import {
  type Claim,
  claimsFor,
  finish,
  requeue,
  heartbeat,
  saveFallbackComment,
} from '../../src/service/store/claims.ts';
import { createInbox } from '../../src/service/store/inbox.ts';
import { restoreProposal, storeProposal } from '../../src/service/store/proposals.ts';
import { cancelRun, enqueue, type NewRun, prepareRuns, RUNS } from '../../src/service/store/queue.ts';
import {
  requestConfigSync,
  takeConfigSync,
  prepareConfigSyncs,
  type ConfigSync,
  recoverConfigSyncs,
} from '../../src/service/store/config-syncs.ts';
import { recoverOwn, recoverSilent } from '../../src/service/store/recovery.ts';
import { forgetRepository, saveWords, watchedRepositories } from '../../src/service/store/repositories.ts';
import { fireSchedules, saveSchedules, nextTime } from '../../src/service/store/schedules.ts';
import { charge, reserve } from '../../src/service/store/spending.ts';
import { createTimeline } from '../../src/service/store/timeline.ts';
import { takeWrapUp } from '../../src/service/store/wrap-ups.ts';
import { type Postgres, startPostgres } from '../support/postgres.ts';
import { eventually, passInSilence, recordsOf } from '../support/service-rig.ts';

const AWKWARD = 'nul \0 half \ud83d end';
const DONE = { conclusion: 'success', message: 'Done.' } as const;
const times = <T>(count: number, step: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, index) => step(index)));

async function runConfigSync(...args: Parameters<typeof takeConfigSync>): Promise<boolean> {
  const sync = await takeConfigSync(...args);
  await sync?.();
  return sync !== undefined;
}

describe.each(['PGlite', 'PostgreSQL'])('on %s', (kind) => {
  let folder: string;
  let server: Postgres | undefined;
  let db: Database;

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), 'vibe-store-'));
    server = kind === 'PostgreSQL' ? await startPostgres() : undefined;
    const place = server ? { url: server.url } : { dir: join(folder, 'database') };
    // Machines that start together must all get one schema.
    const [first, ...others] = await times(server ? 3 : 1, () => openDatabase(place, () => {}));
    await Promise.all(others.map((other) => other.close()));
    db = first as Database;
    await prepareRuns(db);
    await prepareConfigSyncs(db);
  });
  beforeEach(() => db.script('DELETE FROM vibe.runs; DELETE FROM vibe.repositories; DELETE FROM pgboss.job'));
  afterAll(async () => {
    await db.close();
    await server?.stop();
    await rm(folder, { recursive: true, force: true });
  });

  const add = (repository: string, concurrencyKey: string, more: Partial<NewRun> = {}) => {
    const job = { source: { repository }, event: { name: 'issues', payload: { text: AWKWARD } } };
    const run = {
      job,
      concurrencyKey,
      fingerprint: crypto.randomUUID(),
      title: concurrencyKey,
      trigger: 'label',
      ...more,
    };
    return enqueue(db, run) as Promise<string>;
  };
  const take = (limit = 10, worker = 'one') => claimsFor(db, worker, limit)() as Promise<Claim>;
  const started = async (repository = 'acme/a') => (await add(repository, crypto.randomUUID())) && take();

  test('a delivery or an event that is known adds no run, even after the first has ended', async () => {
    const ids = await times(8, (index) => add('acme/a', 'x', { fingerprint: 'same', delivery: `d${index}` }));
    expect(ids.filter(Boolean)).toHaveLength(1);
    await finish(db, await take(), DONE);
    expect(await add('ACME/a', 'x', { fingerprint: 'same' })).toBeUndefined();
    expect(await add('acme/b', 'x', { fingerprint: 'same', delivery: 'e' })).toBeDefined();
    expect(await add('acme/b', 'y', { delivery: 'e' })).toBeUndefined();
  });

  test('deliveries that arrive together each get their own answer', async () => {
    const inbox = createInbox(db);
    const job = { source: { repository: 'acme/a' }, event: { name: 'issues', payload: {} } };
    const ids = await times(120, (index) =>
      inbox.enqueue({ job, concurrencyKey: 'x', fingerprint: `${index >> 1}`, title: `${index}`, trigger: '' }),
    );
    expect(ids.map(Boolean)).toEqual(ids.map((_, index) => index % 2 === 0));
    const stored = await recordsOf(db).list({ limit: 200 });
    expect(stored.map(({ title }) => ids[Number(title)])).toEqual(stored.map(({ id }) => id));
    expect(stored).toHaveLength(60);
  });

  test('a branch has one run at a time, in order, however many workers ask', async () => {
    const [first, second] = [await add('acme/a', 'x'), await add('acme/a', 'x')];
    const claims = (await times(8, (index) => take(10, `w${index}`))).filter(Boolean);
    expect(claims.map(({ id }) => id)).toEqual([first]);
    await requeue(db, claims[0] as Claim, { message: 'Later.', retryInSeconds: 600 });
    expect(await take()).toBeUndefined();
    expect(await cancelRun(db, first)).toBe(true);
    expect((await take()).id).toBe(second);
  });

  test('runs that were stored together keep their order', async () => {
    const inbox = createInbox(db);
    const job = { source: { repository: 'acme/a' }, event: { name: 'issues', payload: {} } };
    const ids = await times(20, (index) =>
      inbox.enqueue({ job, concurrencyKey: 'x', fingerprint: `${index}`, title: '', trigger: '' }),
    );
    for (const id of ids) {
      const claim = await take();
      expect(claim.id).toBe(id);
      await finish(db, claim, DONE);
    }
    expect(await db.query('SELECT id FROM pgboss.job')).toEqual([]);
  });

  test('a run is not stored unless its place in the queue is', async () => {
    await db.script('ALTER TABLE pgboss.job ADD CONSTRAINT closed CHECK (false)');
    await expect(
      add('acme/a', 'x').finally(() => db.script('ALTER TABLE pgboss.job DROP CONSTRAINT closed')),
    ).rejects.toThrow('closed');
    expect(await recordsOf(db).list({ limit: 1 })).toEqual([]);
  });

  test('a repository gets no more than its limit, and a flood from it starves no other', async () => {
    await times(20, (index) => add('acme/busy', `x${index}`));
    const quiet = await add('acme/quiet', 'x');
    const next = claimsFor(db, 'one', 2);
    await finish(db, (await next()) as Claim, DONE);
    expect((await next())?.id).toBe(quiet);
    const claims = [...(await times(8, () => take(2))), await next(), await next()].filter(Boolean);
    expect(claims).toHaveLength(2);
  });

  test('a run that moves to another concurrency key waits there, and frees the one that it left', async () => {
    const ahead = (await add('acme/a', 'branch')) && (await take());
    const [moving, behind] = [await add('acme/a', 'pull'), await add('acme/a', 'pull')];
    await requeue(db, await take(), { message: '', concurrencyKey: 'branch', untouched: true });
    expect((await take()).id).toBe(behind);
    expect(await take()).toBeUndefined();
    await finish(db, ahead as Claim, DONE);
    expect(await take()).toMatchObject({ id: moving, concurrencyKey: 'branch', attempts: 1, failures: 0 });
  });

  test('a waiting run is cancelled with no worker, and its comment is left to be mended', async () => {
    const claim = await started();
    await saveFallbackComment(db, claim, { place: 'conversation', id: 1, body: 'Stopped.' });
    await requeue(db, claim, { message: 'Later.', retryInSeconds: 600 });
    expect(await take()).toBeUndefined();
    expect(await cancelRun(db, claim.id, 'Not wanted.')).toBe(true);
    expect(await recordsOf(db).get(claim.id)).toMatchObject({ status: 'cancelled', message: 'Not wanted.' });
    expect(await takeWrapUp(db)).toMatchObject({ id: claim.id, comment: { body: 'Stopped.' } });
    expect([await takeWrapUp(db), await take()]).toEqual([undefined, undefined]);
  });

  test('a run that fails just after it was cancelled does not wait for a retry', async () => {
    const claim = await started();
    await cancelRun(db, claim.id);
    await requeue(db, claim, { message: 'Later.', retryInSeconds: 600 });
    expect((await recordsOf(db).get(claim.id))?.status).toBe('cancelled');
  });

  test('a queued run says what it waits for', async () => {
    const reasonOf = async (id: string) => (await recordsOf(db).get(id))?.waiting;
    const [first, behind, free] = [await started(), await add('acme/a', 'y'), await add('acme/b', 'x')];
    const second = await take();
    const [onBranch, overLimit] = [await add('acme/a', 'y'), await add('acme/a', 'z')];
    expect([second.id, await reasonOf(first.id)]).toEqual([behind, null]);
    expect(await Promise.all([free, onBranch, overLimit].map(reasonOf))).toEqual(
      ['free slot', 'same branch', 'repository-concurrency is 2'].map((words) => ({
        reason: expect.stringContaining(words),
        until: null,
      })),
    );
    await requeue(db, first, { message: 'Later.', retryInSeconds: 600 });
    expect((Date.parse((await reasonOf(first.id))?.until ?? '') - Date.now()) / 60_000).toBeCloseTo(10, 0);
  });

  test('a silent worker loses its run, and can then change nothing', async () => {
    const old = await started();
    expect(await recoverSilent(db, 0)).toBe(0);
    // The database itself is younger than that, so the worker may only have been unable to speak.
    expect(await passInSilence(db, 3600)).toBe(0);
    expect(await passInSilence(db)).toBe(1);
    const next = await take(10, 'two');
    expect(next).toMatchObject({ id: old.id, attempts: 2, crashes: 1 });

    expect(await heartbeat(db, old)).toBe('lost');
    expect(await storeProposal(db, old, folder)).toBe(false);
    await requeue(db, old, { message: '', concurrencyKey: 'other' });
    await finish(db, old, DONE);
    expect((await recordsOf(db).get(old.id))?.status).toBe('running');
    expect(await heartbeat(db, next)).toBe('held');
    expect(await recoverOwn(db, 'one')).toBe(db.embedded ? 1 : 0);
    expect(await recoverOwn(db, 'two')).toBe(db.embedded ? 0 : 1);
    expect(await take()).toMatchObject({ id: old.id, crashes: 2 });
  });

  const ageHeartbeats = () => db.query("UPDATE pgboss.job SET heartbeat_on = now() - interval '1 hour'");
  const isHeard = async () =>
    (await db.query("SELECT FROM pgboss.job WHERE heartbeat_on > now() - interval '1 minute'")).length === 1;

  test('a heartbeat keeps a long run with its worker', async () => {
    const claim = await started();
    await ageHeartbeats();
    expect(await heartbeat(db, claim)).toBe('held');
    expect(await isHeard()).toBe(true);
  });

  test('so does that of a long reading', async () => {
    await requestConfigSync(db, { repository: 'acme/large' });
    let heard = false;
    const read = async () => {
      await ageHeartbeats();
      heard = await eventually(isHeard, 20);
    };
    await eventually(() => runConfigSync(db, read));
    expect(heard).toBe(true);
  });

  test('a crash counts once, whether recovery or the next worker notices it first', async () => {
    const first = await started();
    await db.boss.fail(RUNS, first.ticket);
    const second = await take();
    expect(second.crashes).toBe(1);
    expect(await recoverSilent(db, 3600)).toBe(0);

    // Another worker has the ticket, and has yet to mark the run as its own.
    await db.boss.fail(RUNS, second.ticket);
    expect(await db.boss.fetch(RUNS)).toHaveLength(1);
    expect(await recoverSilent(db, 3600)).toBe(1);
  });

  test('a worker that stalled with a ticket cannot take the run from its successor', async () => {
    await add('acme/a', 'x');
    const stale = await db.boss.fetch(RUNS);
    await passInSilence(db);
    const successor = await take();
    const stalled = { fetch: async () => stale.splice(0), deleteJob: db.boss.deleteJob.bind(db.boss) };
    expect(await claimsFor({ ...db, boss: stalled as never }, 'stalled', 10)()).toBeUndefined();
    expect(await heartbeat(db, successor)).toBe('held');
  });

  test('a worker that dies as it takes a run does not lose it', async () => {
    const id = await add('acme/a', 'x');
    expect(await db.boss.fetch(RUNS)).toHaveLength(1);
    expect(await take()).toBeUndefined();
    await passInSilence(db);
    expect(await take()).toMatchObject({ id, attempts: 1 });
  });

  test('a worker that ends its run just after it was taken back does not have it done twice', async () => {
    await add('acme/a', 'x');
    const [late, behind] = [await take(), await add('acme/a', 'x')];
    await db.boss.fail(RUNS, late.ticket);
    await finish(db, late, DONE);
    expect((await take()).id).toBe(behind);
    expect((await recordsOf(db).get(late.id))?.status).toBe('success');
  });

  test('NUL and half a surrogate pair are stored, exactly where a run depends on them', async () => {
    const id = await add('acme/a', 'x', { title: AWKWARD, trigger: AWKWARD, delivery: AWKWARD });
    const claim = await take();
    expect(claim.job.event.payload).toEqual({ text: AWKWARD });
    const timeline = createTimeline(db, claim);
    for (let count = 0; count < 250; count++) timeline.emit({ type: 'prompt', agent: 'main', text: AWKWARD });
    await timeline.flush();
    await finish(db, claim, { conclusion: 'error', message: AWKWARD });

    const runs = recordsOf(db);
    expect(await runs.get(id)).toMatchObject({
      title: 'nul \ufffd half \ufffd end',
      message: 'nul \ufffd half \ufffd end',
    });
    expect(await runs.events(id, 0)).toHaveLength(200);
    expect(await runs.events(id, 249)).toMatchObject([{ seq: 250, event: { text: AWKWARD } }]);
    expect(await runs.list({ limit: 5, repository: AWKWARD })).toEqual([]);
    expect([await runs.get(AWKWARD), await runs.act(AWKWARD, 'retry')]).toEqual([undefined, undefined]);
  });

  test('runs under way cannot pass the daily cap together', async () => {
    const claims = [await started(), await started(), await started(), await started()];
    const amounts = await Promise.all(claims.map((claim) => reserve(db, claim, 4, 10)));
    expect(amounts.toSorted((a, b) => String(a).localeCompare(String(b)))).toEqual([4, 4, 'wait', 'wait']);
    expect(await reserve(db, await started('acme/other'), 4, 10)).toBe(4);

    for (const claim of claims.filter((_, index) => amounts[index] === 4)) {
      await charge(db, claim, 3.5);
      await finish(db, claim, DONE);
    }
    const [third, fourth] = claims.filter((_, index) => amounts[index] === 'wait') as [Claim, Claim];
    expect(await reserve(db, third, 4, 10)).toBe(3);
    await charge(db, third, 3);
    expect(await reserve(db, fourth, 4, 10)).toBe(0);
    await db.query("UPDATE vibe.charges SET at = now() - interval '25 hours'");
    expect(await reserve(db, fourth, 4, 10)).toBe(4);
  });

  test('a Proposal of several parts comes back byte for byte, and a failure to publish it is retried in place', async () => {
    const claim = await started();
    const [from, to, bundle] = [join(folder, 'from'), join(folder, 'to'), randomBytes(2_500_000)];
    const task = { title: AWKWARD, requester: null, thread: null, branch: 'x', baseBranch: 'main', baseCommit: null };
    const report = { ...blankReport(task), conclusion: 'success' as const };
    await mkdir(from);
    await writeFile(proposalFiles(from).bundle, bundle);
    await writeReport(from, report, 'Report');
    expect(await storeProposal(db, claim, from)).toBe(true);
    await finish(db, claim, { conclusion: 'error', message: 'The forge is down.' });

    expect((await recordsOf(db).get(claim.id))?.report).toEqual(report);
    expect(await recordsOf(db).act(claim.id, 'retry')).toMatchObject({ id: claim.id, status: 'queued' });
    await restoreProposal(db, { id: claim.id, proposal: (await take()).proposal as string }, to);
    expect((await readFile(proposalFiles(to).bundle)).equals(bundle)).toBe(true);
  });

  test('retrying any other failure makes one new run, and the list pages and filters', async () => {
    const runs = recordsOf(db);
    const claim = await started();
    const retry = async (id: string) => (await runs.act(id, 'retry'))?.id;
    expect((await runs.act(claim.id, 'retry'))?.result).toBe('refused');
    await finish(db, claim, { conclusion: 'error', message: 'No.' });
    const [again, ...others] = await times(3, () => retry(claim.id));
    expect(others).toEqual([again, again]);
    const second = await take();
    expect(second).toMatchObject({ id: again, insisted: true });
    expect((await runs.act(claim.id, 'accept'))?.result).toBe('refused');

    const ids = async (query: object) => (await runs.list({ limit: 10, ...query })).map(({ id }) => id);
    expect(await ids({ repository: 'ACME/A' })).toEqual([again, claim.id]);
    expect(await ids({ before: again })).toEqual([claim.id]);
    expect(await ids({ status: 'running' })).toEqual([again]);

    await finish(db, second, { conclusion: 'error', message: 'No.' });
    expect(await runs.act(claim.id, 'retry')).toMatchObject({ result: 'repeated', id: again, status: 'error' });
    const third = await retry(second.id);
    expect(await retry(claim.id)).toBe(third);
    expect((await take()).id).toBe(third);
  });

  test('a schedule fires once however many machines look, and follows its file', async () => {
    const nightly = { name: 'Nightly tidy', cron: '0 3 * * *', prompt: 'Tidy up.' };
    const makeDue = () => db.query("UPDATE vibe.schedules SET due_at = now() - interval '3 days'");
    await saveWords(db, { repository: 'acme/a' }, {});
    const refused = await saveSchedules(db, 'acme/a', [nightly, { ...nightly, name: 'Bad', cron: 'at night' }]);
    expect(refused.map(({ name }) => name)).toEqual(['Bad']);
    expect(await fireSchedules(db)).toBe(0);
    expect(await watchedRepositories(db, [])).toEqual([{ repository: 'acme/a' }]);
    expect(await watchedRepositories(db, ['ACME/a', 'acme/B'])).toEqual([
      { repository: 'acme/a' },
      { repository: 'acme/B' },
    ]);

    await makeDue();
    await saveSchedules(db, 'acme/a', [{ ...nightly, prompt: 'Tidy more.' }]);
    expect((await times(6, () => fireSchedules(db))).filter(Boolean)).toEqual([1]);
    const claim = await take();
    expect(claim.job.schedule).toEqual({ prompt: 'Tidy more.', branch: 'vibe/nightly-tidy' });
    await makeDue();
    expect(await fireSchedules(db)).toBe(0);

    await finish(db, claim, DONE);
    await makeDue();
    await saveSchedules(db, 'acme/a', []);
    expect(await fireSchedules(db)).toBe(0);
    await saveSchedules(db, 'acme/a', [nightly]);
    await makeDue();
    await forgetRepository(db, 'acme/a');
    expect(await fireSchedules(db)).toBe(0);
  });

  test('the schedule of a renamed repository fires under its new name alone', async () => {
    for (const [repository, id] of [
      ['acme/old', 1],
      ['acme/other', 2],
      ['acme/new', 1],
    ] as const) {
      await saveWords(db, { repository, id }, {});
      await saveSchedules(db, repository, [{ name: 'tidy', cron: '0 3 * * *', prompt: 'Tidy up.' }]);
    }
    await db.query('UPDATE vibe.schedules SET due_at = now()');
    await fireSchedules(db);
    expect(await db.query('SELECT repo FROM vibe.runs ORDER BY repo')).toEqual([
      { repo: 'acme/new' },
      { repo: 'acme/other' },
    ]);
  });

  test('a reading that was under way comes back at a start, unless another machine may be doing it', async () => {
    await requestConfigSync(db, { repository: 'acme/killed' });
    await eventually(async () => (await db.boss.fetch('read-repository'))[0]);
    await recoverConfigSyncs(db);
    expect(await runConfigSync(db, async () => {})).toBe(db.embedded);
  });

  test("a silent worker's reading is done by another", async () => {
    await requestConfigSync(db, { repository: 'acme/killed' });
    await eventually(async () => (await db.boss.fetch('read-repository'))[0]);
    await passInSilence(db);
    await db.query("UPDATE pgboss.job SET start_after = now() - interval '1 second'");
    expect(await runConfigSync(db, async () => {})).toBe(true);
  });

  test('waiting config syncs of one repository fold into one, and a pending event is never dropped', async () => {
    const source = { repository: 'acme/a' };
    const pendingEvent = { event: { name: 'issues', payload: AWKWARD } };
    await times(5, () => requestConfigSync(db, source));
    await requestConfigSync(db, source, pendingEvent);
    await db.query("UPDATE pgboss.job SET start_after = now() - interval '1 second'");
    const seen: ConfigSync[] = [];
    while (await runConfigSync(db, async (reading) => void seen.push(reading)));
    expect(seen).toHaveLength(2);
    expect(seen).toContainEqual({ source, pendingEvent });
  });

  test('a migration keeps the data and applies once, a failed one changes nothing, and a newer schema is refused', async () => {
    const id = await add('acme/a', 'x');
    const next = [...MIGRATIONS, "ALTER TABLE vibe.runs ADD note text DEFAULT 'new';"];
    await expect(migrate(db, [...MIGRATIONS, 'DELETE FROM vibe.runs; DROP TABLE missing;'])).rejects.toThrow('missing');
    await times(3, () => migrate(db, next));
    expect(await db.query('SELECT id, note FROM vibe.runs')).toEqual([{ id, note: 'new' }]);
    await expect(migrate(db)).rejects.toThrow(`schema version ${next.length}`);
  });
});

test.each(['* * * * * *', '0 3 * *', '61 * * * *', '0 0 31 2 *', ''])('the cron %j names no time', (cron) => {
  expect(nextTime(cron, new Date())).toBeUndefined();
});

test('a restart or a transaction that timed out is worth another try, and a full disk or a bad statement is not', () => {
  const codes = ['57P01', '25P03', 'ECONNREFUSED', 'ENOSPC', '42703'];
  expect(codes.map((code) => isTransient(Object.assign(new Error(), { code })))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test('cron is read in UTC', () => {
  expect(nextTime('30 3 * * 1', new Date('2025-01-01T00:00:00Z'))?.toISOString()).toBe('2025-01-06T03:30:00.000Z');
});
