// The runs that wait and work. A run is its own queue entry, so that taking, fencing and ending it are each one statement.
import type { Outcome } from '../../core/outcome.ts';
import type { LastWord } from '../../github/progress/progress-comment.ts';
import { type Database, isUniqueViolation, storable } from '../database/database.ts';
import type { Job } from '../job.ts';

/** A worker that has been silent for this long is taken to be dead. */
export const LEASE_SECONDS = 30;

export interface NewRun {
  readonly job: Job;
  /** Comes from the event's content. A repository has one run for each. */
  readonly fingerprint: string;
  readonly delivery?: string;
  readonly lane: string;
  readonly title: string;
  readonly trigger: string;
}

/** One attempt at a run. Every write names the lease, so a worker that lost the run changes nothing. */
export interface Claim {
  readonly id: string;
  readonly lease: string;
  readonly lane: string;
  readonly job: Job;
  /** This one included. */
  readonly attempts: number;
  readonly failures: number;
  readonly crashes: number;
  /** An operator asked for it again. */
  readonly insisted: boolean;
  readonly accepted: boolean;
  readonly cancelling: boolean;
  /** Names the stored Proposal, once there is one. */
  readonly proposal: string | null;
  readonly lastWord: LastWord | null;
  readonly lastEvent: number;
  /** By earlier attempts, in dollars. */
  readonly spent: number;
}

export type Held = Pick<Claim, 'id' | 'lease'>;

/** Resolves to the run's id, or to `undefined` for a delivery or an event that is known. */
export async function enqueue(db: Database, run: NewRun): Promise<string | undefined> {
  return (await enqueueAll(db, [run]))[0];
}

/** The same for several, in their order and in one statement. */
export async function enqueueAll(db: Database, runs: readonly NewRun[]): Promise<(string | undefined)[]> {
  const ids = runs.map(() => crypto.randomUUID());
  const rows = runs.map(({ job, delivery, fingerprint, lane, title, trigger }, index) => [
    ids[index],
    job.source.repository,
    JSON.stringify(job),
    ...[delivery || null, fingerprint, lane, title, trigger].map((text) => text && storable(text, 300)),
  ]);
  const places = rows.map((row, index) => `(${row.map((_, column) => `$${index * row.length + column + 1}`).join()})`);
  const added = await db.query<{ id: string }>(
    `INSERT INTO vibe.runs (id, repository, job, delivery, fingerprint, lane, title, trigger)
     VALUES ${places.join()} ON CONFLICT DO NOTHING RETURNING id`,
    rows.flat(),
  );
  return ids.map((id) => added.find((row) => row.id === id)?.id);
}

// Each lane offers its oldest run, unless one is under way. The least busy repository goes first, then the one that
// has waited longest for a turn.
const CLAIM = `
  WITH busy AS MATERIALIZED (
    SELECT repo, array_agg(slot) AS slots FROM vibe.runs WHERE status = 'running' GROUP BY repo
  ), heads AS (
    SELECT DISTINCT ON (repo, lane) id, repo, seq, status, due_at FROM vibe.runs
    WHERE finished_at IS NULL AND repo NOT IN (SELECT repo FROM busy WHERE cardinality(slots) >= $2::integer)
    ORDER BY repo, lane, status = 'running' DESC, seq
  ), offers AS (
    SELECT DISTINCT ON (repo) id, repo, seq FROM heads WHERE status = 'queued' AND due_at <= now() ORDER BY repo, seq
  ), chosen AS (
    SELECT id, coalesce(slots, '{}') AS taken FROM offers LEFT JOIN busy USING (repo)
    ORDER BY cardinality(slots) NULLS FIRST, (SELECT max(started_at) FROM vibe.runs WHERE repo = offers.repo) NULLS FIRST, seq
    LIMIT 1
  )
  UPDATE vibe.runs r SET status = 'running', message = '', worker = $1, lease = gen_random_uuid(),
    attempts = attempts + 1, started_at = now(), heartbeat_at = now(),
    slot = (SELECT min(n) FROM generate_series(1, $2::integer) n WHERE n <> ALL (taken))
  FROM chosen WHERE r.id = chosen.id AND r.status = 'queued'
  RETURNING r.id, lease, lane, job, attempts, failures, crashes, insisted, accepted, cancelling, proposal,
    last_word AS "lastWord",
    (SELECT coalesce(max(seq), 0) FROM vibe.events WHERE run = r.id) AS "lastEvent",
    (SELECT coalesce(sum(spent), 0) FROM vibe.charges WHERE run = r.id) AS spent`;

