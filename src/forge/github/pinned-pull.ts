import * as z from 'zod';
import { messageOf, VibeError } from '../../core/errors.ts';
import type { Forge } from './client.ts';
import { sameName } from '../events.ts';

const commit = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
const side = z.object({
  ref: z.string(),
  sha: commit.optional().catch(undefined),
  repo: z.object({ full_name: z.string().optional() }).nullish(),
});
const shape = z.object({
  state: z.string().default('open'),
  head: side,
  base: side,
  merge_base: commit.optional().catch(undefined),
});

/** A pull request at one moment. Everything in a run goes by this head, whatever is pushed later. */
export interface PinnedPull {
  readonly number: number;
  readonly isOpen: boolean;
  /** `untold` where the forge does not name the head's repository. Unless git shows otherwise, that is a fork. */
  readonly origin: 'here' | 'fork' | 'deleted' | 'untold';
  readonly branch: string;
  readonly head?: string;
  readonly baseBranch: string;
  /** Only Gitea tells. */
  readonly mergeBase?: string;
}

export async function pinPull({ octokit, owner, repo }: Forge, number: number): Promise<PinnedPull> {
  try {
    const { data } = await octokit.rest.pulls.get({ owner, repo, pull_number: number });
    const { state, head, base, merge_base } = shape.parse(data);
    const origin = originOf(head, base.repo?.full_name ?? `${owner}/${repo}`);
    const isOpen = state === 'open';
    return { number, isOpen, origin, branch: head.ref, head: head.sha, baseBranch: base.ref, mergeBase: merge_base };
  } catch (error) {
    const cure = 'Check that the token may read pull requests, and try again.';
    throw new VibeError('forge', `Pull request #${number} could not be read (${messageOf(error)}). ${cure}`);
  }
}

function originOf({ repo }: z.infer<typeof side>, here: string): PinnedPull['origin'] {
  if (repo === null) return 'deleted';
  if (repo?.full_name === undefined) return 'untold';
  return sameName(repo.full_name, here) ? 'here' : 'fork';
}

export function whyNotOn({ isOpen, origin }: PinnedPull): string | undefined {
  if (!isOpen) return 'This pull request is closed, so nothing can be added to it. Reopen it, or ask on an issue.';
  if (origin === 'deleted') return 'The fork that this pull request came from was deleted. Ask on an issue instead.';
  if (origin === 'here') return undefined;
  return 'This pull request comes from a fork, whose code is neither run nor pushed to. Review it, push it to a branch of this repository, and ask there.';
}

/** The commit at which `head` left `base`, where the forge will tell. */
export async function askMergeBase(
  { octokit, owner, repo }: Forge,
  base: string,
  head: string,
): Promise<string | undefined> {
  const comparison = await octokit.rest.repos
    .compareCommitsWithBasehead({ owner, repo, basehead: `${base}...${head}`, per_page: 1 })
    .catch(() => undefined);
  return z.object({ merge_base_commit: z.object({ sha: commit }) }).safeParse(comparison?.data).data?.merge_base_commit
    .sha;
}
