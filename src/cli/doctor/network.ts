import { existsSync } from 'node:fs';
import { isLoopback, PROXY_KINDS, proxyNamed, proxyVariable } from '../../core/network/proxy.ts';
import type { Environment } from '../../core/settings/environment.ts';
import { certificateVariables } from '../../sandbox/setup-network.ts';
import { type Finding, ok, warning } from './finding.ts';

/** The proxies and certificate authorities that a run would use. Nothing where there are none. */
export function lookAtNetwork(env: Environment): Finding[] {
  const proxies = PROXY_KINDS.filter((kind) => proxyVariable(env, kind)).map((kind) => {
    const [name, proxy] = [`${kind}_proxy`, proxyNamed(env, kind)];
    if (!proxy) return warning(`${name} is not an address, so it is not used. Write it as http://HOST:PORT.`);
    const is = `${name} is ${proxy.protocol}//${proxy.host}`;
    if (!/^https?:$/.test(proxy.protocol))
      return warning(`${is}. Only git and setup can use it. Name an HTTP proxy for the forge's API and the model.`);
    return isLoopback(proxy) ? warning(`${is}, which setup's container cannot reach and does not get.`) : ok(`${is}.`);
  });
  const files = Object.entries(certificateVariables(env));
  const missing = files.filter(([, file]) => !existsSync(file));
  return [
    ...proxies,
    ...missing.map(([name, file]) => warning(`${name} names ${file}, which does not exist. Correct the path.`)),
    ...(files.length > missing.length ? [ok("Setup gets this machine's certificate authorities.")] : []),
  ];
}
