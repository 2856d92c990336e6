import type { ConnectionOptions, Db, PgBoss } from 'pg-boss';
import { codeOf } from '../../core/errors.ts';

/** PGlite or PostgreSQL. */
export interface Database {
  readonly embedded: boolean;
  readonly boss: PgBoss;
  /** The options that make a call of `boss` a part of this transaction, if this is one. */
  readonly joined: ConnectionOptions;
  query<Row = unknown>(sql: string, values?: readonly unknown[]): Promise<Row[]>;
  /** Several statements, as one transaction. */
  script(sql: string): Promise<unknown>;
  /** `work` must use only `tx`, and pass `tx.joined` to `boss`. */
  transaction<T>(work: (tx: Database) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

/** The workers do cron and maintenance: see `fireSchedules` and `recoverSilent`. */
export const BOSS_OPTIONS = { schedule: false, supervise: false, monitorIntervalSeconds: 4 } as const;

/** `db` as it is seen from inside the transaction that is open on `connection`. */
export function inside(db: Database, connection: Db): Database {
  const tx: Database = {
    ...db,
    joined: { db: connection },
    query: async <Row>(sql: string, values: readonly unknown[] = []) =>
      (await connection.executeSql(sql, [...values])).rows as Row[],
    transaction: (work) => work(tx),
  };
  return tx;
}

/** Text columns take neither NUL nor half a surrogate pair. What must come back exactly is stored as JSON text. */
export function storable(text: string, longest = 4000): string {
  return text.slice(0, longest).replace(/[\0\p{Surrogate}]/gu, '\ufffd');
}

/** Comparing a uuid column with any other text is an error. */
export function isUuid(text: string): boolean {
  return /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(text);
}

/** Whether the same statement may succeed later: the server is away, starting, stopping, or short of something. */
export function isTransient(error: unknown): boolean {
  const code = codeOf(error) ?? '';
  if (/^E[A-Z_]+$/.test(code)) return !['ENOENT', 'ENOSPC', 'EDQUOT', 'EACCES'].includes(code);
  return code === '' || /^(08|40|53|57|25006|25P03)/.test(code);
}
