// The pull requests that the service opened, and what became of them.
import type { RepositoryRef } from '../../forge/github/app.ts';
import { type Database, storable } from '../database/database.ts';
import type { Link, PullState } from '../runs.ts';
import { addToDays, TODAY } from './days.ts';

export interface KnownPull {
  readonly repoKey: string;
  readonly number: number;
}

/** For `vibe.runs r`: whether another run has published to its branch since its Proposal was made. */
export const OVERTAKEN = `EXISTS (SELECT FROM vibe.runs o WHERE o.repo_key = r.repo_key AND o.lane = r.lane AND o.id <> r.id
  AND o.pull_number IS NOT NULL AND o.status <> 'skipped' AND o.finished_at > r.proposed_at)`;

/** Shows the pull request on its run, and counts it once. One on which the run was asked for was not opened by it. */
export async function notePull(db: Database, run: string, { number, url }: Link): Promise<void> {
  await db.query(
    `WITH run AS (
       UPDATE vibe.runs SET pull_number = $2, pull_url = $3 WHERE id = $1 RETURNING repo_key, repository, thread_number, pull_number
     ), pull AS (
       INSERT INTO vibe.pulls (repo_key, number, source)
       SELECT repo_key, pull_number, json_strip_nulls(json_build_object('repository', repository, 'id', forge_id))::text
       FROM run JOIN vibe.repository_keys ON key = repo_key WHERE thread_number IS DISTINCT FROM pull_number
       ON CONFLICT DO NOTHING RETURNING repo_key
     ) ${addToDays('opened', `SELECT ${TODAY}, repo_key, 1 FROM pull`)}`,
    [run, number, storable(url)],
  );
}

/** Resolves to whether the pull request is one of ours. A merge is final, so a late delivery cannot undo it. */
export function setPullState(db: Database, { repoKey, number }: KnownPull, state: PullState): Promise<boolean> {
  return db.transaction(async (tx) => {
    const [pull, values] = ['WHERE repo_key = $1 AND number = $2::bigint', [repoKey, number]];
    const [before] = await tx.query<{ state: PullState }>(`SELECT state FROM vibe.pulls ${pull} FOR UPDATE`, values);
    if (!before || before.state === state || before.state === 'merged') return before !== undefined;
    const tally = (column: PullState, amount: 1 | -1): Promise<unknown> | undefined =>
      column === 'open'
        ? undefined
        : tx.query(addToDays(column, `SELECT ended_on, repo_key, ${amount} FROM vibe.pulls ${pull}`), values);
    await tally(before.state, -1);
    await tx.query(`UPDATE vibe.pulls SET state = $3, ended_on = ${TODAY} ${pull}`, [...values, state]);
    await tally(state, 1);
    return true;
  });
}

/** The next open one to ask the forge about. The older it is, the longer until it is asked about again. */
export async function takeDuePull(db: Database): Promise<(KnownPull & { source: RepositoryRef }) | undefined> {
  const [row] = await db.query<KnownPull & { source: string }>(
    `UPDATE vibe.pulls SET check_at = now() + greatest(interval '1 hour', (now() - opened_at) / 4)
     WHERE (repo_key, number) = (
       SELECT repo_key, number FROM vibe.pulls WHERE state = 'open' AND check_at <= now()
       ORDER BY check_at LIMIT 1 FOR UPDATE SKIP LOCKED)
     RETURNING repo_key AS "repoKey", number, source`,
  );
  return row && { ...row, source: JSON.parse(row.source) as RepositoryRef };
}
