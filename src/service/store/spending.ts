// The daily cap. A run sets its whole budget aside before it starts, so runs under way cannot pass the cap together.
import type { Database } from '../database/database.ts';
import type { Held } from './claims.ts';
import { addToDays, TODAY } from './days.ts';

/** Resolves to the dollars set aside, which may be fewer than wanted or none, or to `wait` while other runs hold them. */
export async function reserve(db: Database, held: Held, wanted: number, dailyCap: number): Promise<number | 'wait'> {
  const values = [held.id, held.lease, wanted, dailyCap];
  const [row] = await db.query<{ amount: number | null }>('SELECT vibe.reserve($1, $2, $3, $4) AS amount', values);
  return row?.amount ?? 'wait';
}

/** `spent` is the attempt's total so far. It counts even where the lease is lost, for it was paid all the same. */
export async function charge(db: Database, { lease }: Pick<Held, 'lease'>, spent: number): Promise<void> {
  await db.query(
    `WITH before AS (SELECT lease, spent FROM vibe.charges WHERE lease = $1 AND spent < $2 FOR UPDATE), added AS (
       UPDATE vibe.charges c SET spent = $2, at = now() FROM before WHERE c.lease = before.lease
       RETURNING repo_key, c.spent - before.spent AS cost
     ) ${addToDays('cost', `SELECT ${TODAY}, repo_key, cost FROM added`)}`,
    [lease, spent],
  );
}
