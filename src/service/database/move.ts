// From the embedded database to PostgreSQL.
import { createHash } from 'node:crypto';
import { lstat } from 'node:fs/promises';
import { writeDurably } from '../../core/durable.ts';
import { codeOf, messageOf, unlessMissing, VibeError } from '../../core/errors.ts';
import { prepareConfigSyncs, recoverConfigSyncs } from '../store/config-syncs.ts';
import { prepareRuns } from '../store/queue.ts';
import { recoverOwn } from '../store/recovery.ts';
import type { Database } from './database.ts';
import { openDatabase } from './open.ts';

/** Each after those that it refers to, and with how many of its rows fit in memory at once. */
export const TABLES = {
  'vibe.repository_keys': 1000,
  'vibe.repositories': 1000,
  'vibe.schedules': 100,
  'vibe.campaigns': 100,
  'vibe.runs': 100,
  'vibe.events': 500,
  'vibe.files': 20,
  'vibe.setup_logs': 5,
  'vibe.charges': 1000,
  'vibe.pulls': 1000,
  'vibe.days': 1000,
  'pgboss.job': 100,
} as const;

/** Both sides then write a value as the same text. */
const FORMATS =
  "SELECT set_config('timezone', 'UTC', true), set_config('bytea_output', 'hex', true), set_config('extra_float_digits', '1', true)";

const markOf = (dir: string): string => `${dir}.moved`;

/** Two services, one on each copy, would both do the waiting runs. */
export async function refuseIfMoved(dir: string): Promise<void> {
  if (!(await unlessMissing(lstat(markOf(dir))))) return;
  const cure = `Set database-url. To go back to the copy from before the move, delete ${markOf(dir)}.`;
  throw new VibeError('settings', `The embedded database was moved to PostgreSQL. ${cure}`);
}

/**
 * Copies every row in one transaction, and resolves to how many each table has. The embedded database stays as a
 * backup. The caller must hold its lock.
 */
export async function moveDatabase(dir: string, url: string, signal: AbortSignal): Promise<Record<string, number>> {
  const source = await openDatabase({ dir }, () => {});
  try {
    await Promise.all([prepareRuns(source), prepareConfigSyncs(source)]);
    // Nobody holds what a killed service left as running.
    await recoverOwn(source, '');
    await recoverConfigSyncs(source);
    const target = await openDatabase({ url }, () => {});
    return await copyAll(source, target, markOf(dir), signal).finally(() => target.close());
  } finally {
    await source.close();
  }
}

async function copyAll(source: Database, target: Database, mark: string, signal: AbortSignal) {
  await prepareRuns(target);
  await prepareConfigSyncs(target);
  const counts: Record<string, number> = {};
  try {
    await target.transaction(async (to) => {
      await to.query(FORMATS);
      await to.query("SET LOCAL idle_in_transaction_session_timeout = '10min'");
      await to.query(`LOCK TABLE ${Object.keys(TABLES).join()} IN EXCLUSIVE MODE`);
      await refuseUnlessEmpty(to);
      for (const [table, rows] of Object.entries(TABLES))
        counts[table] = await source.transaction((from) => copyTable(from, to, table, rows, signal));
      await copySequences(source, to);
      // Before the commit, so that no moment has both copies in use.
      await writeDurably(mark, '');
    });
  } catch (error) {
    if (error instanceof VibeError) throw error;
    const cause = signal.aborted ? 'it was interrupted' : messageOf(error) || codeOf(error);
    throw new VibeError('environment', `The move failed (${cause}). The embedded database is whole. Run it again.`);
  }
  await target.query('ANALYZE').catch(() => {});
  return counts;
}

async function refuseUnlessEmpty(to: Database): Promise<void> {
  for (const table of Object.keys(TABLES)) {
    if ((await to.query(`SELECT FROM ${table} LIMIT 1`)).length === 0) continue;
    const cure = 'If an earlier move put them there, start the service on it. Otherwise name an empty database.';
    throw new VibeError('settings', `The PostgreSQL database has rows in ${table}, so nothing was moved. ${cure}`);
  }
}

/** What PostgreSQL stored is read back, and must be what was sent. */
async function copyTable(from: Database, to: Database, table: string, atOnce: number, signal: AbortSignal) {
  const [{ columns = '' } = {}] = await from.query<{ columns?: string }>(
    `SELECT string_agg(quote_ident(attname), ', ' ORDER BY attnum) AS columns FROM pg_attribute
     WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped AND attgenerated = ''`,
    [table],
  );
  await from.query(FORMATS);
  await from.query(
    `DECLARE moving NO SCROLL CURSOR FOR SELECT to_json(t)::text AS row FROM (SELECT ${columns} FROM ${table}) t`,
  );
  for (let count = 0; ; ) {
    signal.throwIfAborted();
    const rows = (await from.query<{ row: string }>(`FETCH ${atOnce} FROM moving`)).map(({ row }) => row);
    if (rows.length === 0) return count;
    const stored = await to.query<{ digest: string }>(
      `WITH t AS (
         INSERT INTO ${table} (${columns}) OVERRIDING SYSTEM VALUE
         SELECT ${columns} FROM json_populate_recordset(NULL::${table}, $1::text::json) RETURNING ${columns}
       ) SELECT encode(sha256(convert_to(to_json(t)::text, 'UTF8')), 'hex') AS digest FROM t`,
      [`[${rows.join()}]`],
    );
    const digests = new Set(stored.map(({ digest }) => digest));
    if (!rows.every((row) => digests.has(createHash('sha256').update(row).digest('hex'))))
      throw new Error(`a row of ${table} did not arrive unchanged; the database's encoding must be UTF8`);
    count += rows.length;
  }
}

async function copySequences(source: Database, to: Database): Promise<void> {
  const sequences = await source.query<{ name: string; value: string }>(
    `SELECT format('vibe.%I', sequencename) AS name, last_value::text AS value FROM pg_sequences
     WHERE schemaname = 'vibe' AND last_value IS NOT NULL`,
  );
  for (const { name, value } of sequences)
    await to.query('SELECT setval($1::text::regclass, $2::bigint)', [name, value]);
}
