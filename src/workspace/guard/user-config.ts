// Host git reads none of the user's configuration, but the user's own git does. So it is parsed, and never obeyed.
import { join } from 'node:path';
import type { Environment } from '../../core/settings/environment.ts';
import type { Git } from '../git.ts';
import { type ConfigKeys, readConfigFiles } from './config-files.ts';

export function userConfigFiles(env: Environment): string[] {
  const system = env.GIT_CONFIG_NOSYSTEM ? [] : [env.GIT_CONFIG_SYSTEM || '/etc/gitconfig'];
  if (env.GIT_CONFIG_GLOBAL) return [...system, env.GIT_CONFIG_GLOBAL];
  return [...system, ...inConfigHome(env, 'config'), ...(env.HOME ? [join(env.HOME, '.gitconfig')] : [])];
}

/** Those that git reads without being told to. */
export function userAttributeFiles(env: Environment): string[] {
  return [...(env.GIT_ATTR_NOSYSTEM ? [] : ['/etc/gitattributes']), ...inConfigHome(env, 'attributes')];
}

/** The system's and the user's configuration, with all that they include. One that cannot be read says nothing. */
export async function userConfig(parser: Git): Promise<ConfigKeys[]> {
  const read = userConfigFiles(parser.place.env).map((file) =>
    readConfigFiles(parser, file).then(
      (files) => [...files.values()],
      () => [],
    ),
  );
  return (await Promise.all(read)).flat();
}

/** Every value of `key`, not only the last: which one counts can depend on the branch or the worktree. */
export function pathsNamedBy(parser: Git, configs: readonly ConfigKeys[], key: string): Promise<string[]> {
  const values = new Set(configs.flatMap((keys) => keys.get(key) ?? []).filter((value) => value !== ''));
  return Promise.all([...values].map((value) => expandPath(parser, value)));
}

/** Expands `~`, `~user` and `%(prefix)` as git does. */
export async function expandPath(parser: Git, value: string): Promise<string> {
  if (!/^(~|%\(prefix\))/.test(value)) return value;
  const args = ['config', '--type=path', '-z', '--get', 'vibe.path'];
  const { status, stdout } = await parser.attempt(args, { config: [['vibe.path', value]] });
  return status === 0 ? stdout.toString().slice(0, -1) : value;
}

function inConfigHome(env: Environment, name: string): string[] {
  const home = env.XDG_CONFIG_HOME || (env.HOME && join(env.HOME, '.config'));
  return home ? [join(home, 'git', name)] : [];
}
