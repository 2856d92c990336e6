// The kinds of value a setting can hold. Each reads the text of an input or flag as well as a typed TOML value.
import * as z from 'zod';
import { nearest } from './names.ts';

const trimmed = (value: unknown): unknown => (typeof value === 'string' ? value.trim() : value);
const asText = (value: unknown): unknown => (typeof value === 'number' ? String(value) : trimmed(value));

export const text = z.preprocess(
  asText,
  z.string({ error: 'must be text' }).refine((value) => !value.includes('\0'), 'must not hold a NUL character'),
);

export function matching(pattern: RegExp, expected: string): z.ZodType<string> {
  return text.refine((value) => pattern.test(value), `must be ${expected}`);
}

/** Text in which a few words have a meaning of their own, in any letter case. */
export function textOr(...words: string[]): z.ZodType<string> {
  return text.transform((value) => (words.includes(value.toLowerCase()) ? value.toLowerCase() : value));
}

const TRUTH = new Map([
  ...['true', 'yes', 'on', '1'].map((word) => [word, true] as const),
  ...['false', 'no', 'off', '0'].map((word) => [word, false] as const),
]);

export const flag = z.preprocess(
  (value) =>
    typeof value === 'object'
      ? value
      : TRUTH.get(
          String(value as string)
            .trim()
            .toLowerCase(),
        ),
  z.boolean({ error: 'must be true or false' }),
);

export function oneOf<const TriggerWords extends readonly [string, ...string[]]>(
  ...words: TriggerWords
): z.ZodType<TriggerWords[number]> {
  const hint = (input: unknown): string => (typeof input === 'string' ? ` (nearest: ${nearest(input, words)})` : '');
  return z.preprocess(
    (value) => (typeof value === 'string' ? value.trim().toLowerCase().replaceAll('_', '-') : value),
    z.enum(words, { error: ({ input }) => `must be one of ${words.join(', ')}${hint(input)}` }),
  );
}

/** One comma is a decimal mark in much of the world, so only `1,000,000` is read as grouping. */
function asNumber(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const digits = /^\d{1,3}(,\d{3}){2,}$/.test(value.trim()) ? value.replaceAll(',', '') : value.replaceAll('_', '');
  return /^\s*\+?(\d+\.?\d*|\.\d+)(e\d+)?\s*$/i.test(digits) ? Number(digits) : value;
}

export function amount(most: number): z.ZodType<number> {
  const error = `must be a number above 0 and at most ${most}, such as 2.5`;
  return z.preprocess(asNumber, z.number({ error }).positive({ error }).max(most, { error }));
}

export function whole(most: number, least = 1): z.ZodType<number> {
  const error = `must be a whole number from ${least} to ${most}, in plain digits`;
  return z.preprocess(asNumber, z.number({ error }).int({ error }).min(least, { error }).max(most, { error }));
}

export const size = matching(/^[1-9]\d* ?[kmg](i?b)?$/i, 'a size such as 512m or 4g').transform((value) =>
  value.toLowerCase().replace(/ |i?b$/g, ''),
);

function splitting<T>(separator: RegExp, item: z.ZodType<T>): z.ZodType<T[]> {
  const split = (value: unknown): unknown => {
    const items: unknown = typeof value === 'string' ? value.split(separator) : value;
    return Array.isArray(items) ? items.map(trimmed).filter((entry) => entry !== '') : items;
  };
  return z.preprocess(split, z.array(item, { error: 'must be a list' }));
}

/** Split at line ends and at commas, except those in a glob's braces. */
export const listOf = <T>(item: z.ZodType<T>): z.ZodType<T[]> => splitting(/[\r\n]|,(?![^{}\r\n]{0,200}\})/, item);
export const list = listOf(text);
export const lines = splitting(/[\r\n]/, text);

export const programs = listOf(
  matching(/^\S+$/, 'a list of program names without arguments, separated by commas or line breaks'),
).transform((names) => names.map((name) => (/^(auto|any)$/i.test(name) ? name.toLowerCase() : name)));

export const script = z.preprocess(
  (value) => {
    const joined = Array.isArray(value) && value.every((line) => typeof line === 'string') ? value.join('\n') : value;
    if (joined === '') return 'none';
    return typeof joined === 'string' ? joined.replace(/\r\n?/g, '\n') : joined;
  },
  textOr('auto', 'none'),
);

