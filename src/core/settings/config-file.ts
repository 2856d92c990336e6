import { parse, TomlError } from 'smol-toml';
import * as z from 'zod';
import { VibeError } from '../errors.ts';
import { type Layer, parseLayer } from './layers.ts';
import { foldName } from './names.ts';
import { text } from './values.ts';

export const REPOSITORY_CONFIG = '.vibe/config.toml';

const schedule = z.strictObject({ name: text, cron: text, prompt: text });
export type Schedule = z.infer<typeof schedule>;

export interface ConfigFile {
  readonly settings: Layer;
  /** Only the service fires these. */
  readonly schedules: readonly Schedule[];
  /** The raw values of `otherKeys`, under those names. */
  readonly other: Readonly<Record<string, unknown>>;
  readonly warnings: readonly string[];
}

export interface ConfigSource {
  readonly name: string;
  readonly trusted: boolean;
  /** Keys that are no settings, and that the caller validates. */
  readonly otherKeys?: readonly string[];
}

export function parseConfigFile(content: string, { name, trusted, otherKeys = [] }: ConfigSource): ConfigFile {
  const cite = (key: string): string => `${name}${lineOf(content, key)}: ${key}`;
  const ownKeys = ['schedules', ...otherKeys];
  const raw = new Map<string, unknown>();
  const other: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(parseToml(content, name))) {
    const own = ownKeys.find((candidate) => foldName(candidate) === foldName(key));
    if (own) other[own] = value;
    else raw.set(key, value);
  }
  const settings = parseLayer(Object.fromEntries(raw), { cite, trusted, otherKeys: ownKeys });
  const { schedules, ...rest } = other;
  const warnings =
    settings.apiKey || settings.githubToken
      ? [`${name} holds a key in plain text. Prefer an environment variable.`]
      : [];
  return { settings, schedules: parseSchedules(schedules ?? [], cite('schedules')), other: rest, warnings };
}

function parseToml(content: string, name: string): Record<string, unknown> {
  try {
    return parse(content);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The rest of the library's message quotes the file, which may hold a key.
    const cause = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '');
    const cure = cureFor(content.split('\n')[error.line - 1] ?? '');
    throw new VibeError('settings', `${name}, line ${error.line}: ${cause}. ${cure}`);
  }
}

/** Text that was pasted from a page or a chat brings faults that are hard to see. */
function cureFor(line: string): string {
  if (/^\s*(```|~~~)/.test(line)) return 'Remove the Markdown fence around the settings.';
  const hidden = /[^\S \t\r]|\p{Cf}/u.exec(line.replace(/"[^"]*"|'[^']*'|#.*/g, ''))?.[0].codePointAt(0);
  if (hidden === undefined) return 'Write each setting once, as name = "value", with straight quotes.';
  const code = hidden.toString(16).toUpperCase().padStart(4, '0');
  return `The line holds a no-break space or another invisible character (U+${code}). Type it again.`;
}

function parseSchedules(value: unknown, cited: string): Schedule[] {
  const lowerKeys = z
    .record(z.string(), z.unknown())
    .transform((table): unknown =>
      Object.fromEntries(Object.entries(table).map(([key, inner]) => [key.toLowerCase(), inner])),
    );
  const parsed = z.array(lowerKeys.pipe(schedule)).safeParse(value);
  if (!parsed.success) {
    throw new VibeError(
      'settings',
      `${cited} must be [[schedules]] tables of name, cron and prompt. Put other settings above them.`,
    );
  }
  const repeated = parsed.data.find(
    ({ name }, index) => parsed.data.findIndex((entry) => entry.name === name) !== index,
  );
  if (repeated) throw new VibeError('settings', `${cited} uses the name ${repeated.name} twice. Rename one.`);
  return parsed.data;
}

function lineOf(content: string, key: string): string {
  const index = content.split('\n').findIndex((line) => /^[\s["']*([^\s=.\]"']+)/.exec(line)?.[1] === key);
  return index === -1 ? '' : `, line ${index + 1}`;
}
