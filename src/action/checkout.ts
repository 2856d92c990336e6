import { realpath } from 'node:fs/promises';
import type { Environment } from '../core/settings/environment.ts';
import { findRepository, type Repository, resolveCommit } from '../workspace/repository.ts';
import { workspaceOf } from './inputs.ts';

/** The job's checkout, unless it is of another repository than the event's, or a folder above the workspace. */
export async function ownCheckout(env: Environment): Promise<Repository | undefined> {
  const workspace = workspaceOf(env);
  const checkout = await findRepository(workspace, env);
  if (!checkout || checkout.workTree !== (await realpath(workspace))) return undefined;
  const origin = (await checkout.git.attempt(['config', '--local', '--get', 'remote.origin.url'])).stdout.toString();
  const [, host, path] =
    /^(?:\w+:\/\/)?(?:[^@/]*@)?([^:/]+)[:/](.+?)(?:\.git)?\/?$/.exec(origin.trim().toLowerCase()) ?? [];
  if (host === undefined || host === 'file' || host.startsWith('.')) {
    // A copy, such as act makes, names no forge. Having the event's commit has to do.
    return env.GITHUB_SHA && (await resolveCommit(checkout, env.GITHUB_SHA)) ? checkout : undefined;
  }
  const sameHost = host === new URL(env.GITHUB_SERVER_URL || 'https://github.com').hostname;
  return sameHost && `/${path}`.endsWith(`/${env.GITHUB_REPOSITORY?.toLowerCase()}`) ? checkout : undefined;
}
