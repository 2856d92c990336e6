// What only the service has. Each is a flag of `serve` and a key of the operator's file.
import type * as z from 'zod';
import { VibeError } from '../core/errors.ts';
import { publicName } from '../core/settings/names.ts';
import type { Definition } from '../core/settings/schema.ts';
import * as v from '../core/settings/values.ts';

const option = <T>(schema: z.ZodType<T>, fallback: NoInfer<T>, description: string): Definition<T> => ({
  schema,
  fallback,
  description,
});
const optional = <T>(schema: z.ZodType<T>, description: string) =>
  option<T | undefined>(schema, undefined, description);

export const DEFAULT_PORT = 8080;

// biome-ignore format: one option a line reads as a table
export const SERVICE_OPTIONS = {
  port: optional(v.whole(65_535, 0), `The port, by default ${DEFAULT_PORT}; 0 takes a free one. A worker listens only if it is set.`),
  host: option(v.text, '127.0.0.1', 'The address to listen on.'),
  publicUrl: optional(v.matching(/^https?:\/\/[^\s()]+$/, 'an http or https address'), "The dashboard's address, for links in comments."),
  dataDir: optional(v.text, 'Holds mirrors, worktrees and the embedded database. By default ~/.local/state/vibe-runner.'),
  databaseUrl: optional(v.matching(/^postgres(ql)?:\/\//, 'a postgres:// address'), 'PostgreSQL, in place of the embedded database. Also read from VIBE_DATABASE_URL.'),
  role: option(v.oneOf('all', 'web', 'worker'), 'all', 'web takes webhooks, worker does runs, all does both.'),
  concurrency: option(v.whole(1000), 4, 'The most runs at a time in this process.'),
  repositoryConcurrency: option(v.whole(1000), 2, 'The most runs at a time for one repository, on all machines together.'),
  dailyCostUsd: option(v.amount(10_000_000), 100, 'The most that one repository may spend in 24 hours, in dollars.'),
  repositories: optional(v.listOf(v.matching(/^[^/\s]+\/[^/\s]+$/, 'a list of OWNER/NAME or OWNER/*')), 'The repositories to serve. By default, all that the credentials reach.'),
  images: optional(v.list, 'The images that a repository may choose. * stands for any text. By default, the official ones.'),
  models: optional(v.list, 'The models that a repository may choose. * stands for any text.'),
  forgeTimeoutSecs: option(v.whole(86_400), 600, 'How long the forge may take over one step: a clone, the reads before a run, or publishing.'),
  retentionDays: option(v.whole(3650), 30, 'How long finished runs and unused mirrors are kept.'),
  drainSecs: option(v.whole(86_400, 0), 600, 'How long runs may go on after SIGTERM before they return to the queue.'),
};

type Key = keyof typeof SERVICE_OPTIONS;
export type ServiceOptions = { readonly [Name in Key]: (typeof SERVICE_OPTIONS)[Name]['fallback'] };
type Raw = Readonly<Record<string, unknown>>;

/** `flags` are keyed as commander keys them, `file` by public names. Flags win. */
export function parseServiceOptions(flags: Raw, file: Raw = {}): ServiceOptions {
  const entries = Object.entries<Definition>(SERVICE_OPTIONS).map(([key, { schema, fallback }]) => {
    const name = publicName(key);
    const value = [flags[key], file[name]].find((given) => given !== undefined && given !== '');
    if (value === undefined) return [key, fallback];
    const parsed = schema.safeParse(value);
    if (parsed.success) return [key, parsed.data];
    throw new VibeError('settings', `${name} ${parsed.error.issues[0]?.message}.`);
  });
  return Object.fromEntries(entries) as ServiceOptions;
}

/** Whether one of the operator's lists lets a name through. Without a list, every name passes. */
export function isPermitted(name: string, list: readonly string[] | undefined): boolean {
  const pattern = (entry: string): string => entry.replace(/[\\^$.+?()[\]{}|]/g, '\\$&').replace(/\*+/g, '.*');
  return list?.some((entry) => new RegExp(`^${pattern(entry)}$`, 'i').test(name)) ?? true;
}
