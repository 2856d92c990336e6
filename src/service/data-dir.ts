import { mkdir, realpath } from 'node:fs/promises';
import { homedir, hostname } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf, VibeError } from '../core/errors.ts';
import { removeFolder } from '../core/folders.ts';
import type { Environment } from '../core/settings/environment.ts';
import { flushParents, flushPath } from './flush.ts';
import { tryLock, type Unlock } from './lock.ts';

export interface DataDir {
  /** The same for a restarted process, and for no other living one. */
  readonly worker: string;
  readonly database: string;
  /** Worktrees and Proposals under way. All processes on the folder share these two, to clear up after each other. */
  readonly scratch: string;
  readonly proposals: string;
  /** Finished setups, for all processes on the folder. The first run that needs it makes it. */
  readonly cache: string;
  /** This process's alone. */
  readonly mirrors: string;
  readonly temporary: string;
  readonly release: Unlock;
}

export function dataDirOf({ dataDir }: { dataDir: string | undefined }, env: Environment, cwd: string): string {
  const state = (): string => env.XDG_STATE_HOME || join(env.HOME || homedir(), '.local/state');
  return resolve(cwd, dataDir ?? join(state(), 'vibe-runner'));
}

const IF_LOCKED = 'Stop that one, choose another --data-dir, or share the work with --database-url.';

/** Processes on PostgreSQL may share a folder: each takes the first free numbered part. The embedded database is for one. */
export async function openDataDir(
  path: string,
  { shared, cure = IF_LOCKED }: { shared: boolean; cure?: string },
): Promise<DataDir> {
  const root = await makeRoot(path);
  for (let number = 1; ; number++) {
    const own = join(root, `worker-${number}`);
    await mkdir(own, { recursive: true, mode: 0o700 });
    const release = await tryLock(join(own, 'lock'));
    if (release) return createFolders(root, own, release);
    if (shared) continue;
    throw new VibeError('environment', `${root} is locked: another vibe-runner serve is using it. ${cure}`);
  }
}

async function makeRoot(path: string): Promise<string> {
  try {
    await mkdir(path, { recursive: true, mode: 0o700 });
    return await realpath(path);
  } catch (error) {
    throw new VibeError('environment', `${path} cannot be made (${messageOf(error)}). Choose another --data-dir.`);
  }
}

async function createFolders(root: string, own: string, release: Unlock): Promise<DataDir> {
  const folders = {
    scratch: join(root, 'scratch'),
    proposals: join(root, 'proposals'),
    mirrors: join(own, 'mirrors'),
    temporary: join(own, 'tmp'),
  };
  // A git process that outlived the last owner may still be writing there.
  await removeFolder(folders.temporary).catch(() => {});
  for (const folder of Object.values(folders)) await mkdir(folder, { recursive: true, mode: 0o700 });
  flushPath(root);
  flushParents(root);
  return {
    ...folders,
    database: join(root, 'database'),
    cache: join(root, 'cache'),
    worker: `${hostname()}:${own}`,
    release,
  };
}
