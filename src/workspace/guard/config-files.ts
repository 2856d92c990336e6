import { readFile, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { unlessMissing, VibeError } from '../../core/errors.ts';
import { type Git, records } from '../git.ts';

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
  const keys = await listConfig(git, await readFile(file));
  found.set(file, keys);
  const included = [...keys].filter(([key]) => /^include(if\..+)?\.path$/.test(key)).flatMap(([, paths]) => paths);
  for (const path of included) {
    await readConfigFiles(git, resolve(dirname(file), path.replace(/^~(?=\/)/, homedir())), found);
  }
  return found;
}
