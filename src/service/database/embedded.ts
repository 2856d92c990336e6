import { AsyncLocalStorage } from 'node:async_hooks';
import { lstat, mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { PGlite, Transaction } from '@electric-sql/pglite';
import { type Db, fromPglite, PgBoss } from 'pg-boss';
import { unlessMissing } from '../../core/errors.ts';
import { flushPath, flushTree } from '../flush.ts';
import { BOSS_OPTIONS, type Database, inside } from './database.ts';
import { startFlushingPglite } from './flushing-pglite.ts';

/** PostgreSQL inside this process. It does not lock its folder, so the caller must hold a lock. */
export async function openEmbedded(dir: string): Promise<Database> {
  const pglite = await start(dir);
  const adapter = fromPglite(pglite);
  // There is one connection, so a statement that waited for its own caller's transaction would wait for ever. pg-boss
  // makes such statements to explain a failure.
  const current = new AsyncLocalStorage<Transaction>();
  const db: Db = {
    ...adapter,
    executeSql(sql, values) {
      const tx = current.getStore();
      return tx && !tx.closed ? tx.query(sql, values) : adapter.executeSql(sql, values);
    },
  };
  const database: Database = {
    embedded: true,
    boss: new PgBoss({ db, backend: 'pglite', ...BOSS_OPTIONS }),
    joined: {},
    query: async <Row>(sql: string, values: readonly unknown[] = []) =>
      (await pglite.query<Row>(sql, [...values])).rows,
    // The adapter rolls a failed block back, which would otherwise leave the one connection refusing everything.
    script: (sql) => db.executeSql(sql),
    transaction: (work) => pglite.transaction((tx) => current.run(tx, () => work(inside(database, db)))),
    close: () => pglite.close(),
  };
  return database;
}

/** A first start that is cut short leaves half a database, which never held anything. The mark says so. */
async function start(dir: string): Promise<PGlite> {
  const mark = `${dir}.unfinished`;
  if (await unlessMissing(lstat(mark))) await rm(dir, { recursive: true, force: true });
  if (!(await unlessMissing(lstat(dir)))) await writeFile(mark, '');
  flushPath(dirname(dir));
  await mkdir(dir, { recursive: true, mode: 0o700 });
  const pglite = await startFlushingPglite(dir);
  try {
    // PostgreSQL flushes only what it changes. The rest may be new, or just restored, or from a release that never flushed.
    flushTree(dir);
    await rm(mark, { force: true });
    // A mark that came back after a power cut would have the database removed.
    flushPath(dirname(dir));
    return pglite;
  } catch (error) {
    await pglite.close();
    throw error;
  }
}
