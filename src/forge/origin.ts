export interface Origin {
  readonly host: string;
  /** `owner/name` */
  readonly repository: string;
}

/** What the address of a git remote names, or `undefined` for a local path. */
export function parseOrigin(remoteUrl: string): Origin | undefined {
  const address = remoteUrl.trim().replace(/^([^/:]+):(?!\/\/)/, 'ssh://$1/');
  if (!URL.canParse(address)) return undefined;
  const { hostname, pathname } = new URL(address);
  const repository = /([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(pathname)?.[1];
  return hostname && repository ? { host: hostname.toLowerCase().replace(/^ssh\./, ''), repository } : undefined;
}

export function isOnServer({ host }: Origin, serverUrl: string): boolean {
  return host === new URL(serverUrl).hostname.replace(/^ssh\./, '');
}
