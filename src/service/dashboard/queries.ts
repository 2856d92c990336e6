import * as z from 'zod';
import { CONCLUSIONS } from '../../core/report.ts';

export const STATUSES = ['queued', 'running', ...CONCLUSIONS] as const;

export const DEFAULT_LIMIT = 50;
export const DAY_MS = 86_400_000;
const MOST_ITEMS = 200;
const MOST_SEQ = 2 ** 31 - 1;

const name = z.string().regex(/^\P{Cc}{1,200}$/u, 'must be at most 200 printable characters');

function wholeNumber(least: number, most: number) {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}

export const pageQuery = z.object({
  limit: wholeNumber(1, MOST_ITEMS).default(DEFAULT_LIMIT),
  before: name.optional(),
});

export const listQuery = pageQuery.extend({
  repository: name.optional(),
  status: z.enum(STATUSES, { error: `must be one of ${STATUSES.join(', ')}` }).optional(),
  // Pasted text can hold a tab or a line end.
  q: z
    .string()
    .transform((text) => text.replace(/\s+/g, ' '))
    .pipe(name)
    .optional(),
});

export const eventsQuery = z.object({ after: wholeNumber(0, MOST_SEQ).default(0) });

export function dayOf(milliseconds: number): string {
  return new Date(milliseconds).toISOString().slice(0, 10);
}

const NO_DAY = 'must be a day such as 2026-01-31';
const day = z
  .union([z.iso.date(), z.iso.datetime({ offset: true })], { error: NO_DAY })
  .transform((text) => dayOf(Date.parse(text)))
  // The database has no year 0, and an offset can carry a time past the year 9999.
  .refine((text) => /^[1-9]\d{3}-/.test(text), NO_DAY);

/** Without `to`, the period ends today. Without `from`, it has this many `days`. */
export function spendingQuery(days: number) {
  return z
    .object({ from: day.optional(), to: day.optional(), repository: name.optional() })
    .transform(({ from, to, repository }) => {
      const today = dayOf(Date.now());
      const last = to ?? (from !== undefined && from > today ? from : today);
      return { from: from ?? dayOf(Date.parse(last) - (days - 1) * DAY_MS), to: last, repository };
    })
    .refine(({ from, to }) => from <= to, { path: ['from'], error: 'must not be after "to"' });
}

export type Parsed<T> = { query: T; problem?: undefined } | { query?: undefined; problem: string };

export function parse<T>(schema: z.ZodType<T>, given: unknown): Parsed<T> {
  const result = schema.safeParse(given);
  if (result.success) return { query: result.data };
  const sentences = result.error.issues.map(({ path, message }) =>
    path.length > 0 ? `"${path.join('.')}" ${message}.` : `${message}.`,
  );
  return { problem: sentences.join(' ') };
}

/** A form sends its empty fields too, and those mean "not set". */
export function parseQuery<T>(schema: z.ZodType<T>, fields: Record<string, string>): Parsed<T> {
  const given = Object.entries(fields).flatMap(([key, value]) => (value.trim() === '' ? [] : [[key, value.trim()]]));
  return parse(schema, Object.fromEntries(given));
}

export interface Page<Item> {
  readonly items: readonly Item[];
  /** The `before` of the following page, or `null` on the last. */
  readonly next: string | null;
}

export async function pageOf<Query extends { limit: number }, Item extends { id: string }>(
  store: { list(query: Query): Promise<Item[]> },
  query: Query,
): Promise<Page<Item>> {
  const found = await store.list({ ...query, limit: query.limit + 1 });
  const items = found.slice(0, query.limit);
  return { items, next: found.length > items.length ? (items.at(-1)?.id ?? null) : null };
}
