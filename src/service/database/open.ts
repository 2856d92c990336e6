import { type Db, PgBoss } from 'pg-boss';
import { codeOf, messageOf, VibeError } from '../../core/errors.ts';
import { BOSS_OPTIONS, type Database, inside } from './database.ts';
import { migrate } from './schema.ts';

const UNIQUE_VIOLATION = '23505';

export type DatabaseLocation = { readonly url: string } | { readonly dir: string };

/** Connects and migrates. `onError` hears of failures that belong to no query, such as a dropped idle connection. */
export async function openDatabase(
  place: DatabaseLocation,
  onError: (error: unknown) => void,
  tries = 3,
): Promise<Database> {
  let db: Database | undefined;
  try {
    db = 'url' in place ? await onServer(place.url) : await (await import('./embedded.ts')).openEmbedded(place.dir);
    db.boss.on('error', onError);
    await db.boss.start();
    await migrate(db);
    const { boss } = db;
    const close = db.close.bind(db);
    return { ...db, close: () => boss.stop({ close: false, graceful: false }).finally(close) };
  } catch (error) {
    await db?.boss.stop({ close: false, graceful: false }).catch(() => {});
    await db?.close().catch(() => {});
    if (error instanceof VibeError) throw error;
    // Of machines that start together on an empty database, one may not see the schema that another has just made.
    if (codeOf(error) === UNIQUE_VIOLATION && tries > 1) return openDatabase(place, onError, tries - 1);
    const cure =
      'url' in place
        ? 'Check database-url, and that its user may create schemas.'
        : `Restore ${place.dir} from a backup, or move it away to start empty.`;
    throw new VibeError('environment', `The database cannot be opened (${messageOf(error) || codeOf(error)}). ${cure}`);
  }
}

interface Pool {
  /** Each new connection runs these before anything else. */
  setSessionStatements(statements: string[]): Promise<void>;
  executeSql(sql: string, values?: readonly unknown[]): Promise<{ rows: unknown[] } | undefined>;
  withTransaction<T>(work: (connection: Db) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** A commit must be on disk when it returns, whatever the server's or the role's default. Only `remote_apply` is stricter. */
function synchronousCommit(scope: 'session' | 'transaction'): string {
  const level = "CASE current_setting('synchronous_commit') WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END";
  return `SELECT set_config('synchronous_commit', ${level}, ${scope === 'transaction'})`;
}

/** Shares pg-boss's pool, which replaces broken connections by itself. */
async function onServer(connectionString: string): Promise<Database> {
  const timeouts = { connectionTimeoutMillis: 5000, query_timeout: 120_000, keepAlive: true };
  const boss = new PgBoss({ connectionString, application_name: 'vibe-runner', ...BOSS_OPTIONS, ...timeouts });
  const pool = boss.getDb() as unknown as Pool;
  await pool.setSessionStatements([synchronousCommit('session')]);
  const execute = async (sql: string, values?: readonly unknown[]) => {
    const result = await pool.executeSql(sql, values);
    if (!result) throw new Error('The database is closed.');
    return result;
  };
  const database: Database = {
    embedded: false,
    boss,
    joined: {},
    query: async <Row>(sql: string, values: readonly unknown[] = []) => (await execute(sql, values)).rows as Row[],
    script: execute,
    transaction: (work) =>
      pool.withTransaction(async (connection) => {
        // A machine that drops off the network here would otherwise keep its locks until TCP gives up.
        const timeout = "SET LOCAL idle_in_transaction_session_timeout = '20s'";
        // A pooler in between may run a transaction in another session than the one that was set up.
        await connection.executeSql(`${timeout}; ${synchronousCommit('transaction')}`);
        return work(inside(database, connection));
      }),
    close: () => pool.close(),
  };
  return database;
}
