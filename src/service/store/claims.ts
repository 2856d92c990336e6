// How a worker takes a run from the queue, holds it and lets it go.
import type { Outcome } from '../../core/outcome.ts';
import type { FallbackComment } from '../../intake/progress/progress-comment.ts';
import { type Database, storable } from '../database/database.ts';
import type { Job } from '../job.ts';
import { queueRuns, RUNS, setWait } from './queue.ts';

/** pg-boss refuses a call that names an earlier `retryCount` than the job's. */
export interface Ticket {
  readonly id: string;
  readonly retryCount: number;
}

/** One attempt at a run. Every write names the lease, so a worker that lost the run changes nothing. */
export interface Claim {
  readonly id: string;
  readonly lease: string;
  readonly ticket: Ticket;
  readonly concurrencyKey: string;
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
  readonly fallbackComment: FallbackComment | null;
  readonly lastEvent: number;
  /** By earlier attempts, in dollars. */
  readonly spent: number;
}

export type Held = Pick<Claim, 'id' | 'lease' | 'ticket'>;

/**
 * Gives a function that takes the next run, if one is free. Repositories take turns: one that this worker has served
 * is passed over until no other has a run to offer.
 */
export function claimsFor(db: Database, worker: string, perRepository: number): () => Promise<Claim | undefined> {
  const served = new Set<string>();
  return async () => {
    for (;;) {
      const ignoreGroups = [...served];
      const [job] = await db.boss.fetch(RUNS, { groupConcurrency: perRepository, ignoreGroups });
      if (!job) {
        if (ignoreGroups.length === 0) return undefined;
        served.clear();
        continue;
      }
      if (job.groupId) served.add(job.groupId);
      const ticket = { id: job.id, retryCount: job.retryCount };
      const claim = await begin(db, worker, ticket);
      if (claim) return claim;
      // Its run has ended: it was cancelled just now, or its worker died before it could hand the ticket in.
      await db.boss.deleteJob(RUNS, ticket);
    }
  };
}

// A run that is still `running` has lost its worker, and recovery has not said so yet.
const BEGIN = `
  UPDATE vibe.runs r SET status = 'running', message = '', worker = $1, lease = gen_random_uuid(), turn = $3,
    attempts = attempts + 1, crashes = crashes + (status = 'running')::integer
  WHERE ticket = $2 AND turn <= $3 AND finished_at IS NULL
  RETURNING id, lease, lane AS "concurrencyKey", job, attempts, failures, crashes, insisted, accepted, cancelling, proposal,
    last_word AS "fallbackComment",
    (SELECT coalesce(max(seq), 0) FROM vibe.events WHERE run = r.id) AS "lastEvent",
    (SELECT coalesce(sum(spent), 0) FROM vibe.charges WHERE run = r.id) AS spent`;

async function begin(db: Database, worker: string, ticket: Ticket): Promise<Claim | undefined> {
  type Row = Omit<Claim, 'job' | 'fallbackComment' | 'ticket'> & { job: string; fallbackComment: string | null };
  const [row] = await db.query<Row>(BEGIN, [worker, ticket.id, ticket.retryCount]);
  if (!row) return undefined;
  return {
    ...row,
    ticket,
    job: JSON.parse(row.job) as Job,
    fallbackComment: JSON.parse(row.fallbackComment ?? 'null') as FallbackComment,
  };
}

export async function heartbeat(db: Database, { id, lease, ticket }: Held): Promise<'held' | 'cancelling' | 'lost'> {
  if ((await db.boss.touch(RUNS, ticket)).affected === 0) return 'lost';
  const sql = 'SELECT cancelling FROM vibe.runs WHERE id = $1 AND lease = $2';
  const [row] = await db.query<{ cancelling: boolean }>(sql, [id, lease]);
  if (!row) return 'lost';
  return row.cancelling ? 'cancelling' : 'held';
}

export async function saveFallbackComment(
  db: Database,
  { id, lease }: Held,
  fallbackComment: FallbackComment | undefined,
): Promise<void> {
  const text = fallbackComment ? JSON.stringify(fallbackComment) : null;
  await db.query('UPDATE vibe.runs SET last_word = $3 WHERE id = $1 AND lease = $2', [id, lease, text]);
}

export function finish(db: Database, { id, lease, ticket }: Held, outcome: Outcome): Promise<void> {
  const { conclusion, message, pullRequest } = outcome;
  const pull = pullRequest ? [pullRequest.number, storable(pullRequest.url)] : [null, null];
  return db.transaction(async (tx) => {
    const ended = await tx.query(
      `UPDATE vibe.runs SET status = $3, message = $4, pull_number = $5, pull_url = $6,
         lease = NULL, last_word = NULL, finished_at = now() WHERE id = $1 AND lease = $2 RETURNING id`,
      [id, lease, conclusion, storable(message), ...pull],
    );
    if (ended.length > 0) await tx.boss.deleteJob(RUNS, ticket, tx.joined);
  });
}

export interface Requeue {
  readonly message: string;
  /** Counts as a failure, and waits this long. */
  readonly retryInSeconds?: number;
  /** The run turned out to belong in this concurrency key. */
  readonly concurrencyKey?: string;
  /** Nothing was written to the forge, so it does not count as an attempt. */
  readonly untouched?: boolean;
}

/** Puts a run back in the queue: in its old place, or at the end of its new concurrency key. */
export function requeue(db: Database, { id, lease, ticket }: Held, why: Requeue): Promise<void> {
  const { retryInSeconds, concurrencyKey } = why;
  return db.transaction(async (tx) => {
    const [run] = await tx.query<{ cancelling: boolean }>(
      `UPDATE vibe.runs SET status = 'queued', lease = NULL, message = $3, failures = failures + $4,
         attempts = attempts - $5 WHERE id = $1 AND lease = $2 RETURNING cancelling`,
      [id, lease, storable(why.message), retryInSeconds === undefined ? 0 : 1, why.untouched ? 1 : 0],
    );
    if (!run) return;
    if (concurrencyKey === undefined) {
      await tx.boss.fail(RUNS, ticket, undefined, tx.joined);
      if (retryInSeconds !== undefined && !run.cancelling) await setWait(tx, ticket.id, retryInSeconds);
    } else {
      await tx.boss.deleteJob(RUNS, ticket.id, tx.joined);
      await queueRuns(tx, 'UPDATE vibe.runs SET lane = $2, ticket = DEFAULT, turn = 0 WHERE id = $1', [
        id,
        concurrencyKey,
      ]);
    }
  });
}
