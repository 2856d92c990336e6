import { lstat, mkdir, rm, writeFile } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import { fromPglite, PgBoss } from 'pg-boss';
import { unlessMissing } from '../../core/errors.ts';
import type { Database } from './database.ts';

/** PostgreSQL inside this process. It does not lock its folder, so the caller must hold a lock. */
export async function openEmbedded(dir: string): Promise<Database> {
  const pglite = await start(dir);
  const db = fromPglite(pglite);
  return {
    embedded: true,
    boss: new PgBoss({ db, backend: 'pglite', schedule: false }),
    query: async <Row>(sql: string, values: readonly unknown[] = []) =>
      (await pglite.query<Row>(sql, [...values])).rows,
    // The adapter rolls a failed block back, which would otherwise leave the one connection refusing everything.
    script: (sql) => db.executeSql(sql),
    close: () => pglite.close(),
  };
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
