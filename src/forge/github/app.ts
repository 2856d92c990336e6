import { createPrivateKey } from 'node:crypto';
import { createAppAuth } from '@octokit/auth-app';
import { Octokit } from '@octokit/rest';
import { messageOf, VibeError } from '../../core/errors.ts';
import type { Environment } from '../../core/settings/environment.ts';
import { forgeConnection } from './addresses.ts';
import { SILENT } from './client.ts';
import { statusOf } from './errors.ts';
import { askForMissedDeliveries } from './redelivery.ts';

const REQUEST_TIMEOUT_MS = 30_000;
/** A token lasts an hour. One that is handed out must outlive a long push. */
const REUSE_MS = 10 * 60_000;

/** One run's tokens. They are kept in memory, and never shared with another run. */
export interface Tokens {
  get(): Promise<string>;
  /** The next one is newly minted. */
  forget(): void;
}

/** A repository, as far as a signed payload may say. Its addresses come from the operator alone. */
export interface RepositoryRef {
  /** `owner/name` */
  readonly repository: string;
  /** Tells a repository from a later one that took its name. */
  readonly id?: number;
  readonly installation?: number;
}

export interface Credentials {
  /** Asks for the deliveries that no attempt got through, and counts them. Only an App can. */
  redeliver?(signal: AbortSignal): Promise<number>;
  tokensFor(source: RepositoryRef): Tokens;
  /** The login that an App writes as. */
  account(): Promise<string | undefined>;
}

/** The App wins where there are both. `undefined` where there is neither. */
export function findCredentials(env: Environment, given: string | undefined): Credentials | undefined {
  const [appId, key] = [env.VIBE_APP_ID?.trim(), env.VIBE_APP_PRIVATE_KEY?.trim()];
  if (appId && key) return appCredentials(appId, privateKeyIn(key), env);
  if (appId || key) throw new VibeError('settings', 'A GitHub App needs both VIBE_APP_ID and VIBE_APP_PRIVATE_KEY.');
  const token = given ?? env.GITHUB_TOKEN?.trim();
  if (!token) return undefined;
  return { tokensFor: () => ({ get: async () => token, forget() {} }), account: async () => undefined };
}

/** Environment files often hold a key on one line, with `\n` written out. */
function privateKeyIn(text: string): string {
  try {
    return createPrivateKey(text.replaceAll('\\n', '\n')).export({ type: 'pkcs8', format: 'pem' }).toString();
  } catch {
    throw new VibeError('settings', "VIBE_APP_PRIVATE_KEY is not a private key. Give the text of the App's .pem file.");
  }
}

function appCredentials(appId: string, privateKey: string, env: Environment): Credentials {
  const log = SILENT;
  const { apiUrl: baseUrl, fetch: send } = forgeConnection(env);
  const timed: typeof fetch = (url, init) => send(url, { ...init, signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS) });
  const auth = { appId, privateKey };
  const request = { fetch: timed, log };
  const app = new Octokit({ authStrategy: createAppAuth, auth, baseUrl, userAgent: 'vibe-runner', log, request });
  let account: string | undefined;
  return {
    redeliver: (signal) => askForMissedDeliveries(app, signal),
    tokensFor: (source) => renewing(() => mint(app, source)),
    async account() {
      const slug = account ? undefined : (await app.rest.apps.getAuthenticated().catch(() => undefined))?.data?.slug;
      return slug ? (account = `${slug}[bot]`) : account;
    },
  };
}

type Minted = { token: string; expires_at: string };

/** The token opens this one repository, whatever else the installation covers. */
async function mint(app: Octokit, { repository, installation }: RepositoryRef): Promise<Minted> {
  const [owner = '', repo = ''] = repository.split('/');
  const from = async (id: number): Promise<Minted> =>
    (await app.rest.apps.createInstallationAccessToken({ installation_id: id, repositories: [repo] })).data;
  const lookUp = async (): Promise<Minted> => from((await app.rest.apps.getRepoInstallation({ owner, repo })).data.id);
  try {
    if (installation === undefined) return await lookUp();
    // The App may have been installed anew since the event.
    return await from(installation).catch((error: unknown) =>
      statusOf(error) === 404 ? lookUp() : Promise.reject(error),
    );
  } catch (error) {
    const cure =
      'Check that the App is installed on it, and that VIBE_APP_ID and VIBE_APP_PRIVATE_KEY belong together.';
    throw new VibeError('forge', `No token could be minted for ${repository} (${messageOf(error)}). ${cure}`);
  }
}

function renewing(mintOne: () => Promise<Minted>): Tokens {
  let current: Promise<string> | undefined;
  let until = 0;
  const renew = async (): Promise<string> => {
    until = Date.now() + REUSE_MS;
    try {
      const { token, expires_at: expiry } = await mintOne();
      until = Math.min(until, Date.parse(expiry) - 60_000 || until);
      return token;
    } catch (error) {
      until = 0;
      throw error;
    }
  };
  return {
    get: () => (current = current && Date.now() < until ? current : renew()),
    forget: () => void (until = 0),
  };
}
