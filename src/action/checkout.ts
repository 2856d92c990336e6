import { realpath } from 'node:fs/promises';
import type { Environment } from '../core/settings/environment.ts';
import { sameName } from '../forge/events.ts';
import { forgeAddresses } from '../forge/github/addresses.ts';
import { repositoryOfRemote } from '../forge/origin.ts';
import { originUrl } from '../workspace/remote.ts';
import { findRepository, type Repository, resolveCommit } from '../workspace/repository.ts';
import { workspaceOf } from './job.ts';

/** The job's checkout, unless it is of another repository than the event's, or a folder above the workspace. */
export async function ownCheckout(env: Environment): Promise<Repository | undefined> {
  const workspace = workspaceOf(env);
  const checkout = await findRepository(workspace, env);
  return checkout?.workTree === (await realpath(workspace)) && (await isOfRepository(checkout, env))
    ? checkout
    : undefined;
}

export async function isOfRepository(checkout: Repository, env: Environment): Promise<boolean> {
  const origin = repositoryOfRemote(await originUrl(checkout), forgeAddresses(env).serverUrl);
  // A copy, such as act makes, names no forge. Having the event's commit has to do.
  if (origin === undefined) return Boolean(env.GITHUB_SHA && (await resolveCommit(checkout, env.GITHUB_SHA)));
  return origin !== null && sameName(origin, env.GITHUB_REPOSITORY);
}
