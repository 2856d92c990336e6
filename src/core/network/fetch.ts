import type { Environment } from '../settings/environment.ts';
import { PROXY_KINDS, proxyFor, proxyVariable } from './proxy.ts';

/**
 * A `fetch` that uses the proxies which `env` names. Node's own ignores them, unless it is Node 24 and was started
 * with a switch. Certificate authorities need nothing from us: Node reads NODE_EXTRA_CA_CERTS as it starts.
 */
export function fetchFor(env: Environment): typeof fetch {
  if (!PROXY_KINDS.some((kind) => proxyVariable(env, kind))) return (input, init) => fetch(input, init);
  let loaded: Promise<typeof fetch> | undefined;
  return async (input, init) => (await (loaded ??= proxiedFetch(env)))(input, init);
}

async function proxiedFetch(env: Environment): Promise<typeof fetch> {
  const undici = await import('undici');
  // The choice is made for each origin, since a redirect may lead to a host that `no_proxy` treats otherwise.
  const dispatcher = new undici.Agent({
    factory(origin, options) {
      const proxy = proxyFor(new URL(origin), env);
      if (!proxy) return new undici.Pool(origin, options);
      // Many proxies open a tunnel only to port 443, so plain HTTP is handed over as a request.
      return new undici.ProxyAgent({ uri: proxy.href, proxyTunnel: false });
    },
  });
  // This is the library behind Node's `fetch`. Only its types are a copy of their own.
  const send = undici.fetch as (input: unknown, init: unknown) => Promise<unknown>;
  return (input, init) => send(input, { ...init, dispatcher }) as Promise<Response>;
}
