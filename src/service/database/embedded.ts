import { AsyncLocalStorage } from 'node:async_hooks';
import { lstat, mkdir, rm, writeFile } from 'node:fs/promises';
import { PGlite, type Transaction } from '@electric-sql/pglite';
import { type Db, fromPglite, PgBoss } from 'pg-boss';
import { unlessMissing } from '../../core/errors.ts';
import { BOSS_OPTIONS, type Database, inside } from './database.ts';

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

/** A first start that is killed leaves half a database, which never held anything. The mark says so. */
async function start(dir: string): Promise<PGlite> {
  const mark = `${dir}.unfinished`;
  if (await unlessMissing(lstat(mark))) await rm(dir, { recursive: true, force: true });
  if (!(await unlessMissing(lstat(dir)))) await writeFile(mark, '');
  await mkdir(dir, { recursive: true, mode: 0o700 });
  const pglite = await PGlite.create(dir);
  await rm(mark, { force: true });
  return pglite;
}
