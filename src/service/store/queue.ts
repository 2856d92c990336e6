// How runs enter the queue. A run is a row of `vibe.runs`. Until it ends, it also has a ticket: a pg-boss job that
// holds its place. The two are written in one transaction, so no run waits without one.
import { type Database, storable } from '../database/database.ts';
import type { Job } from '../job.ts';
import { repositoryKeys } from './repositories.ts';

export const RUNS = 'runs';

/** A worker that has been silent for this long is taken to be dead. */
export const SILENCE_SECONDS = 30;
export const HEARTBEAT_MS = 2000;
const DAY = 86_400;

export interface NewRun {
  readonly job: Job;
  /** Comes from the event's content. A repository has one run for each. */
  readonly fingerprint: string;
  readonly delivery?: string;
  readonly concurrencyKey: string;
  readonly title: string;
  readonly trigger: string;
}

export async function prepareRuns({ boss, embedded }: Database): Promise<void> {
  await boss.createQueue(RUNS, {
    // One job at a time for each key, in their order. A job that waits for a retry keeps the others behind it.
    policy: 'key_strict_fifo',
    // The embedded database runs on the workers' thread, so its own long statements delay heartbeats.
    heartbeatSeconds: embedded ? 10 * SILENCE_SECONDS : SILENCE_SECONDS,
    // A ticket never gives out by itself, which would block its concurrency key and leave the thread unanswered. Workers bound
    // the failures, crashes and time of a run.
    retryLimit: 2 ** 31 - 1,
    retryDelay: 0,
    expireInSeconds: 14 * DAY,
    retentionSeconds: 3650 * DAY,
  });
}

/** Resolves to the run's id, or to `undefined` for a delivery or an event that is known. */
export async function enqueue(db: Database, run: NewRun): Promise<string | undefined> {
  return (await enqueueAll(db, [run]))[0];
}

/** The same for several, in their order and in one transaction. */
export async function enqueueAll(db: Database, runs: readonly NewRun[]): Promise<(string | undefined)[]> {
  const ids = runs.map(() => crypto.randomUUID());
  const sources = runs.map(({ job }) => job.source);
  const keys = await repositoryKeys(db, sources);
  const rows = runs.map(({ job, delivery, fingerprint, concurrencyKey, title, trigger }, index) => [
    ids[index],
    job.source.repository,
    keys[index],
    JSON.stringify(job),
    ...[delivery || null, fingerprint, concurrencyKey, title, trigger].map((text) => text && storable(text, 300)),
  ]);
  const places = rows.map((row, index) => `(${row.map((_, column) => `$${index * row.length + column + 1}`).join()})`);
  const sql = `INSERT INTO vibe.runs (id, repository, repo_key, job, delivery, fingerprint, lane, title, trigger)
    VALUES ${places.join()} ON CONFLICT DO NOTHING`;
  const added = await queueRuns(db, sql, rows.flat());
  return ids.map((id) => (added.includes(id) ? id : undefined));
}

/** Runs a statement that makes runs or gives them new tickets, and queues those. Resolves to the runs' ids. */
export function queueRuns(db: Database, sql: string, values: readonly unknown[]): Promise<string[]> {
  type Row = Record<'id' | 'ticket' | 'repoKey' | 'concurrencyKey', string>;
  return db.transaction(async (tx) => {
    const rows = await tx.query<Row>(
      `${sql} RETURNING id, ticket, repo_key AS "repoKey", lane AS "concurrencyKey"`,
      values,
    );
    const tickets = rows.map(({ ticket, repoKey, concurrencyKey }) => ({
      id: ticket,
      singletonKey: `${repoKey} ${concurrencyKey}`,
      group: { id: repoKey },
    }));
    if (tickets.length > 0) await tx.boss.insert(RUNS, tickets, tx.joined);
    return rows.map(({ id }) => id);
  });
}

/** Resolves to whether the run was still open. */
export function cancelRun(db: Database, id: string): Promise<boolean> {
  return db.transaction(async (tx) => {
    const change = async (sql: string): Promise<string | undefined> =>
      (await tx.query<{ ticket: string }>(`UPDATE vibe.runs SET ${sql} RETURNING ticket`, [id]))[0]?.ticket;
    const ended = await change(`status = 'cancelled', message = 'The run was cancelled while it waited.',
      finished_at = now() WHERE id = $1 AND status = 'queued' AND last_word IS NULL`);
    if (ended) {
      await tx.boss.deleteJob(RUNS, ended, tx.joined);
      return true;
    }
    // A run with a progress comment is left to a worker, which can mend the comment.
    const begun = await change('cancelling = true WHERE id = $1 AND finished_at IS NULL');
    if (begun) await setWait(tx, begun, 0);
    return begun !== undefined;
  });
}

/** Changes nothing while a worker holds the ticket. */
export async function setWait(db: Database, ticket: string, seconds: number): Promise<void> {
  await db.boss.update(RUNS, undefined, { id: ticket, startAfter: `${seconds} seconds`, ...db.joined });
}
