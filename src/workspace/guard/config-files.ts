import { readFile, stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { unlessMissing, VibeError } from '../../core/errors.ts';
import { type Git, records } from '../git.ts';

export const INCLUDE = /^include(if\..+)?\.path$/;

export type ConfigKeys = Map<string, string[]>;

/** Parses configuration text. `git` only lends its parser: the text is not obeyed, and its includes are not followed. */
export async function listConfig(git: Git, text: string | Uint8Array): Promise<ConfigKeys> {
  const keys: ConfigKeys = new Map();
  for (const record of records(
    await git.run(['config', '--file', '-', '--no-includes', '--list', '-z'], { input: text }),
  )) {
    const [key = '', ...value] = record.split('\n');
    keys.set(key, [...(keys.get(key) ?? []), value.length === 0 ? 'true' : value.join('\n')]);
  }
  return keys;
}

/**
 * A configuration file and all that it includes, by path. An `includeIf` counts whether or not its condition holds
 * today, because it may hold for the next command.
 */
export async function readConfigFiles(
  git: Git,
  file: string,
  found = new Map<string, ConfigKeys>(),
): Promise<Map<string, ConfigKeys>> {
  const stats = found.has(file) ? undefined : await unlessMissing(stat(file));
  if (!stats || stats.isCharacterDevice()) return found;
  if (!stats.isFile()) throw new VibeError('git', `${file} is not a regular file`);
  const text = await readFile(file);
  const keys = await listConfig(git, text);
  found.set(file, keys);
  if (![...keys.keys()].some((key) => INCLUDE.test(key))) return found;
  // Git expands `~`, `~user` and `%(prefix)` here exactly as it does when it follows the include.
  const args = ['config', '--file', '-', '--no-includes', '--type=path', '-z', '--get-regexp', INCLUDE.source];
  for (const record of records(await git.run(args, { input: text }))) {
    await readConfigFiles(git, resolve(dirname(file), record.slice(record.indexOf('\n') + 1)), found);
  }
  return found;
}
