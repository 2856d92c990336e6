// What is left to do on the forge for a run that has ended. Ending never waits for the forge, or for a free worker.
import type { FallbackComment } from '../../intake/progress/progress-comment.ts';
import type { Database } from '../database/database.ts';
import type { Job } from '../job.ts';

export interface WrapUp {
  readonly id: string;
  /** Changes when the run is queued again. */
  readonly ticket: string;
  readonly job: Job;
  readonly comment: FallbackComment | null;
  /** Given where publishing may have opened a pull request that the run never heard of. */
  readonly proposal: string | null;
}

/** One that is not completed comes again every five minutes, for a day. */
export async function takeWrapUp(db: Database): Promise<WrapUp | undefined> {
  const [row] = await db.query<Omit<WrapUp, 'job' | 'comment'> & { job: string; last_word: string | null }>(
    `UPDATE vibe.runs SET wrap_up_at = CASE WHEN finished_at > now() - interval '1 day' THEN now() + interval '5 minutes' END
     WHERE id = (SELECT id FROM vibe.runs WHERE wrap_up_at <= now() ORDER BY wrap_up_at LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
     RETURNING id, ticket, job, last_word, CASE WHEN pull_number IS NULL THEN proposal END AS proposal`,
  );
  return (
    row && { ...row, job: JSON.parse(row.job) as Job, comment: JSON.parse(row.last_word ?? 'null') as FallbackComment }
  );
}

export async function completeWrapUp(db: Database, { id, ticket }: WrapUp): Promise<void> {
  await db.query('UPDATE vibe.runs SET wrap_up_at = NULL, last_word = NULL WHERE id = $1 AND ticket = $2', [
    id,
    ticket,
  ]);
}
