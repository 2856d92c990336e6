import * as z from 'zod';
import { sameName } from '../events.ts';
import type { PinnedPull } from '../pulls.ts';
import type { Client } from './client.ts';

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

export async function pinPull({ octokit, owner, repo }: Client, number: number): Promise<PinnedPull> {
  const { data } = await octokit.rest.pulls.get({ owner, repo, pull_number: number });
  const { state, head, base, merge_base } = shape.parse(data);
  const origin = originOf(head, base.repo?.full_name ?? `${owner}/${repo}`);
  const isOpen = state === 'open';
  return { number, isOpen, origin, branch: head.ref, head: head.sha, baseBranch: base.ref, mergeBase: merge_base };
}

function originOf({ repo }: z.infer<typeof side>, here: string): PinnedPull['origin'] {
  if (repo === null) return 'deleted';
  if (repo?.full_name === undefined) return 'untold';
  return sameName(repo.full_name, here) ? 'here' : 'fork';
}

export async function mergeBase({ octokit, owner, repo }: Client, base: string, head: string) {
  const query = { owner, repo, basehead: `${base}...${head}`, per_page: 1 };
  const comparison = await octokit.rest.repos.compareCommitsWithBasehead(query).catch(() => undefined);
  return commit.safeParse(comparison?.data.merge_base_commit?.sha).data;
}
