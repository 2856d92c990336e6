import { VibeError } from '../../core/errors.ts';
import { fetchFor } from '../../core/network/fetch.ts';
import type { Environment } from '../../core/settings/environment.ts';

/** The addresses come from the standard variables and never from a payload, which could send the token elsewhere. */
export function forgeAddresses(env: Environment): { apiUrl: string; serverUrl: string } {
  const api = addressIn(env, 'GITHUB_API_URL');
  const server = addressIn(env, 'GITHUB_SERVER_URL');
  // With only one of the two set, the other must not fall back to github.com: the token belongs to another host.
  const serverUrl = server ?? (api ? serverOf(api) : 'https://github.com');
  const apiUrl = api ?? (isHosted(serverUrl) ? `https://api.${new URL(serverUrl).host}` : `${serverUrl}/api/v3`);
  return { apiUrl, serverUrl };
}

/** The addresses, and the way to them. */
export function forgeConnection(env: Environment): { apiUrl: string; serverUrl: string; fetch: typeof fetch } {
  return { ...forgeAddresses(env), fetch: fetchFor(env) };
}

/** GitHub runs github.com and ghe.com itself. Their API has a host of its own. */
export function isHosted(serverUrl: string): boolean {
  return /^(github\.com|[\w-]+\.ghe\.com)$/.test(new URL(serverUrl).host);
}

export function isGitea(apiUrl: string): boolean {
  return apiUrl.endsWith('/api/v1');
}

function serverOf(api: string): string {
  return /\/api\/v\d+$/.test(api) ? api.replace(/\/api\/v\d+$/, '') : api.replace('://api.', '://');
}

function addressIn(env: Environment, name: string): string | undefined {
  const value = env[name]?.trim();
  if (!value) return undefined;
  if (URL.canParse(value)) return withoutEndSlash(value);
  throw new VibeError('settings', `${name} is not an address. Give a whole one, such as https://github.example.com.`);
}

export function withoutEndSlash(address: string): string {
  return address.replace(/\/+$/, '');
}
