import { readdir, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import type { Environment } from '../core/settings/environment.ts';
import { sameName } from '../forge/events.ts';
import { forgeAddresses } from '../forge/github/addresses.ts';
import { repositoryOfRemote } from '../forge/origin.ts';
import { originUrl } from '../workspace/remote.ts';
import { findRepository, type Repository, resolveCommit } from '../workspace/repository.ts';
import { workspaceOf } from './job.ts';

/** How far below the workspace a checkout is looked for, and in how many folders. */
const DEEPEST = 3;
const MOST_FOLDERS = 500;

/** The job's checkout of the event's repository: the workspace, or else the nearest folder below it that is one. */
export async function ownCheckout(env: Environment): Promise<Repository | undefined> {
  const waiting = [{ folder: await realpath(workspaceOf(env)).catch(() => workspaceOf(env)), depth: 0 }];
  for (const { folder, depth } of waiting) {
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
    // Below the workspace, a `.git` file belongs to a submodule or a worktree, which actions/checkout does not make.
    if (entries.some((entry) => entry.name === '.git' && (depth === 0 || entry.isDirectory()))) {
      const checkout = await findRepository(folder, env);
      if (checkout?.workTree === folder && (await isOfRepository(checkout, env))) return checkout;
    }
    for (const entry of depth < DEEPEST ? entries : []) {
      if (entry.isDirectory() && !['.git', 'node_modules'].includes(entry.name) && waiting.length < MOST_FOLDERS)
        waiting.push({ folder: join(folder, entry.name), depth: depth + 1 });
    }
  }
  return undefined;
}

export async function isOfRepository(checkout: Repository, env: Environment): Promise<boolean> {
  const origin = repositoryOfRemote(await originUrl(checkout), forgeAddresses(env).serverUrl);
  // A copy, such as act makes, names no forge. Having the event's commit has to do.
  if (origin === undefined) return Boolean(env.GITHUB_SHA && (await resolveCommit(checkout, env.GITHUB_SHA)));
  return origin !== null && sameName(origin, env.GITHUB_REPOSITORY);
}
