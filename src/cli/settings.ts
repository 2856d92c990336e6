import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { type ConfigFile, parseConfigFile } from '../core/settings/config-file.ts';
import { type Layer, parseLayer, resolveSettings } from '../core/settings/layers.ts';
import { publicName } from '../core/settings/names.ts';
import { SETTING_KEYS, SETTINGS, type Settings } from '../core/settings/schema.ts';
import { readTextFile } from '../core/text-file.ts';
import { repositoryConfig } from '../intake/repository-settings.ts';
import type { Repository } from '../workspace/repository.ts';

/** What the person at the command line chose. It wins over the repository's own file. */
export interface GivenSettings {
  /** The operator's file, then the flags. */
  readonly layers: Layer[];
  readonly operatorFile?: ConfigFile;
  readonly warnings: string[];
}

/** Gives a command one flag for each setting, and `--config`. A list's flag may be repeated. */
export function withSettingFlags(command: Command): Command {
  command
    .optionsGroup('Settings:')
    .option('--config <file>', 'A TOML file of settings. Unlike .vibe/config.toml, it may set any of them.');
  for (const key of SETTING_KEYS) {
    const { fallback, description } = SETTINGS[key];
    const value = typeof fallback === 'boolean' ? '[true|false]' : '<value>';
    const shown = fallback
      ? [fallback]
          .flat()
          .filter((each) => typeof each !== 'object')
          .join(', ')
      : '';
    const text = `${description.replaceAll('`', '')}${shown && ` (default: ${shown})`}`;
    const option = new Option(`--${publicName(key)} ${value}`, text);
    if (Array.isArray(fallback))
      option.argParser((next: string, earlier?: string) => (earlier === undefined ? next : `${earlier}\n${next}`));
    command.addOption(option);
  }
  return command;
}

/**
 * Lets flags be spelled like keys (`--max_turns`, `--Draft`). It also keeps a switch from swallowing the argument
 * after it, as in `run --draft "Fix the build"`.
 */
export function normaliseFlags(args: readonly string[]): string[] {
  const switches = SETTING_KEYS.filter((key) => typeof SETTINGS[key].fallback === 'boolean').map(
    (key) => `--${publicName(key)}`,
  );
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args.map((arg, index) => {
    if (index >= end) return arg;
    const flag = arg.replace(/^--[\w-]+(?==|$)/, (name) => name.toLowerCase().replaceAll('_', '-'));
    if (switches.includes(flag.replace('--no-', '--')) && flag.startsWith('--no-'))
      return `${flag.replace('--no-', '--')}=false`;
    return switches.includes(flag) && !/^(true|false|yes|no|on|off|0|1)$/i.test(args[index + 1] ?? '')
      ? `${flag}=true`
      : flag;
  });
}

/** `otherKeys` are names in the operator's file that the command reads itself. */
export async function givenSettings(
  flags: Readonly<Record<string, unknown>>,
  cwd: string,
  otherKeys?: readonly string[],
): Promise<GivenSettings> {
  const raw = Object.fromEntries(SETTING_KEYS.map((key) => [publicName(key), flags[key]]));
  const fromFlags = parseLayer(raw, { trusted: true, cite: (name) => `--${name}` });
  if (typeof flags.config !== 'string' || flags.config === '') return { layers: [fromFlags], warnings: [] };
  const text = await readTextFile(resolve(cwd, flags.config), '--config');
  const operatorFile = parseConfigFile(text, { name: flags.config, trusted: true, otherKeys });
  return { layers: [operatorFile.settings, fromFlags], operatorFile, warnings: [...operatorFile.warnings] };
}

export async function localSettings(
  { layers }: GivenSettings,
  repository: Repository,
  commit: string,
): Promise<Settings> {
  return resolveSettings((await repositoryConfig(repository, commit))?.settings ?? {}, ...layers);
}
