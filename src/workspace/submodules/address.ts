const NAME = /^(?!\.+\/)[\w.-]+\/(?!\.+$)[\w.-]+$/;

/**
 * Where to fetch a submodule, if its `url` names a repository on the same forge as `parent`. The answer is built from
 * the parent's address and an `owner/name`, so no URL can choose a host, a port or a protocol.
 */
export function addressOnForge(url: string, parent: string): string | undefined {
  const forge = new URL('../', parent);
  const relative = /^\.\.?\//.test(url);
  const absolute = url.replace(/^([^/:]+):(?!\/\/)\/?/, 'ssh://$1/');
  const target = relative ? URL.parse(url, `${parent}/`) : URL.parse(absolute);
  if (!target || !['https:', 'http:', 'ssh:', 'git:'].includes(target.protocol)) return undefined;
  const isWeb = target.protocol.startsWith('http');
  const isForge = isWeb
    ? target.host === forge.host
    : [forge.hostname, `ssh.${forge.hostname}`].includes(target.hostname.toLowerCase());
  const prefix = isWeb ? forge.pathname : '/';
  if (!isForge || !target.pathname.startsWith(prefix)) return undefined;
  const name = target.pathname.slice(prefix.length).replace(/(\.git)?\/*$/, '');
  return NAME.test(name) ? `${forge.href}${name}.git` : undefined;
}
