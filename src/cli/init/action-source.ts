// Which repository a workflow takes the Action from. Whoever controls that repository gets the workflow's keys.
import { readFile, realpath } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import * as z from 'zod';
import { messageOf, VibeError } from '../../core/errors.ts';
import type { Environment } from '../../core/settings/environment.ts';
import { forgeAddresses } from '../../forge/github/addresses.ts';
import { repositoryOfRemote } from '../../forge/origin.ts';
import type { Git } from '../../workspace/git.ts';
import { originUrl, readRemote } from '../../workspace/remote.ts';
import { findRepository, resolveCommit } from '../../workspace/repository.ts';

export interface ActionSource {
  /** `owner/name` */
  readonly repository: string;
  readonly commit: string;
  /** The tag or branch that the commit was taken from. */
  readonly ref?: string;
}

/** No account's name can begin with an underscore, so nobody can register this. */
export const PLACEHOLDER: ActionSource = { repository: '__OWNER__/vibe-runner', commit: '__COMMIT__' };

export const COMMIT = /^[\da-f]{40}([\da-f]{24})?$/;

/** The source that `--action` names, pinned to the commit that its ref has now. `git` may be any repository's. */
export async function namedSource(
  named: string,
  git: Git,
  env: Environment,
  signal: AbortSignal,
): Promise<ActionSource> {
  const [, repository, ref] = /^([a-z\d][\w.-]*\/(?!\.\.?@)[\w.-]+)@(\w[\w./+-]*)$/i.exec(named.trim()) ?? [];
  if (!repository || !ref)
    throw new VibeError(
      'settings',
      `--action is ${JSON.stringify(named)}. Write it as OWNER/NAME@REF, such as acme/vibe-runner@v0.1.0.`,
    );
  if (COMMIT.test(ref.toLowerCase())) return { repository, commit: ref.toLowerCase() };
  const { serverUrl } = forgeAddresses(env);
  const remote = { url: `${serverUrl}/${repository}.git`, token: async () => env.GITHUB_TOKEN?.trim() ?? '' };
  // An annotated tag is an object of its own, and the runner wants its commit.
  const names = [`refs/tags/${ref}^{}`, `refs/tags/${ref}`, `refs/heads/${ref}`];
  const cure = "Give the commit's whole id in place of the ref, or set GITHUB_TOKEN for a private repository.";
  const listing = await readRemote(git, remote, ['ls-remote', '--', remote.url, ...names], { signal }).catch(
    (error: unknown) =>
      Promise.reject(new VibeError('git', `${named} could not be pinned (${messageOf(error)}). ${cure}`)),
  );
  const found = new Map(listing.split('\n').map((line) => [line.split('\t')[1], line.split('\t')[0]]));
  const commit = names.map((name) => found.get(name)).find(Boolean);
  if (commit) return { repository, commit, ref };
  throw new VibeError('settings', `${repository} on ${serverUrl} has no tag or branch ${ref}. Correct --action.`);
}

const manifest = z.object({ name: z.literal('vibe-runner') });
const lockfile = z.object({ packages: z.record(z.string(), z.object({ resolved: z.string().optional() })) });

/** Where the program in `folder` came from: a clone's origin, or the git address that npm installed it from. */
export async function installedSource(folder: string, env: Environment): Promise<ActionSource | undefined> {
  const root = await packageRoot(await realpath(folder));
  const { url = '', commit = '' } = (root && ((await fromClone(root, env)) ?? (await fromLockfile(root)))) || {};
  // A repository of that name on another server may be anybody's.
  const repository = repositoryOfRemote(url, forgeAddresses(env).serverUrl);
  return repository && /^[\w.-]+\/[\w.-]+$/.test(repository) && COMMIT.test(commit)
    ? { repository, commit }
    : undefined;
}

async function packageRoot(folder: string): Promise<string | undefined> {
  if (manifest.safeParse(await readJson(join(folder, 'package.json'))).success) return folder;
  return dirname(folder) === folder ? undefined : packageRoot(dirname(folder));
}

async function fromClone(root: string, env: Environment) {
  const clone = await findRepository(root, env);
  if (clone?.workTree !== root) return undefined;
  // A runner can fetch only a commit that was pushed.
  const { stdout } = await clone.git.attempt(['for-each-ref', '--count=1', '--contains=HEAD', 'refs/remotes/origin']);
  return { url: await originUrl(clone), commit: stdout.length > 0 ? await resolveCommit(clone, 'HEAD') : undefined };
}

/** npm notes this for a project's packages, and not for global ones. */
async function fromLockfile(root: string) {
  const packages = lockfile.safeParse(await readJson(join(dirname(root), '.package-lock.json'))).data?.packages;
  const [, url, commit] = /^git\+(.+)#(\w+)$/.exec(packages?.[`node_modules/${basename(root)}`]?.resolved ?? '') ?? [];
  return { url, commit };
}

function readJson(path: string): Promise<unknown> {
  return readFile(path, 'utf8')
    .then((text): unknown => JSON.parse(text))
    .catch(() => undefined);
}
