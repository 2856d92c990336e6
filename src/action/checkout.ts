import { realpath } from 'node:fs/promises';
import type { Environment } from '../core/settings/environment.ts';
import { isOnServer, parseOrigin } from '../forge/origin.ts';
import { sameName } from '../forge/events.ts';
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
  const { stdout } = await checkout.git.attempt(['config', '--local', '--get', 'remote.origin.url']);
  const origin = parseOrigin(stdout.toString());
  // A copy, such as act makes, names no forge. Having the event's commit has to do.
  if (!origin) return Boolean(env.GITHUB_SHA && (await resolveCommit(checkout, env.GITHUB_SHA)));
  return (
    isOnServer(origin, env.GITHUB_SERVER_URL || 'https://github.com') &&
    sameName(origin.repository, env.GITHUB_REPOSITORY)
  );
}
