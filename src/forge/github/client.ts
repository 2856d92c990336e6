import { setTimeout as sleep } from 'node:timers/promises';
import { throttling, type ThrottlingOptions } from '@octokit/plugin-throttling';
import { Octokit } from '@octokit/rest';
import { makeRetriable } from 'p-retry';
import { messageOf, VibeError } from '../../core/errors.ts';
import type { SecretMasker } from '../../core/secrets.ts';
import type { Forge } from '../forge.ts';
import { isGitea, withoutEndSlash } from './addresses.ts';
import { headersOf, isRateLimit, isUncertain } from './errors.ts';

const REQUEST_TIMEOUT_MS = 120_000;
const RETRIES = 3;
/** A longer wait is better spent outside the job: the Proposal can be published later. */
const LONGEST_WAIT_SECONDS = 300;
export const SILENT = { debug() {}, info() {}, warn() {}, error() {} };

export interface ForgeOptions {
  readonly apiUrl: string;
  readonly serverUrl: string;
  /** `owner/name` */
  readonly repository: string;
  /** A function is asked before each request, so that it can mint a token. */
  readonly token: string | (() => Promise<string>);
  readonly masker: SecretMasker;
  /** By default Node's own, which knows no proxy. */
  readonly fetch?: typeof fetch;
  readonly signal?: AbortSignal;
  /** The wait before the first retry. It doubles for each one after. */
  readonly backoffMs?: number;
  /** Waits for a rate limit to end. */
  readonly sleep?: (milliseconds: number, signal?: AbortSignal) => Promise<void>;
}

/** One repository's API on GitHub, GitHub Enterprise Server or Gitea. */
export interface Client extends Pick<Forge, 'kind' | 'backOff'> {
  /** Repeats failed reads. It never repeats a failed write, which may have taken effect. */
  readonly octokit: Octokit;
  /** For the few addresses that are not the API's. */
  readonly fetch: typeof fetch;
  readonly serverUrl: string;
  readonly owner: string;
  readonly repo: string;
  readonly token: () => Promise<string>;
  /** By default it repeats after a failure of the server or the connection. */
  readonly retry: <T>(action: () => Promise<T>, transient?: (error: unknown) => boolean) => Promise<T>;
}

export function createClient(options: ForgeOptions): Client {
  const { masker, signal, backoffMs = 250, sleep: wait = (ms) => sleep(ms, undefined, { signal }) } = options;
  if (typeof options.token === 'string') masker.add(options.token);
  const token = async (): Promise<string> => {
    const value = (typeof options.token === 'string' ? options.token : await options.token()).trim();
    masker.add(value);
    return value;
  };
  const retry: Client['retry'] = (action, transient = isUncertain) =>
    makeRetriable(action, {
      retries: RETRIES,
      minTimeout: backoffMs,
      signal,
      shouldRetry: ({ error }) => transient(error),
    })();

  const send = (octokit: Pick<Octokit, 'hook'>): void =>
    octokit.hook.wrap('request', (request, call) => {
      const attempt = async () => {
        // Octokit's inner hooks are bound to this very object, so a copy would not reach them.
        call.headers.authorization = `token ${await token()}`;
        const limits = [AbortSignal.timeout(REQUEST_TIMEOUT_MS), signal ?? []].flat();
        call.request = { ...call.request, log: SILENT, signal: AbortSignal.any(limits) };
        return request(call);
      };
      return (call.method === 'GET' ? retry(attempt) : attempt()).catch(markSecondaryLimit);
    });
  // The plugin's own wait could not be cancelled, so it is set to zero and done here.
  const onLimit = async (seconds: number, _call: unknown, _octokit: unknown, retries: number): Promise<boolean> => {
    if (seconds > LONGEST_WAIT_SECONDS || retries >= RETRIES) return false;
    await wait(seconds * 1000, signal).catch(() => {});
    return true;
  };
  // A run makes few writes. The plugin would put up to three seconds between them, across the whole process.
  const unspaced = { key: () => ({ schedule: () => Promise.resolve() }) } as unknown as ThrottlingOptions['write'];
  // The plugin awaits its handlers, although its types do not say so.
  const handlers: Record<'onRateLimit' | 'onSecondaryRateLimit', (...args: Parameters<typeof onLimit>) => unknown> = {
    onRateLimit: onLimit,
    onSecondaryRateLimit: onLimit,
  };
  const baseUrl = withoutEndSlash(options.apiUrl);
  const octokit = new (Octokit.plugin(send, throttling))({
    baseUrl,
    userAgent: 'vibe-runner',
    request: { fetch: options.fetch },
    log: SILENT,
    throttle: { id: options.repository, write: unspaced, notifications: unspaced, retryAfterBaseValue: 0, ...handlers },
  });
  const backOff = (attempt: number): Promise<void> => sleep(backoffMs * 2 ** (attempt - 1), undefined, { signal });
  const kind = isGitea(baseUrl) ? 'gitea' : 'github';
  const site = { serverUrl: withoutEndSlash(options.serverUrl), fetch: options.fetch ?? fetch };
  return { ...splitRepository(options.repository), ...site, kind, octokit, token, retry, backOff };
}

/** The plugin knows a secondary limit only by GitHub's wording. A proxy or Gitea sends just the status or the header. */
function markSecondaryLimit(error: unknown): never {
  if (
    isRateLimit(error) &&
    headersOf(error)['x-ratelimit-remaining'] !== '0' &&
    !/secondary rate/i.test(messageOf(error))
  )
    Object.assign(error as object, { message: `Secondary rate limit: ${messageOf(error)}` });
  throw error;
}

function splitRepository(repository: string): { owner: string; repo: string } {
  const [, owner, repo] = /^(\w[\w.-]*)\/(?!\.\.?$)([\w.-]+)$/.exec(repository) ?? [];
  if (owner && repo) return { owner, repo };
  throw new VibeError('settings', `${JSON.stringify(repository)} does not name a repository. Write it as OWNER/NAME.`);
}
