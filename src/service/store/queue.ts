// How runs enter the queue. A run is a row of `vibe.runs`. Until it ends, it also has a ticket: a pg-boss job that
// holds its place. The two are written in one transaction. Only a run that its campaign has parked waits without one.
import { parseEvent } from '../../forge/github/events.ts';
import { type Database, storable } from '../database/database.ts';
import type { Job } from '../job.ts';
import { repositoryKeys } from './repositories.ts';

export const RUNS = 'runs';

/** A worker that has been silent for this long is taken to be dead. */
export const SILENCE_SECONDS = 30;
export const HEARTBEAT_MS = 2000;
const DAY = 86_400;

/** A free slot goes to the higher one. */
export const PRIORITY = { request: 0, campaign: -1 } as const;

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
    requesterOf(job),
    job.thread?.number ?? null,
  ]);
  const places = rows.map((row, index) => `(${row.map((_, column) => `$${index * row.length + column + 1}`).join()})`);
  const sql = `INSERT INTO vibe.runs (id, repository, repo_key, job, delivery, fingerprint, lane, title, trigger, requester, thread_number)
    VALUES ${places.join()} ON CONFLICT DO NOTHING`;
  const added = await queueRuns(db, sql, rows.flat());
  return ids.map((id) => (added.includes(id) ? id : undefined));
}

function requesterOf({ event }: Job): string | null {
  const trigger = parseEvent(event);
  const login = 'request' in trigger ? trigger.request.actor?.login : undefined;
  return login === undefined ? null : storable(login, 100);
}

/** Runs a statement that makes runs or gives them new tickets, and queues those. Resolves to the runs' ids. */
export function queueRuns(db: Database, sql: string, values: readonly unknown[]): Promise<string[]> {
  type Row = Record<'id' | 'ticket' | 'repoKey' | 'concurrencyKey', string> & {
    campaign: string | null;
    parked: boolean;
  };
  return db.transaction(async (tx) => {
    const rows = await tx.query<Row>(
      `${sql} RETURNING id, ticket, repo_key AS "repoKey", lane AS "concurrencyKey", campaign, parked`,
      values,
    );
    const queued = rows.filter(({ parked }) => !parked).sort((a, b) => (a.ticket < b.ticket ? -1 : 1));
    const tickets = queued.map(({ ticket, repoKey, concurrencyKey, campaign }) => ({
      id: ticket,
      priority: campaign === null ? PRIORITY.request : PRIORITY.campaign,
      singletonKey: `${repoKey} ${concurrencyKey}`,
      group: { id: repoKey },
    }));
    if (tickets.length > 0) await tx.boss.insert(RUNS, tickets, tx.joined);
    return rows.map(({ id }) => id);
  });
}

/** Takes runs out of the queue until their campaign lets them start. `where` must choose only queued ones. */
export async function parkRuns(tx: Database, where: string, values: readonly unknown[]): Promise<void> {
  // With a new ticket, a worker that has just fetched the old one finds no run for it.
  const parked = await tx.query<{ ticket: string }>(
    `WITH old AS (SELECT id, ticket FROM vibe.runs WHERE NOT parked AND ${where} FOR NO KEY UPDATE)
     UPDATE vibe.runs r SET parked = true, ticket = DEFAULT, turn = 0, waiting_until = NULL
     FROM old WHERE r.id = old.id RETURNING old.ticket`,
    values,
  );
  await dropTickets(tx, parked);
}

/** Resolves to whether the run was still open. `reason` is a sentence, which becomes the run's message. */
export async function cancelRun(db: Database, id: string, reason?: string): Promise<boolean> {
  return (await cancelRuns(db, 'id = $1', [id], reason)) > 0;
}

/** A queued run ends at once, and a running one when its worker hears of it. Resolves to how many were open. */
export function cancelRuns(db: Database, where: string, values: readonly unknown[], reason?: string): Promise<number> {
  return db.transaction(async (tx) => {
    const open = await tx.query<{ id: string }>(
      `UPDATE vibe.runs SET cancelling = true, last_action = 'cancel', cancel_reason = coalesce(cancel_reason, $${values.length + 1})
       WHERE finished_at IS NULL AND ${where} RETURNING id`,
      [...values, reason === undefined ? null : storable(reason)],
    );
    await endCancelled(tx, open);
    return open.length;
  });
}

/** Ends those of these runs that were cancelled and that no worker holds. */
export async function endCancelled(tx: Database, runs: readonly { id: string }[]): Promise<void> {
  if (runs.length === 0) return;
  const ended = await tx.query<{ ticket: string }>(
    `WITH ended AS (
       UPDATE vibe.runs SET status = 'cancelled', message = coalesce(cancel_reason, 'The run was cancelled while it waited.'),
         finished_at = now(), parked = false, waiting_for = NULL, waiting_until = NULL,
         wrap_up_at = CASE WHEN last_word IS NOT NULL OR proposal IS NOT NULL THEN now() END
       WHERE id = ANY ($1::uuid[]) AND status = 'queued' AND cancelling RETURNING id, ticket, message
     ), told AS (
       INSERT INTO vibe.events
       SELECT id, max(seq) + 1, now(), json_build_object('type', 'notice', 'level', 'warning', 'text', message)::text
       FROM ended JOIN vibe.events ON run = id GROUP BY id, message ON CONFLICT DO NOTHING
     ) SELECT ticket FROM ended`,
    [runs.map(({ id }) => id)],
  );
  await dropTickets(tx, ended);
}

async function dropTickets(tx: Database, runs: readonly { ticket: string }[]): Promise<void> {
  const tickets = runs.map(({ ticket }) => ticket);
  if (tickets.length > 0) await tx.boss.deleteJob(RUNS, tickets, tx.joined);
}

/** Changes nothing while a worker holds the ticket. */
export async function setWait(db: Database, ticket: string, seconds: number): Promise<void> {
  await db.boss.update(RUNS, undefined, { id: ticket, startAfter: `${seconds} seconds`, ...db.joined });
}
