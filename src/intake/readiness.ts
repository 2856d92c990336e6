import { VibeError } from '../core/errors.ts';
import type { Environment } from '../core/settings/environment.ts';
import type { Forge } from '../forge/github/client.ts';
import { explaining, PERMISSIONS } from '../forge/github/errors.ts';
import { unlessNotFound } from '../forge/github/retries.ts';
import { DEPTHS, withMirror } from '../publish/mirror.ts';

/** Refuses now what `publish` would refuse once a run has been paid for. */
export async function checkReadiness(
  forge: Forge,
  { baseBranch, commit }: { baseBranch: string; commit: string },
  context: { env: Environment; signal?: AbortSignal },
): Promise<void> {
  const { octokit, owner, repo } = forge;
  const answer = await explaining('read the repository', unlessNotFound(octokit.rest.repos.get({ owner, repo })));
  const rights = answer?.data.permissions;
  // For an App's token every right reads as false, so only a known reader is refused.
  if (rights?.pull && !rights.push) throw new VibeError('forge', `The token cannot push. ${PERMISSIONS}.`);
  await withMirror(forge, context, async (mirror) => {
    if (await mirror.holder(commit, [mirror.tip(baseBranch)], DEPTHS.all)) return;
    throw new VibeError(
      'git',
      `The run would start at ${commit.slice(0, 12)}, which is not on \`${baseBranch}\` in ${owner}/${repo}. Push that branch first, or set \`base\`.`,
    );
  });
}
