// Whose token this is, and whether it may push.
import * as z from 'zod';
import { JOB_ACCOUNT } from '../events.ts';
import type { Identity } from '../forge.ts';
import type { Client } from './client.ts';

const PROBE_MS = 30_000;

const account = z.object({ login: z.string().regex(/^[\w.-]+(\[bot\])?$/), id: z.number().int() });
const viewer = z.object({ viewer: z.object({ login: z.string() }) });

export async function identity(client: Client, known?: string): Promise<Identity | undefined> {
  const { octokit, kind, serverUrl } = client;
  const read = async (asking: Promise<{ data: unknown }>) =>
    account.safeParse((await asking.catch(() => undefined))?.data).data;
  const person = await read(octokit.rest.users.getAuthenticated());
  const login = person ? undefined : (known ?? (await installationLogin(client)));
  const found = login ? await read(octokit.rest.users.getByUsername({ username: login })) : person;
  if (!found) return undefined;
  const { hostname } = new URL(serverUrl);
  // With the id in it, the address stays the account's when its name passes to somebody else.
  const email =
    kind === 'gitea' ? `${found.login}@noreply.${hostname}` : `${found.id}+${found.login}@users.noreply.${hostname}`;
  return { login: found.login, email, kind: person ? 'person' : found.login === JOB_ACCOUNT ? 'job' : 'app' };
}

/** Only GraphQL tells an App's token, or a job's, who it is. */
async function installationLogin({ octokit, token }: Client): Promise<string | undefined> {
  if (!(await token()).startsWith('ghs_')) return undefined;
  const answer: unknown = await octokit.graphql('query { viewer { login } }').catch(() => undefined);
  return viewer.safeParse(answer).data?.viewer.login.replace(/(\[bot\])?$/, '[bot]');
}

/** Asks git's first question of a push, which changes nothing. The API does not tell an App's token what it may do. */
export async function mayPush({ serverUrl, owner, repo, token, fetch }: Client, signal?: AbortSignal) {
  const response = await fetch(`${serverUrl}/${owner}/${repo}.git/info/refs?service=git-receive-pack`, {
    headers: { authorization: `Basic ${Buffer.from(`x-access-token:${await token()}`).toString('base64')}` },
    signal: AbortSignal.any([AbortSignal.timeout(PROBE_MS), signal ?? []].flat()),
  }).catch(() => undefined);
  await response?.body?.cancel();
  return response?.status === 403 ? false : response?.ok || undefined;
}
