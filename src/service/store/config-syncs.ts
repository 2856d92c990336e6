// Jobs that read a repository's own file. They are short and safe to repeat, and pg-boss queues and retries them.
import type { ForgeEvent } from '../../forge/events.ts';
import type { RepositoryRef } from '../../forge/github/app.ts';
import type { Database } from '../database/database.ts';
import { HEARTBEAT_MS, SILENCE_SECONDS } from './queue.ts';

const QUEUE = 'read-repository';

export interface ConfigSync {
  readonly source: RepositoryRef;
  /** An event that is a request only if the file has other words than we knew. */
  readonly pendingEvent?: { readonly event: ForgeEvent; readonly delivery?: string };
}

/** The names in the database. */
type Stored = Pick<ConfigSync, 'source'> & { readonly doubtful: ConfigSync['pendingEvent'] };

export async function prepareConfigSyncs({ boss }: Database): Promise<void> {
  // A job may carry a request that was acknowledged, so it outlasts a forge that is down for two days.
  const retries = { retryLimit: 600, retryDelay: 5, retryBackoff: true, retryDelayMax: 300, expireInSeconds: 600 };
  // Under this policy, a job is dropped while another with its key is waiting.
  await boss.createQueue(QUEUE, { policy: 'short', heartbeatSeconds: SILENCE_SECONDS, ...retries });
  await boss.updateQueue(QUEUE, retries);
}

/** The embedded database has had no other worker, so what it holds as active need not wait to expire. */
export async function recoverConfigSyncs(db: Database): Promise<void> {
  if (db.embedded)
    await db.query("UPDATE pgboss.job SET state = 'retry' WHERE name = $1 AND state = 'active'", [QUEUE]);
}

export async function requestConfigSync(
  { boss }: Database,
  source: RepositoryRef,
  pendingEvent?: ConfigSync['pendingEvent'],
): Promise<void> {
  const singletonKey = pendingEvent ? crypto.randomUUID() : source.repository.toLowerCase();
  // As text, because jsonb refuses the NUL and the half surrogate pair that a comment can hold.
  await boss.send(
    QUEUE,
    { reading: JSON.stringify({ source, doubtful: pendingEvent } satisfies Stored) },
    { singletonKey, group: { id: source.repository.toLowerCase() } },
  );
}

/**
 * Takes the next job, and gives the function that does it. A repository has one at a time. A job whose `read` throws
 * comes again later.
 */
export async function takeConfigSync({ boss }: Database, read: (reading: ConfigSync) => Promise<void>) {
  const [job] = await boss.fetch<{ reading: string }>(QUEUE, { groupConcurrency: 1 });
  if (!job) return undefined;
  return async (): Promise<void> => {
    const beating = setInterval(() => void boss.touch(QUEUE, job).catch(() => {}), HEARTBEAT_MS);
    const { source, doubtful } = JSON.parse(job.data.reading) as Stored;
    await read({ source, pendingEvent: doubtful })
      .finally(() => clearInterval(beating))
      .then(
        () => boss.complete(QUEUE, job),
        () => boss.fail(QUEUE, job),
      );
  };
}
