import { lstat, mkdir, rm, writeFile } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import PgBoss from 'pg-boss';
import { unlessMissing } from '../../core/errors.ts';
import type { Database } from './database.ts';

/** PostgreSQL inside this process. It does not lock its folder, so the caller must hold a lock. */
export async function openEmbedded(dir: string): Promise<Database> {
  const pglite = await start(dir);
  const script = async (sql: string): Promise<unknown[]> => {
    try {
      return (await pglite.exec(sql)).at(-1)?.rows ?? [];
    } catch (error) {
      // There is one connection, which a failed BEGIN block would leave refusing everything.
      await pglite.exec('ROLLBACK');
      throw error;
    }
  };
  const query = async <Row>(sql: string, values: readonly unknown[] = []): Promise<Row[]> =>
    (await pglite.query<Row>(sql, [...values])).rows;
  const executeSql = async (sql: string, values?: unknown[]) => ({
    rows: await (values ? query(sql, values) : script(sql)),
  });
  return {
    embedded: true,
    boss: new PgBoss({ db: { executeSql }, schedule: false }),
    query,
    script,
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
