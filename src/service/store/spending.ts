// The daily cap. A run sets its whole budget aside before it starts, so runs under way cannot pass the cap together.
import type { Database } from '../database/database.ts';
import type { Held } from './claims.ts';

/** Resolves to the dollars set aside, which may be fewer than wanted or none, or to `wait` while other runs hold them. */
export async function reserve(db: Database, held: Held, wanted: number, dailyCap: number): Promise<number | 'wait'> {
  const values = [held.id, held.lease, wanted, dailyCap];
  const [row] = await db.query<{ amount: number | null }>('SELECT vibe.reserve($1, $2, $3, $4) AS amount', values);
  return row?.amount ?? 'wait';
}

/** `spent` is the attempt's total so far. It counts even where the lease is lost, for it was paid all the same. */
export async function charge(db: Database, { lease }: Held, spent: number): Promise<void> {
  await db.query('UPDATE vibe.charges SET spent = greatest(spent, $2), at = now() WHERE lease = $1', [lease, spent]);
}
