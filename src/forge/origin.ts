/** The `owner/name` that a git remote names on this server. `null` for another server, `undefined` for a local path. */
export function repositoryOfRemote(remoteUrl: string, serverUrl: string): string | null | undefined {
  const address = remoteUrl.trim().replace(/^([^/:]+):(?!\/\/)/, 'ssh://$1/');
  if (!URL.canParse(address)) return undefined;
  const hostOf = (url: string): string => new URL(url).hostname.toLowerCase().replace(/^ssh\./, '');
  const repository = /([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(new URL(address).pathname)?.[1];
  if (!hostOf(address) || !repository) return undefined;
  return hostOf(address) === hostOf(serverUrl) ? repository : null;
}
