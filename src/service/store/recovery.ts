// Taking runs back from dead workers. Each function resolves to how many it queued again.
import type { Database } from '../database/database.ts';
import type { Ticket } from './claims.ts';
import { endCancelled, RUNS } from './queue.ts';

/** Takes back what this worker held before it restarted. The embedded database never has another. */
export async function recoverOwn(db: Database, worker: string): Promise<number> {
  const tickets = await db.query<Ticket>(
    `SELECT j.id, retry_count AS "retryCount" FROM pgboss.job j
     LEFT JOIN vibe.runs r ON ticket = j.id AND turn = retry_count
     WHERE name = $1 AND state = 'active' AND (worker = $2 OR $3)`,
    [RUNS, worker, db.embedded],
  );
  if (tickets.length > 0) await db.boss.fail(RUNS, tickets);
  return endLeases(db);
}

/**
 * Has pg-boss take back the jobs of silent workers, and do its other upkeep. No worker can speak while the database is
 * down, so nothing is taken until it has been up for `graceSeconds`.
 */
export async function recoverSilent(db: Database, graceSeconds: number): Promise<number> {
  const settled = 'SELECT WHERE pg_postmaster_start_time() <= now() - make_interval(secs => $1)';
  if ((await db.query(settled, [graceSeconds])).length > 0) await db.boss.supervise();
  return endLeases(db);
}

/** Ends each lease whose ticket was taken back. It names the leases, so a run that is claimed meanwhile is left alone. */
function endLeases(db: Database): Promise<number> {
  return db.transaction(async (tx) => {
    const ended = await tx.query<{ id: string }>(
      `UPDATE vibe.runs SET status = 'queued', lease = NULL, crashes = crashes + 1, waiting_for = NULL, waiting_until = NULL,
       message = 'Its worker stopped without a word, so it is queued again.'
     WHERE lease = ANY (ARRAY(
       SELECT lease FROM vibe.runs r WHERE lease IS NOT NULL AND NOT EXISTS (
         SELECT FROM pgboss.job j WHERE name = $1 AND j.id = r.ticket AND state = 'active' AND retry_count = r.turn)))
     RETURNING id`,
      [RUNS],
    );
    await endCancelled(tx, ended);
    return ended.length;
  });
}