/** Takes the next run, if one is free and no other worker is quicker. */
export async function claim(db: Database, worker: string, perRepository: number): Promise<Claim | undefined> {
  type Row = Omit<Claim, 'job' | 'lastWord'> & { job: string; lastWord: string | null };
  try {
    const [row] = await db.query<Row>(CLAIM, [worker, perRepository]);
    return row && { ...row, job: JSON.parse(row.job) as Job, lastWord: JSON.parse(row.lastWord ?? 'null') as LastWord };
  } catch (error) {
    if (isUniqueViolation(error)) return undefined;
    throw error;
  }
}

export async function heartbeat(db: Database, { id, lease }: Held): Promise<'held' | 'cancelling' | 'lost'> {
  const [row] = await db.query<{ cancelling: boolean }>(
    'UPDATE vibe.runs SET heartbeat_at = now() WHERE id = $1 AND lease = $2 RETURNING cancelling',
    [id, lease],
  );
  if (!row) return 'lost';
  return row.cancelling ? 'cancelling' : 'held';
}

export async function keepLastWord(db: Database, { id, lease }: Held, lastWord: LastWord | undefined): Promise<void> {
  const text = lastWord ? JSON.stringify(lastWord) : null;
  await db.query('UPDATE vibe.runs SET last_word = $3 WHERE id = $1 AND lease = $2', [id, lease, text]);
}

export async function finish(db: Database, { id, lease }: Held, outcome: Outcome): Promise<void> {
  const { conclusion, message, pullRequest } = outcome;
  await db.query(
    `UPDATE vibe.runs SET status = $3, message = $4, pull_number = $5, pull_url = $6,
       lease = NULL, last_word = NULL, finished_at = now() WHERE id = $1 AND lease = $2`,
    [
      id,
      lease,
      conclusion,
      storable(message),
      pullRequest?.number ?? null,
      pullRequest ? storable(pullRequest.url) : null,
    ],
  );
}

export interface Return {
  readonly message: string;
  /** Counts as a failure, and waits this long. */
  readonly retryInSeconds?: number;
  /** The run turned out to belong in this lane. */
  readonly lane?: string;
  /** Nothing was written to the forge, so it does not count as an attempt. */
  readonly untouched?: boolean;
}

/** Puts a run back in the queue, in its old place. */
export async function giveBack(db: Database, { id, lease }: Held, why: Return): Promise<void> {
  await db.query(
    `UPDATE vibe.runs SET status = 'queued', lease = NULL, message = $3,
       due_at = now() + make_interval(secs => coalesce($4::float8, 0)), failures = failures + ($4::float8 IS NOT NULL)::integer,
       lane = coalesce($5::text, lane), attempts = attempts - $6
     WHERE id = $1 AND lease = $2`,
    [id, lease, storable(why.message), why.retryInSeconds ?? null, why.lane ?? null, why.untouched ? 1 : 0],
  );
}

const RECOVER = `UPDATE vibe.runs SET status = 'queued', lease = NULL, crashes = crashes + 1,
  message = 'Its worker stopped without a word, so it is queued again.' WHERE status = 'running'`;

/** Takes back what this worker held before it restarted. The embedded database never has another. */
export async function recoverOwn(db: Database, worker: string): Promise<number> {
  return (await db.query(`${RECOVER} AND (worker = $1 OR $2) RETURNING id`, [worker, db.embedded])).length;
}

/** Takes back the runs of silent workers. After a restart of the database, every worker gets time to speak up first. */
export async function recoverSilent(db: Database, seconds: number): Promise<number> {
  const silent = 'greatest(heartbeat_at, pg_postmaster_start_time()) < now() - make_interval(secs => $1)';
  return (await db.query(`${RECOVER} AND ${silent} RETURNING id`, [seconds])).length;
}
