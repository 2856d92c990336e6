import { setTimeout as sleep } from 'node:timers/promises';
import { Octokit } from '@octokit/rest';
import { VibeError } from '../../core/errors.ts';
import type { Remote } from '../../core/remote.ts';
import type { SecretMasker } from '../../core/secrets.ts';
import type { Environment } from '../../core/settings/environment.ts';
import { waitBeforeRetry } from './retries.ts';

export { statusOf } from './retries.ts';

const REQUEST_TIMEOUT_MS = 120_000;

/** One repository on GitHub, GitHub Enterprise Server or Gitea. */
export interface Forge {
  /** Waits out rate limits and repeats failed reads. A failed write is never repeated, for it may have taken effect. */
  readonly octokit: Octokit;
  readonly owner: string;
  readonly repo: string;
  readonly serverUrl: string;
  readonly remote: Remote;
  /** Waits between two attempts. */
  readonly pause: (milliseconds: number) => Promise<void>;
  /** The same forge, whose requests and waits end when `signal` aborts. */
  until(signal: AbortSignal | undefined): Forge;
}

export interface ForgeOptions {
  readonly apiUrl: string;
  readonly serverUrl: string;
  /** `owner/name` */
  readonly repository: string;
  /** A function is asked before each request, so that it can mint a token. */
  readonly token: string | (() => Promise<string>);
  readonly masker: SecretMasker;
  readonly signal?: AbortSignal;
  readonly sleep?: (milliseconds: number, signal?: AbortSignal) => Promise<void>;
}

export function createForge(options: ForgeOptions): Forge {
  const { masker, signal, sleep: wait = (ms, until) => sleep(ms, undefined, { signal: until }) } = options;
  const { owner, repo } = splitRepository(options.repository);
  const serverUrl = withoutEndSlash(options.serverUrl);
  if (typeof options.token === 'string') masker.add(options.token);
  const token = async (): Promise<string> => {
    const value = (typeof options.token === 'string' ? options.token : await options.token()).trim();
    masker.add(value);
    return value;
  };

  const silent = { debug() {}, info() {}, warn() {}, error() {} };
  const octokit = new Octokit({ baseUrl: withoutEndSlash(options.apiUrl), userAgent: 'vibe-runner', log: silent });
  octokit.hook.wrap('request', async (request, call) => {
    const own = call.request.signal as AbortSignal | undefined;
    const cancel = AbortSignal.any([signal, own].filter((each) => each !== undefined));
    for (let attempt = 1; ; attempt++) {
      // Octokit's inner hooks are bound to this very object, so a copy would not reach them.
      call.headers.authorization = `token ${await token()}`;
      const limit = AbortSignal.any([cancel, AbortSignal.timeout(REQUEST_TIMEOUT_MS)]);
      call.request = { ...call.request, log: silent, signal: limit };
      try {
        return await request(call);
      } catch (error) {
        const delay = cancel.aborted ? undefined : waitBeforeRetry(error, call.method, attempt);
        if (delay === undefined) throw error;
        await wait(delay, cancel);
      }
    }
  });

  return {
    octokit,
    owner,
    repo,
    serverUrl,
    remote: { url: `${serverUrl}/${owner}/${repo}.git`, token },
    pause: (milliseconds) => wait(milliseconds, signal),
    until: (next) => createForge({ ...options, signal: next }),
  };
}

export function isGitea({ octokit }: Forge): boolean {
  return octokit.request.endpoint.DEFAULTS.baseUrl.endsWith('/api/v1');
}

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

function splitRepository(repository: string): { owner: string; repo: string } {
  const [, owner, repo] = /^(\w[\w.-]*)\/(?!\.\.?$)([\w.-]+)$/.exec(repository) ?? [];
  if (owner && repo) return { owner, repo };
  throw new VibeError('settings', `${JSON.stringify(repository)} does not name a repository. Write it as OWNER/NAME.`);
}

function withoutEndSlash(address: string): string {
  return address.replace(/\/+$/, '');
}
