import type { Database } from '../database/database.ts';

/** Holds until the transaction ends. Take this lock before that of any of the campaign's runs. */
export async function lockCampaign(tx: Database, id: string): Promise<void> {
  await tx.query("SELECT pg_advisory_xact_lock(hashtextextended('vibe.campaign ' || $1, 0))", [id]);
}
