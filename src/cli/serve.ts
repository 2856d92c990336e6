import { once } from 'node:events';
import { type Command, Option } from 'commander';
import { publicName } from '../core/settings/names.ts';
import { parseServiceOptions, SERVICE_OPTIONS } from '../service/options.ts';
import type { CliContext } from './context.ts';
import type { GivenSettings } from './settings.ts';

/** The names in the operator's file that only `serve` reads. */
export const SERVICE_KEYS = Object.keys(SERVICE_OPTIONS).map(publicName);

const LISTS = ['repositories', 'images', 'models'];

/** A list's flag may be repeated, like a setting's. */
export function withServiceFlags(command: Command): Command {
  for (const [key, { description, fallback }] of Object.entries(SERVICE_OPTIONS)) {
    const text = fallback === undefined ? description : `${description} By default ${String(fallback)}.`;
    const option = new Option(`--${publicName(key)} <value>`, text);
    if (LISTS.includes(key))
      option.argParser((next: string, earlier?: string) => (earlier === undefined ? next : `${earlier}\n${next}`));
    command.addOption(option);
  }
  return command;
}

export function serviceOptionsOf(
  flags: Readonly<Record<string, unknown>>,
  given: GivenSettings,
  env: CliContext['env'],
) {
  return parseServiceOptions(flags, { 'database-url': env.VIBE_DATABASE_URL, ...given.operatorFile?.other });
}

/** Serves until the first SIGINT or SIGTERM, and then drains. */
export async function serveCommand(
  flags: Readonly<Record<string, unknown>>,
  given: GivenSettings,
  { env, cwd, stdout, stderr, signal }: CliContext,
): Promise<number> {
  const { layers, operatorFile } = given;
  const options = serviceOptionsOf(flags, given, env);
  if (operatorFile?.schedules.length)
    stderr.write("warning: [[schedules]] in the operator's file never fire. Move them to a repository's own file.\n");
  const { startService } = await import('../service/service.ts');
  const service = await startService({ options, layers, env, cwd, output: stdout });
  if (!signal.aborted) await once(signal, 'abort');
  await service.stop();
  return 0;
}
