// What setup gets of the host's network settings, so that it reaches a registry. No other sandbox gets any of them.
import { chmod, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { rootCertificates } from 'node:tls';
import { type Emit, warning } from '../core/events.ts';
import { isLoopback, PROXY_KINDS, proxyNamed, proxyVariable } from '../core/network/proxy.ts';
import type { SandboxSpec } from '../core/runner.ts';
import { type Environment, variable } from '../core/settings/environment.ts';
import type { Mount } from './container/mounts.ts';

/** Each names a file of certificate authorities, to OpenSSL or to one tool. */
const CERTIFICATE_VARIABLES = [
  'SSL_CERT_FILE',
  'NODE_EXTRA_CA_CERTS',
  'GIT_SSL_CAINFO',
  'CURL_CA_BUNDLE',
  'REQUESTS_CA_BUNDLE',
  'PIP_CERT',
  'CARGO_HTTP_CAINFO',
];
/** Debian's and Red Hat's. */
const SYSTEM_STORES = ['/etc/ssl/certs/ca-certificates.crt', '/etc/pki/tls/certs/ca-bundle.crt'];
const IN_CONTAINER = '/vibe/certificates.pem';

export function isSetupWithNetwork({ purpose, network }: SandboxSpec): boolean {
  return purpose === 'setup' && network !== 'none';
}

/** In both spellings, since tools disagree. `given` are the operator's variables: a proxy among them replaces the host's. */
export function proxyVariables(env: Environment, given: Environment): Record<string, string> {
  if (PROXY_KINDS.some((kind) => `${kind}_proxy` in given || `${kind.toUpperCase()}_PROXY` in given)) return {};
  const found = PROXY_KINDS.flatMap((kind) => {
    const proxy = proxyNamed(env, kind);
    return proxy ? [[`${kind}_proxy`, proxy.href.replace(/\/$/, '')] as const] : [];
  });
  const exempt = proxyVariable(given, 'no') ?? proxyVariable(env, 'no');
  return Object.fromEntries(
    [...found, ...(exempt && found.length > 0 ? [['no_proxy', exempt] as const] : [])].flatMap(([name, value]) => [
      [name, value],
      [name.toUpperCase(), value],
    ]),
  );
}

/** The host's loopback address is another one inside a container, so a proxy there is left out. */
export function proxiesForContainer(env: Environment, given: Environment, emit: Emit): Record<string, string> {
  const variables = proxyVariables(env, given);
  if (!PROXY_KINDS.flatMap((kind) => proxyNamed(variables, kind) ?? []).some(isLoopback)) return variables;
  const cure = 'If setup needs one, put https_proxy in setup-secrets, with an address that a container can reach.';
  emit(warning(`The proxy is on this machine's loopback address, so setup's container does not get it. ${cure}`));
  return {};
}

export function certificateVariables(env: Environment): Record<string, string> {
  return Object.fromEntries(CERTIFICATE_VARIABLES.flatMap((name) => (env[name] ? [[name, env[name]]] : [])));
}

/** One file with all that the host trusts, where it trusts more than the usual. Most tools take it in place of their own. */
export async function certificatesForContainer(
  env: Environment,
  scratch: string,
): Promise<{ variables: Record<string, string>; mounts: Mount[] }> {
  const named = Object.values(certificateVariables(env));
  const usesSystem = variable(env, 'NODE_USE_SYSTEM_CA') || /--use-(system|openssl)-ca/.test(env.NODE_OPTIONS ?? '');
  if (named.length === 0 && !usesSystem) return { variables: {}, mounts: [] };
  const files = [...new Set([...named, ...SYSTEM_STORES])];
  const texts = await Promise.all(files.map((file) => readFile(file, 'utf8').catch(() => '')));
  // Such a file may also hold a private key.
  const certificates = [...texts, ...rootCertificates].flatMap(
    (text) => text.replaceAll('\r', '').match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g) ?? [],
  );
  const source = join(scratch, 'certificates.pem');
  await writeFile(source, `${[...new Set(certificates)].join('\n')}\n`);
  await chmod(source, 0o644);
  return {
    variables: Object.fromEntries(CERTIFICATE_VARIABLES.map((name) => [name, IN_CONTAINER])),
    mounts: [{ source, target: IN_CONTAINER, writable: false, own: true }],
  };
}
