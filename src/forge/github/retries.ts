import { messageOf } from '../../core/errors.ts';

const ATTEMPTS = 4;

/** A longer wait is better spent outside the job: the Proposal can be published later. */
const LONGEST_WAIT_MS = 5 * 60_000;

/** The HTTP status of a failed request. Octokit gives 500 where no answer came. */
export function statusOf(error: unknown): number | undefined {
  if (typeof error !== 'object' || error === null || !('status' in error)) return undefined;
  return typeof error.status === 'number' ? error.status : undefined;
}

/** Whether the request may or may not have taken effect. */
export function isUncertain(error: unknown): boolean {
  return (statusOf(error) ?? 0) >= 500;
}

/** Resolves to `undefined` where the forge answers 404. */
export async function unlessNotFound<T>(pending: Promise<T>): Promise<T | undefined> {
  try {
    return await pending;
  } catch (error) {
    if (statusOf(error) === 404) return undefined;
    throw error;
  }
}

/** Milliseconds until a rate limit ends, or `undefined` when the failure is no rate limit. */
export function rateLimitWait(error: unknown): number | undefined {
  const status = statusOf(error);
  if (status !== 403 && status !== 429) return undefined;
  const headers = (error as { response?: { headers?: Record<string, string> } }).response?.headers ?? {};
  const after = headers['retry-after'];
  if (after) return /^\d+$/.test(after) ? Number(after) * 1000 : until(Date.parse(after));
  if (headers['x-ratelimit-remaining'] === '0') return until(Number(headers['x-ratelimit-reset']) * 1000);
  return status === 429 || /rate limit/i.test(messageOf(error)) ? 60_000 : undefined;
}

/** How long to wait before the same request is sent again, or `undefined` when it must not be. */
export function waitBeforeRetry(error: unknown, method: string, attempt: number): number | undefined {
  if (attempt >= ATTEMPTS) return undefined;
  const limited = rateLimitWait(error);
  if (limited !== undefined) return limited <= LONGEST_WAIT_MS ? limited : undefined;
  return method === 'GET' && isUncertain(error) ? backoff(attempt) : undefined;
}

export function backoff(attempt: number): number {
  return 250 * 2 ** (attempt - 1);
}

function until(time: number): number {
  return Number.isNaN(time) ? 60_000 : Math.max(0, time - Date.now()) + 1000;
}

/** Repeats a write that does no harm when it takes effect twice. */
export async function repeating<T>(
  pause: (milliseconds: number) => Promise<void>,
  write: () => Promise<T>,
  worthRepeating: (error: unknown) => boolean = isUncertain,
): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await write();
    } catch (error) {
      if (attempt >= ATTEMPTS - 1 || !worthRepeating(error)) throw error;
      await pause(backoff(attempt));
    }
  }
}
