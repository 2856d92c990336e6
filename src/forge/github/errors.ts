import { messageOf, VibeError } from '../../core/errors.ts';
import type { Forge } from './client.ts';
import { rateLimitWait, statusOf } from './retries.ts';

export const PERMISSIONS = 'Give the token `contents: write` and `pull-requests: write` on this repository';

/** What the forge said, without its link to the API's manual. */
export function forgeWords(error: unknown): string {
  return messageOf(error)
    .replace(/ - https?:\S+$/, '')
    .replace(/\s+/g, ' ')
    .replace(/\.$/, '')
    .slice(0, 300);
}

/** Gives a failed request its cause and cure. `doing` follows "Could not". */
export function explain(error: unknown, doing: string): unknown {
  const status = statusOf(error);
  if (status === undefined) return error;
  const cause = `Could not ${doing} (${status}: ${forgeWords(error)}).`;
  return new VibeError('forge', `${cause}${cure(error, status)}`, { cause: error });
}

export async function explaining<T>(doing: string, pending: Promise<T>): Promise<T> {
  try {
    return await pending;
  } catch (error) {
    throw explain(error, doing);
  }
}

export function compareUrl({ serverUrl, owner, repo }: Forge, base: string, branch: string): string {
  const encoded = (name: string): string => name.split('/').map(encodeURIComponent).join('/');
  return `${serverUrl}/${owner}/${repo}/compare/${encoded(base)}...${encoded(branch)}?expand=1`;
}

function cure(error: unknown, status: number): string {
  const wait = rateLimitWait(error);
  if (wait !== undefined) return ` The rate limit ends in about ${Math.ceil(wait / 60_000)} min.`;
  if (status === 401) return ' The token is wrong or has expired, so a new one is needed.';
  if (status === 403 && /not permitted to create/i.test(messageOf(error)))
    return ' Turn on "Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General > Workflow permissions.';
  if (status === 403 || status === 404) return ` ${PERMISSIONS}.`;
  return status >= 500 ? ' The server failed or could not be reached.' : '';
}
