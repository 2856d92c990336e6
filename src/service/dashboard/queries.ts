import * as z from 'zod';
import { CONCLUSIONS } from '../../core/report.ts';
import type { RunQuery, Runs, RunSummary } from '../runs.ts';

export const STATUSES = ['queued', 'running', ...CONCLUSIONS] as const;

export const DEFAULT_LIMIT = 50;
const MOST_RUNS = 200;
const MOST_SEQ = 2 ** 31 - 1;

const name = z.string().regex(/^\P{Cc}{1,200}$/u, 'must be at most 200 printable characters');

function wholeNumber(least: number, most: number) {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}

export const listQuery = z.object({
  limit: wholeNumber(1, MOST_RUNS).default(DEFAULT_LIMIT),
  before: name.optional(),
  repository: name.optional(),
  status: z.enum(STATUSES, { error: `must be one of ${STATUSES.join(', ')}` }).optional(),
});

export const eventsQuery = z.object({ after: wholeNumber(0, MOST_SEQ).default(0) });

export type Parsed<T> = { query: T; problem?: undefined } | { query?: undefined; problem: string };

/** A form sends its empty fields too, and those mean "not set". */
export function parseQuery<T>(schema: z.ZodType<T>, fields: Record<string, string>): Parsed<T> {
  const given = Object.entries(fields).flatMap(([key, value]) => (value.trim() === '' ? [] : [[key, value.trim()]]));
  const result = schema.safeParse(Object.fromEntries(given));
  if (result.success) return { query: result.data };
  return { problem: result.error.issues.map(({ path, message }) => `"${path.join('.')}" ${message}.`).join(' ') };
}

export interface RunPage {
  readonly runs: readonly RunSummary[];
  /** The `before` of the following page, or `null` on the last. */
  readonly next: string | null;
}

export async function pageOfRuns(store: Runs, query: RunQuery): Promise<RunPage> {
  const found = await store.list({ ...query, limit: query.limit + 1 });
  const runs = found.slice(0, query.limit);
  return { runs, next: found.length > runs.length ? (runs.at(-1)?.id ?? null) : null };
}
