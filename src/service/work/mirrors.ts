import { lstat, readdir, rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing } from '../../core/errors.ts';
import { removeFolder } from '../../core/folders.ts';
import type { Remote } from '../../core/remote.ts';
import type { Environment } from '../../core/settings/environment.ts';
import type { RepositoryRef } from '../../forge/github/app.ts';
import { credentialsFor } from '../../workspace/remote.ts';
import { createBareRepository, type Repository } from '../../workspace/repository.ts';
import { unlessAborted } from '../timing.ts';

/** Git tells a server only of the commits that a ref reaches. Without this one, every fetch would be a whole clone. */
const KNOWN = 'refs/mirror/default';
const DISCARDED = 'vibe-spoiled';

/** One user's hold on a mirror. Nothing is made or fetched until `open`. */
export interface MirrorHandle {
  readonly dir: string;
  open(remote: Remote, signal: AbortSignal): Promise<Repository>;
  /** Its configuration was changed behind our back, so it is made anew as soon as nobody uses it. */
  discard(): Promise<void>;
  release(): void;
}

/** One bare repository for each that is served. They share no objects, since a sandbox can read all of its own. */
export interface Mirrors {
  acquire(source: RepositoryRef): MirrorHandle;
  /** Removes those that were last used before `since`, and packs the rest. It leaves alone what is in use. */
  prune(since: Date, signal: AbortSignal): Promise<void>;
}

export function createMirrors(root: string, env: Environment): Mirrors {
  const users = new Map<string, Set<object>>();
  const turns = new Map<string, Promise<unknown>>();

  function inTurn<T>(dir: string, step: () => Promise<T>): Promise<T> {
    const result = (turns.get(dir) ?? Promise.resolve()).then(step, step);
    turns.set(dir, result);
    return result.finally(() => turns.get(dir) === result && turns.delete(dir));
  }

  function acquire({ repository, id = 0 }: RepositoryRef): MirrorHandle {
    const dir = join(root, `${repository.toLowerCase().replace('/', '+')}+${id}.git`);
    const handle: MirrorHandle = {
      dir,
      open(remote, signal) {
        const opened = inTurn(dir, async () => {
          if (!users.has(dir) && (await unlessMissing(lstat(join(dir, DISCARDED))))) await removeFolder(dir);
          signal.throwIfAborted();
          users.set(dir, (users.get(dir) ?? new Set()).add(handle));
          return update(dir, remote, env, signal);
        });
        // The fetch before this one may hang.
        return unlessAborted(opened, signal);
      },
      discard: () => unlessMissing(writeFile(join(dir, DISCARDED), '')),
      release() {
        users.get(dir)?.delete(handle);
        if (users.get(dir)?.size === 0) users.delete(dir);
      },
    };
    return handle;
  }

  async function tidy(dir: string, since: Date, signal: AbortSignal): Promise<void> {
    if (users.has(dir) || signal.aborted) return;
    const { mtime } = await lstat(dir);
    if (mtime < since || (await unlessMissing(lstat(join(dir, DISCARDED))))) return removeFolder(dir);
    const { git } = await createBareRepository(dir, env);
    const config = Object.entries({ 'gc.auto': '6700', 'gc.autoDetach': 'false' });
    await git.attempt(['gc', '--auto', '--quiet'], { config, signal });
    await utimes(dir, mtime, mtime);
  }

  return {
    acquire,
    async prune(since, signal) {
      for (const dir of (await readdir(root)).map((name) => join(root, name)))
        if (!turns.has(dir)) await inTurn(dir, () => tidy(dir, since, signal));
    },
  };
}

async function update(dir: string, remote: Remote, env: Environment, signal: AbortSignal): Promise<Repository> {
  // What a killed git left would stop every later one.
  for (const lock of [`${KNOWN}.lock`, 'config.lock', 'HEAD.lock']) await rm(join(dir, lock), { force: true });
  const repository = await createBareRepository(dir, env);
  await utimes(dir, new Date(), new Date());
  // Builds take their version from `git describe`, so the tags follow the forge's.
  const refs = [`+HEAD:${KNOWN}`, '+refs/tags/*:refs/tags/*'];
  const args = ['fetch', '--quiet', '--no-tags', '--prune', '--no-write-fetch-head', '--', remote.url, ...refs];
  // The pipeline fetches whatever is still missing, and explains a failure better.
  await repository.git.attempt(args, { config: await credentialsFor(remote), signal });
  return repository;
}
