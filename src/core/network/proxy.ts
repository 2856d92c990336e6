// Which proxy serves an address, from the variables that git, curl and the Actions runner read.
import { BlockList, isIP } from 'node:net';
import { unescape } from 'node:querystring';

type Variables = Readonly<Record<string, string | undefined>>;

export const PROXY_KINDS = ['http', 'https', 'all'] as const;
type Kind = (typeof PROXY_KINDS)[number];

/** The lower-case spelling wins, as it does for curl. */
export function proxyVariable(env: Variables, kind: Kind | 'no'): string | undefined {
  return env[`${kind}_proxy`]?.trim() || env[`${kind.toUpperCase()}_PROXY`]?.trim() || undefined;
}

/** People often leave out the scheme. `undefined` where the variable is unset, or holds no address. */
export function proxyNamed(env: Variables, kind: Kind): URL | undefined {
  const value = proxyVariable(env, kind);
  const address = value?.includes('://') ? value : `http://${value ?? ''}`;
  return URL.canParse(address) ? new URL(address) : undefined;
}

/** `undefined` for a direct connection. Node cannot speak to a SOCKS proxy, so that counts as none. */
export function proxyFor(target: URL, env: Variables): URL | undefined {
  if (isLoopback(target) || isExempt(target, proxyVariable(env, 'no') ?? '')) return undefined;
  const proxy = proxyNamed(env, target.protocol === 'https:' ? 'https' : 'http') ?? proxyNamed(env, 'all');
  return proxy && /^https?:$/.test(proxy.protocol) ? proxy : undefined;
}

/**
 * Each password, and each login with its host, by which even a plain password is found. Both spellings of a variable
 * count, and so does a value that is no valid address, since git gets them all and may repeat one in an error.
 */
export function proxyPasswords(env: Variables): string[] {
  const values = PROXY_KINDS.flatMap((kind) => [
    env[`${kind}_proxy`],
    env[`${kind.toUpperCase()}_PROXY`],
    // Setup gets this form, in which more characters may be escaped.
    proxyNamed(env, kind)?.href,
  ]);
  const found = values.flatMap((value = '') => {
    const [, login, password = ''] = /^(?:\w+:\/\/)?([^:]*(?::(.*))?@[^:/]+)/.exec(value.trim()) ?? [];
    return login ? [unescape(password), login] : [];
  });
  return [...new Set(found)].filter(Boolean);
}

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/i.test(hostname);
}

/** An entry is `*`, a domain with its subdomains, an address or a range of addresses. A port may follow a name. */
function isExempt(target: URL, list: string): boolean {
  const host = target.hostname.replace(/^\[|\]$|\.$/g, '');
  const port = target.port || (target.protocol === 'https:' ? '443' : '80');
  return list
    .toLowerCase()
    .split(/[\s,]+/)
    .some((entry) => {
      if (entry === '*') return true;
      if (entry.includes('/')) return isInRange(host, entry);
      const [, written = entry, onlyPort = port] = /^(\[.+\]|[^:]+):(\d+)$/.exec(entry) ?? [];
      const name = written.replace(/^\*?\.|^\[|\]$|\.$/g, '');
      return name !== '' && onlyPort === port && (host === name || (!isIP(host) && host.endsWith(`.${name}`)));
    });
}

function isInRange(host: string, range: string): boolean {
  const [network = '', prefix = ''] = range.split('/');
  const version = isIP(network);
  if (version === 0 || version !== isIP(host) || !/^\d+$/.test(prefix)) return false;
  if (Number(prefix) > (version === 4 ? 32 : 128)) return false;
  const [list, family] = [new BlockList(), version === 4 ? 'ipv4' : 'ipv6'] as const;
  list.addSubnet(network, Number(prefix), family);
  return list.check(host, family);
}