/** `NAME=value`, or `NAME` to pass the host's value on. A comma separates only where another name follows it. */
export const variables = assignments(
  /[\r\n]|,(?=\s*(?:[A-Za-z_]\w*=|[A-Z_][A-Z0-9_]*\s*(?:,|$)|$))/m,
  matching(/^[A-Za-z_]\w*(=|$)/, 'a list of NAME=value or NAME'),
);

const keyword = (entry: string): string => (/^(auto|none)$/i.test(entry) ? entry.toLowerCase() : entry);
const NEXT_ASSIGNMENT = /[\r\n]|,(?=\s*(?:[A-Za-z_]\w*=|auto\s*(?:,|$)|$))/m;

export const literals = assignments(
  NEXT_ASSIGNMENT,
  matching(/^([A-Za-z_]\w*=|(auto|none)$)/i, 'a list of NAME=value; nothing is taken from the host').transform(keyword),
);

/** A table stands for its list of `NAME=value`. */
function assignments(separator: RegExp, entry: z.ZodType<string>): z.ZodType<string[]> {
  const entries = (table: object): unknown[] =>
    Object.entries(table).map(([name, value]): unknown => (typeof value === 'object' ? value : `${name}=${value}`));
  return z.preprocess(
    (value) => (typeof value === 'object' && value !== null && !Array.isArray(value) ? entries(value) : value),
    splitting(separator, entry),
  );
}

/** Debian's own rule, except that it may not end in a hyphen, which tells apt to remove the package. */
export const PACKAGE_NAME = /^[a-z\d][a-z\d+.-]{0,98}[a-z\d+]$/;

export const packages = splitting(
  /[\s,]+/,
  text.transform(keyword).refine((name) => PACKAGE_NAME.test(name), 'must be Debian package names, such as libpq-dev'),
);

const serviceTable = z.strictObject({
  name: text.optional(),
  image: text,
  env: assignments(NEXT_ASSIGNMENT, matching(/^[A-Za-z_][\w.-]*=/, 'NAME=value')).default([]),
  ports: z.preprocess((value) => (typeof value === 'number' ? [value] : value), list).default([]),
  health: text.optional(),
  command: z.array(z.string()).optional(),
  'init-files': list.optional(),
});
export type ServiceTable = z.infer<typeof serviceTable>;

/** Images, `[[services]]` tables, or `[services.NAME]` tables. */
export const services = z.preprocess(
  (value) => {
    if (typeof value === 'string') return keyword(value.trim());
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return Object.entries(value).map(([name, table]: [string, unknown]) =>
      typeof table === 'object' ? { name, ...table } : { name, image: table },
    );
  },
  z.union(
    [
      z.enum(['auto', 'none']),
      splitting(
        /[\s,]+/,
        z.union([text.transform((image): ServiceTable => ({ image, env: [], ports: [] })), serviceTable]),
      ),
    ],
    {
      error:
        'must be auto, none, a list of images, or tables with image, env, ports, health, command (a list of words) and init-files',
    },
  ),
);

const PRICE_FORM = 'must be two numbers, dollars for a million input and output tokens, such as "3, 15"';
const dollars = z.preprocess(asNumber, z.number({ error: PRICE_FORM }).nonnegative({ error: PRICE_FORM }));

export const price = z.preprocess(
  (value) => {
    const parts: unknown =
      typeof value === 'string'
        ? value
            .replaceAll('$', '')
            .trim()
            .split(/[\s,/]+/)
        : value;
    return Array.isArray(parts) && parts.length === 2
      ? { input: parts[0] as unknown, output: parts[1] as unknown }
      : parts;
  },
  z.strictObject({ input: dollars, output: dollars }, { error: PRICE_FORM }),
);

const pluginTable = z.strictObject({
  name: text.optional(),
  command: text,
  args: z.array(z.string()).default([]),
  env: variables.default([]),
});

/** Command lines, split at line ends and at commas outside quotes; or tables, in an operator's file. */
export const plugins = splitting(
  /[\r\n]|,(?=(?:[^'"\r\n]|'[^'\r\n]*'|"[^"\r\n]*")*$)/m,
  z.union([text, pluginTable], { error: 'must be command lines, or tables with command, args, env and name' }),
);
