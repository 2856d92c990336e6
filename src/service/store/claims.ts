// How a worker takes a run from the queue, holds it and lets it go.
import type { Outcome } from '../../core/outcome.ts';
import type { FallbackComment } from '../../intake/progress/progress-comment.ts';
import { type Database, storable } from '../database/database.ts';
import type { Job } from '../job.ts';
import type { Link } from '../runs.ts';
import { runVerdicts } from '../verdicts.ts';
import { notePull, OVERTAKEN } from './pulls.ts';
import { endCancelled, parkRuns, PRIORITY, queueRuns, RUNS, setWait } from './queue.ts';

const LONGEST_MESSAGE = 8000;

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
  /** Another run has published to its branch since its Proposal was made. */
  readonly overtaken: boolean;
  readonly campaign: string | null;
  /** Names the stored Proposal, once there is one. */
  readonly proposal: string | null;
  readonly lastEvent: number;
  /** By earlier attempts, in dollars. */
  readonly spent: number;
}

export type Held = Pick<Claim, 'id' | 'lease' | 'ticket'>;

/**
 * Gives a function that takes the next run, if one is free. Repositories take turns: one that this worker has served
 * is passed over until no other has a run to offer. A campaign's run is taken only when there is no other.
 */
export function claimsFor(db: Database, worker: string, perRepository: number) {
  const served = new Set<string>();
  return async ({ campaigns = true } = {}): Promise<Claim | undefined> => {
    for (;;) {
      const ignoreGroups = [...served];
      const minPriority = campaigns && served.size === 0 ? PRIORITY.campaign : PRIORITY.request;
      const [job] = await db.boss.fetch(RUNS, { groupConcurrency: perRepository, ignoreGroups, minPriority });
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
    attempts = attempts + 1, crashes = crashes + (status = 'running')::integer, waiting_for = NULL, waiting_until = NULL
  WHERE ticket = $2 AND turn <= $3 AND finished_at IS NULL
  RETURNING id, lease, lane AS "concurrencyKey", job, attempts, failures, crashes, insisted, accepted, cancelling, proposal,
    campaign, ${OVERTAKEN} AS overtaken,
    (SELECT coalesce(max(seq), 0) FROM vibe.events WHERE run = r.id) AS "lastEvent",
    (SELECT coalesce(sum(spent), 0) FROM vibe.charges WHERE run = r.id) AS spent`;

async function begin(db: Database, worker: string, ticket: Ticket): Promise<Claim | undefined> {
  type Row = Omit<Claim, 'job' | 'ticket'> & { job: string };
  const [row] = await db.query<Row>(BEGIN, [worker, ticket.id, ticket.retryCount]);
  return row && { ...row, ticket, job: JSON.parse(row.job) as Job };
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

export async function saveWaiting(db: Database, { id, lease }: Held, reason: string | null, until: Date | null) {
  const sql = 'UPDATE vibe.runs SET waiting_for = $3, waiting_until = $4 WHERE id = $1 AND lease = $2';
  await db.query(sql, [id, lease, reason, until]);
}

// A comment that is still noted does not hold its ending, unless another delivery of the request has written that.
// The forge gets a moment to finish a request that was cut short, before it is asked for the pull request.
const FINISH = `
  UPDATE vibe.runs SET status = $3, final_report = $5, verdicts = $6, lease = NULL, finished_at = now(),
    message = CASE WHEN $3 = 'cancelled' THEN coalesce(cancel_reason, $4) ELSE $4 END,
    waiting_for = NULL, waiting_until = NULL, last_word = CASE WHEN $3 <> 'skipped' THEN last_word END,
    wrap_up_at = CASE WHEN last_word IS NOT NULL OR (proposal IS NOT NULL AND $3 IN ('error', 'cancelled'))
      THEN now() + interval '3 seconds' END
  WHERE id = $1 AND lease = $2 RETURNING id`;

export function finish(db: Database, { id, lease, ticket }: Held, outcome: Outcome): Promise<void> {
  const { conclusion, message, pullRequest, report } = outcome;
  const published = report ? [JSON.stringify(report), JSON.stringify(runVerdicts(report))] : [null, null];
  return db.transaction(async (tx) => {
    if ((await tx.query(FINISH, [id, lease, conclusion, withBothEnds(message), ...published])).length === 0) return;
    if (pullRequest) await notePull(tx, id, pullRequest);
    await tx.boss.deleteJob(RUNS, ticket, tx.joined);
  });
}

/** A failure's message says first what failed, and last why. */
function withBothEnds(message: string): string {
  const kept =
    message.length > LONGEST_MESSAGE
      ? `${message.slice(0, 2000)}\n…\n${message.slice(2003 - LONGEST_MESSAGE)}`
      : message;
  return storable(kept, LONGEST_MESSAGE);
}

export interface Requeue {
  readonly message: string;
  /** Counts as a failure, and waits this long. */
  readonly retryInSeconds?: number;
  /** The run turned out to belong in this concurrency key. */
  readonly concurrencyKey?: string;
  /** Its campaign does not let it start now. */
  readonly parked?: boolean;
  /** Nothing was written to the forge, so it does not count as an attempt. */
  readonly untouched?: boolean;
  readonly pullRequest?: Link;
}

/** Puts a run back in the queue: in its old place, or at the end of its new concurrency key. A cancelled one ends. */
export function requeue(db: Database, { id, lease, ticket }: Held, why: Requeue): Promise<void> {
  const { retryInSeconds, concurrencyKey, parked, pullRequest } = why;
  return db.transaction(async (tx) => {
    const runs = await tx.query<{ id: string }>(
      `UPDATE vibe.runs SET status = 'queued', lease = NULL, message = $3, attempts = attempts - $5,
         failures = failures + ($4::float8 IS NOT NULL)::integer,
         waiting_for = NULL, waiting_until = now() + make_interval(secs => $4)
       WHERE id = $1 AND lease = $2 RETURNING id`,
      [id, lease, withBothEnds(why.message), retryInSeconds ?? null, why.untouched ? 1 : 0],
    );
    if (runs.length === 0) return;
    if (pullRequest) await notePull(tx, id, pullRequest);
    if (parked) await parkRuns(tx, 'id = $1', [id]);
    else if (concurrencyKey === undefined) {
      await tx.boss.fail(RUNS, ticket, undefined, tx.joined);
      if (retryInSeconds !== undefined) await setWait(tx, ticket.id, retryInSeconds);
    } else {
      await tx.boss.deleteJob(RUNS, ticket.id, tx.joined);
      await queueRuns(tx, 'UPDATE vibe.runs SET lane = $2, ticket = DEFAULT, turn = 0 WHERE id = $1', [
        id,
        concurrencyKey,
      ]);
    }
    await endCancelled(tx, runs);
  });
}
