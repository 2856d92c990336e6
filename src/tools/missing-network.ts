import type { CommandResult } from '../core/runner.ts';

/** What resolvers, and package managers in offline mode, say when they cannot reach a server. */
const SYMPTOM =
  /EAI_AGAIN|ENETUNREACH|getaddrinfo ENOTFOUND|ENOTCACHED|NO_OFFLINE_|network is unreachable|(?:could not|couldn't|unable to|failed to) resolve host|temporary failure (?:in name resolution|resolving)|name or service not known|UnknownHostException|dial (?:tcp|udp):? lookup|dns error|disabled by GOPROXY=off|in offline mode|--offline was specified|network (?:was|connectivity is|access) disabled/i;

const FETCHING =
  /\b(?:(?:npm|pnpm|yarn|bun|pip3?|pipx|uv|poetry|cargo|gem|bundle|composer|apt|apt-get|apk|conda)(?: +-[\w=-]{1,40}){0,4} +(?:install|i|ci|add|update|upgrade|sync|lock|fetch|download|dlx)|go +(?:get|install|mod +(?:download|tidy))|git +(?:clone|fetch|pull|push))(?![\w-])/;

export const NO_NETWORK =
  'Commands have no network here, so nothing can be installed or fetched, and a retry will fail too. Work with what is installed. If the task needs another package, say so in your summary: a maintainer can add it to the `setup` step.';

export const USE_INSTALL_PACKAGE =
  'Commands have no network here, so a retry will fail too. To add a package or change its version, call install_package.';

/** Whether a command failed because it had no network. Only in an isolated sandbox is a failed install proof enough. */
export function neededNetwork(command: string, { output, exitCode }: CommandResult, isIsolated: boolean): boolean {
  const [failed, fetches, showsSymptom] = [exitCode !== 0, FETCHING.test(command), SYMPTOM.test(output)];
  // After `| tail`, a failed install ends with 0.
  return showsSymptom ? failed || fetches : failed && fetches && isIsolated;
}
