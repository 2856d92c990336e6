import { access } from 'node:fs/promises';
import { join } from 'node:path';
import { makeRetriable } from 'p-retry';
import { unlessMissing } from '../core/errors.ts';
import type { Remote } from '../core/remote.ts';
import type { ConfigEntry, Git, GitOptions } from './git.ts';
import { adoptObjectFormat, type Repository, resolveCommit } from './repository.ts';

/** The configuration that authenticates one git command. */
export async function credentialsFor(remote: Remote): Promise<ConfigEntry[]> {
  const token = await remote.token();
  if (token === '') return [];
  const { origin } = new URL(remote.url);
  const header = `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
  // Git prefers the closest match, so the whole address outranks what is stored. A promisor may spell it differently.
  const keys = [`http.${origin}/.extraheader`, `http.${remote.url}.extraheader`];
  return [
    // The empty value drops a header that actions/checkout stored; with two, the server refuses both.
    ...keys.flatMap((key): ConfigEntry[] => [
      [key, ''],
      [key, header],
    ]),
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', '120'],
  ];
}

/** A server's or a connection's fault that may pass. Git has no code for it. */
const TRANSIENT =
  /(error:|HTTP|response|code) (5\d\d|408|429)\b|early EOF|RPC failed; curl|Empty reply|Connection (reset|refused)|(Recv|Send) failure|Failed to connect|Could not resolve|non-properly terminated|hung up unexpectedly|unexpected disconnect/i;

/** Runs a git command that only reads from `remote`, and repeats it after a failure that may pass. */
export function readRemote(
  git: Git,
  remote: Remote | undefined,
  args: readonly string[],
  { config = [], ...options }: GitOptions = {},
): Promise<string> {
  const attempt = async (): Promise<string> =>
    git.run(args, { ...options, config: [...config, ...(remote ? await credentialsFor(remote) : [])] });
  return makeRetriable(attempt, {
    retries: 3,
    minTimeout: 250,
    signal: options.signal,
    shouldRetry: ({ error }) => TRANSIENT.test(error.message),
  })();
}

export interface FetchOptions {
  /** Fetch no history. A shallow repository always does that; pass it for a new, empty one, never for a full clone. */
  readonly shallow?: boolean;
  /** How much history such a fetch takes. By default, only the commits themselves. */
  readonly depth?: number;
  readonly signal?: AbortSignal;
}

/** Makes sure that the repository has these commits and their files. It moves no ref. */
export async function fetchCommits(
  repository: Repository,
  remote: Remote,
  commits: readonly string[],
  { shallow, depth: most = 1, signal }: FetchOptions = {},
): Promise<void> {
  const wanted = [...new Set(commits)];
  const present = await Promise.all(wanted.map((commit) => resolveCommit(repository, commit)));
  const missing = wanted.filter((_, index) => most > 1 || present[index] === undefined);
  if (missing.length > 0) {
    const depth = shallow || (await isShallow(repository)) ? [`--depth=${most}`] : [];
    const args = ['fetch', '--quiet', '--no-tags', '--no-write-fetch-head', ...depth, '--', remote.url, ...missing];
    await adoptObjectFormat(repository.git, missing[0] ?? '');
    await readRemote(repository.git, remote, args, { signal });
  }
  await completePartialClone(repository, wanted, remote, signal);
}

/** A partial clone fetches files on demand, which neither the private git directory nor the sandbox can do. */
export async function completePartialClone(
  { git }: Repository,
  commits: readonly string[],
  remote?: Remote,
  signal?: AbortSignal,
): Promise<void> {
  const { stdout } = await git.attempt(['config', '--local', '--get-regexp', '^remote\\..*\\.promisor$', 'true']);
  const promisor = /^remote\.(.+)\.promisor /.exec(stdout.toString())?.[1];
  if (promisor === undefined) return;
  // A clone without trees needs a second round, for the files that the trees name.
  for (let round = 0; round < 2; round++) {
    const objects = await git.run(['rev-list', '--objects', '--no-walk', '--missing=print', ...commits]);
    const missing = objects.split('\n').filter((line) => line.startsWith('?'));
    if (missing.length === 0) return;
    await readRemote(
      git,
      remote,
      ['fetch', '--quiet', '--no-tags', '--no-write-fetch-head', '--filter=blob:none', '--stdin', '--', promisor],
      {
        input: missing.map((line) => `${line.slice(1)}\n`).join(''),
        config: [['fetch.negotiationAlgorithm', 'noop']],
        signal,
      },
    );
  }
}

async function isShallow({ commonDir }: Repository): Promise<boolean> {
  return (await unlessMissing(access(join(commonDir, 'shallow')).then(() => true))) ?? false;
}

export async function originUrl({ git }: Repository): Promise<string> {
  return (await git.attempt(['config', '--local', '--get', 'remote.origin.url'])).stdout.toString();
}

/** For the history of a shallow clone on the user's machine: its `origin`, to be asked with no credential. */
export async function anonymousOrigin(repository: Repository): Promise<Remote | undefined> {
  const url = (await isShallow(repository)) ? (await originUrl(repository)).trim() : '';
  return /^(https?:\/\/[^@]+|file:\/\/.+)$/.test(url) ? { url, token: async () => '' } : undefined;
}
