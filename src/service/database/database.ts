import type { PgBoss } from 'pg-boss';
import { codeOf } from '../../core/errors.ts';

/** PGlite or PostgreSQL. There are no transactions across calls: each statement is atomic by itself. */
export interface Database {
  readonly embedded: boolean;
  readonly boss: PgBoss;
  query<Row = unknown>(sql: string, values?: readonly unknown[]): Promise<Row[]>;
  /** Several statements, as one transaction. */
  script(sql: string): Promise<unknown>;
  close(): Promise<void>;
}

/** Text columns take neither NUL nor half a surrogate pair. What must come back exactly is stored as JSON text. */
export function storable(text: string, longest = 4000): string {
  return text.slice(0, longest).replace(/[\0\p{Surrogate}]/gu, '\ufffd');
}

export function isUniqueViolation(error: unknown): boolean {
  return codeOf(error) === '23505';
}

/** Whether the same statement may succeed later: the server is away, starting, stopping, or short of something. */
export function isPassing(error: unknown): boolean {
  const code = codeOf(error) ?? '';
  if (/^E[A-Z_]+$/.test(code)) return !['ENOENT', 'ENOSPC', 'EDQUOT', 'EACCES'].includes(code);
  return code === '' || /^(08|40|53|57|25006)/.test(code);
}
