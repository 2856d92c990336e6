import type { Forge } from './client.ts';
import { unlessNotFound } from './retries.ts';

export interface BranchState {
  readonly commit: string;
  readonly protected: boolean;
}

/** `undefined` where there is no such branch. */
export async function branchState({ octokit, owner, repo }: Forge, branch: string): Promise<BranchState | undefined> {
  const answer = await unlessNotFound(octokit.rest.repos.getBranch({ owner, repo, branch }));
  // GitHub redirects the old name of a renamed branch to the new one.
  if (!answer || (answer.data.name ?? branch) !== branch) return undefined;
  // Gitea calls the commit's name `id`.
  const commit: { sha?: string; id?: string } | undefined = answer.data.commit;
  return { commit: commit?.sha ?? commit?.id ?? '', protected: Boolean(answer.data.protected) };
}

/** `undefined` where the API does not tell. */
export async function defaultBranchOf({ octokit, owner, repo }: Forge): Promise<string | undefined> {
  return (await unlessNotFound(octokit.rest.repos.get({ owner, repo })))?.data.default_branch;
}
