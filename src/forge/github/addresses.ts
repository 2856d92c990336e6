import { VibeError } from '../../core/errors.ts';
import type { Environment } from '../../core/settings/environment.ts';

/** The addresses come from the standard variables and never from a payload, which could send the token elsewhere. */
export function forgeAddresses(env: Environment): { apiUrl: string; serverUrl: string } {
  const api = addressIn(env, 'GITHUB_API_URL');
  const server = addressIn(env, 'GITHUB_SERVER_URL');
  // With only one of the two set, the other must not fall back to github.com: the token belongs to another host.
  const serverUrl = server ?? api?.replace(/\/api\/v\d+$/, '').replace('://api.', '://') ?? 'https://github.com';
  const apiUrl = api ?? (serverUrl === 'https://github.com' ? 'https://api.github.com' : `${serverUrl}/api/v3`);
  return { apiUrl, serverUrl };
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
