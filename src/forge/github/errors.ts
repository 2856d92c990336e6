import { messageOf } from '../../core/errors.ts';
import { networkAdvice } from '../../core/network/advice.ts';
import { ForgeError, PULL_SETTING } from '../forge.ts';

export const PERMISSIONS = 'Give the token `contents: write` and `pull-requests: write` on this repository';

/** The HTTP status of a failed request. Octokit gives 500 where no answer came. */
export function statusOf(error: unknown): number | undefined {
  if (typeof error !== 'object' || error === null || !('status' in error)) return undefined;
  return typeof error.status === 'number' ? error.status : undefined;
}

export function headersOf(error: unknown): Record<string, string | undefined> {
  return (error as { response?: { headers?: Record<string, string> } }).response?.headers ?? {};
}

export function isUncertain(error: unknown): boolean {
  return (statusOf(error) ?? 0) >= 500;
}

export function isRateLimit(error: unknown): boolean {
  const { 'retry-after': after, 'x-ratelimit-remaining': remaining } = headersOf(error);
  const says = after !== undefined || remaining === '0' || /rate limit/i.test(messageOf(error));
  return statusOf(error) === 429 || (statusOf(error) === 403 && says);
}

/** Resolves to `undefined` where the forge has no such thing, or no such route. */
export function unlessNotFound<T>(pending: Promise<T>): Promise<T | undefined> {
  return pending.catch((error: unknown) => {
    if (statusOf(error) === 404 || statusOf(error) === 405) return undefined;
    throw error;
  });
}

/** Gives a failed request its cause and cure. `doing` follows "Could not". `advice` is for a missing permission. */
export function explain(error: unknown, doing: string, advice = PERMISSIONS): unknown {
  const status = statusOf(error);
  if (status === undefined) return error;
  // Without the link to the API's manual.
  const said = messageOf(error)
    .replace(/ - https?:\S+$/, '')
    .replace(/\s+/g, ' ')
    .replace(/\.$/, '')
    .slice(0, 300);
  const failure = status >= 500 ? 'uncertain' : status === 404 ? 'not-found' : 'refused';
  return new ForgeError(failure, `Could not ${doing} (${status}: ${said}).${cure(error, status, advice)}`, {
    cause: error,
  });
}

function cure(error: unknown, status: number, advice: string): string {
  if (isRateLimit(error)) {
    const { 'retry-after': after, 'x-ratelimit-reset': reset } = headersOf(error);
    const seconds = Number(after) || Number(reset) - Date.now() / 1000;
    return ` The rate limit ends in about ${Math.max(1, Math.ceil(seconds / 60) || 1)} min.`;
  }
  if (status === 401) return ' The token is wrong or has expired, so a new one is needed.';
  if (status === 403 && /not permitted to create/i.test(messageOf(error))) return ` Turn on ${PULL_SETTING}.`;
  if (status === 403 || status === 404) return ` ${advice}.`;
  if (status < 500 && status !== 407) return '';
  return ` ${networkAdvice(withCauses(error), 'node') ?? 'The server failed or could not be reached.'}`;
}

/** `fetch` keeps what went wrong in the error's cause, or in the cause of that. */
function withCauses(error: unknown, depth = 4): string {
  const { cause } = (error ?? {}) as { cause?: unknown };
  return cause && depth > 0 ? `${messageOf(error)} ${withCauses(cause, depth - 1)}` : messageOf(error);
}
