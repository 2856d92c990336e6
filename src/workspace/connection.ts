// How the machine's own git reaches a server. Host git reads no user's or system's configuration, so these keys are copied.
import { devNull } from 'node:os';
import { runProgramFast } from '../core/process.ts';
import type { Environment } from '../core/settings/environment.ts';

/** The git commands that we run against a server. */
export const NETWORK_COMMANDS = ['fetch', 'push', 'ls-remote'];

export const CONNECTION_VARIABLES =
  /^((HTTPS?|ALL|NO)_PROXY|GIT_(PROXY_)?SSL_\w+|GIT_HTTP_PROXY_AUTHMETHOD|SSL_CERT_(FILE|DIR)|CURL_CA_BUNDLE|KRB5\w+)$/i;

/** None of them starts a program, adds a header, or changes the address that the token goes to. */
const KEYS = String.raw`^http\.(.+\.)?(proxy[a-z]*|ssl[a-z]*|schannel[a-z]*|pinnedpubkey|version|postbuffer)$`;
const FINDS_CONFIGURATION = /^(PATH|HOME|USERPROFILE|SYSTEMROOT|XDG_CONFIG_HOME|GIT_CONFIG_\w+)$/i;

export async function connectionConfig(env: Environment, cwd: string): Promise<[key: string, value: string][]> {
  const own = Object.fromEntries(Object.entries(env).filter(([name]) => FINDS_CONFIGURATION.test(name)));
  // With no git directory, no repository has a say.
  const options = { cwd, env: { ...own, GIT_DIR: devNull } };
  const { stdout } = await runProgramFast('git', ['config', '-z', '--get-regexp', KEYS], options);
  // A key with no value is true.
  return Array.from(stdout.toString().matchAll(/([^\n\0]+)(?:\n([^\0]*))?\0/g), ([, key = '', value = 'true']) => [
    key,
    value,
  ]);
}
