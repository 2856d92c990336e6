// Proposals in the database, so that whichever machine takes a run next can publish it.
import { createReadStream } from 'node:fs';
import { appendFile, lstat, mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unlessMissing } from '../../core/errors.ts';
import { proposalFiles, savedWorkIn } from '../../core/proposal.ts';
import { type Report, reportSchema } from '../../core/report.ts';
import { type Database, storable } from '../database/database.ts';
import type { Held } from './claims.ts';

/**
 * A bundle can be hundreds of megabytes, and is never in memory whole. Parts travel as base64, since PGlite is slow to
 * convert bytes.
 */
const PART_BYTES = 256 * 1024;
/** The transcript is stored already, as the run's events. */
const NAMES = ['bundle', 'markdown', 'report'] as const;

export interface StoredProposal {
  readonly id: string;
  readonly proposal: string;
}

/** The Proposal counts only after the last statement. False where the run has become another worker's. */
export async function storeProposal(db: Database, { id, lease }: Held, dir: string): Promise<boolean> {
  // An attempt can store two: an interrupted one's, and its own. A try that fails leaves parts that nothing refers to.
  const key = crypto.randomUUID();
  for (const name of [...NAMES, ...(await savedWorkIn(dir))]) {
    const file = placeOf(name, dir);
    if (!(await unlessMissing(lstat(file)))) continue;
    let part = 0;
    for await (const bytes of createReadStream(file, { highWaterMark: PART_BYTES })) {
      const sql = "INSERT INTO vibe.files VALUES ($1, $2, $3, $4, decode($5, 'base64')) ON CONFLICT DO NOTHING";
      await db.query(sql, [id, key, name, part++, (bytes as Buffer).toString('base64')]);
    }
  }
  const sql = 'UPDATE vibe.runs SET proposal = $3, proposed_at = now() WHERE id = $1 AND lease = $2 RETURNING id';
  return (await db.query(sql, [id, lease, key])).length > 0;
}

export async function storeDiff(db: Database, { id, lease }: Held, diff: string): Promise<void> {
  const values = [id, lease, storable(diff, diff.length)];
  await db.query('UPDATE vibe.runs SET diff = $3 WHERE id = $1 AND lease = $2', values);
}

export async function restoreProposal(db: Database, stored: StoredProposal, dir: string): Promise<void> {
  await rm(dir, { recursive: true, force: true });
  for (const name of [...NAMES, ...(await storedWork(db, stored))]) {
    const file = placeOf(name, dir);
    await mkdir(dirname(file), { recursive: true });
    for await (const bytes of partsOf(db, stored, name)) await appendFile(file, bytes);
  }
}

function placeOf(name: string, dir: string): string {
  const known = NAMES.find((each) => each === name);
  return known ? proposalFiles(dir)[known] : join(dir, name);
}

/** The names of the left-out files and the stashes. */
export async function storedWork(db: Database, { id, proposal }: StoredProposal): Promise<string[]> {
  const sql =
    "SELECT name FROM vibe.files WHERE run = $1 AND proposal = $2 AND part = 0 AND name LIKE '%/%' ORDER BY name";
  return (await db.query<{ name: string }>(sql, [id, proposal])).map(({ name }) => name);
}

export async function storedReport(db: Database, stored: StoredProposal): Promise<Report | null> {
  const parts: Uint8Array[] = [];
  for await (const bytes of partsOf(db, stored, 'report')) parts.push(bytes);
  return reportSchema.safeParse(JSON.parse(Buffer.concat(parts).toString() || 'null')).data ?? null;
}

export async function* partsOf(
  db: Database,
  { id, proposal }: StoredProposal,
  name: string,
): AsyncGenerator<Uint8Array> {
  const sql = `SELECT encode(bytes, 'base64') AS text FROM vibe.files
    WHERE run = $1 AND proposal = $2 AND name = $3 AND part = $4`;
  for (let part = 0; ; part++) {
    const [row] = await db.query<{ text: string }>(sql, [id, proposal, name, part]);
    if (!row) return;
    yield Buffer.from(row.text, 'base64');
  }
}
