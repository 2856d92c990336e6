// GitHub's REST API does not say whether a review thread is resolved.
import * as z from 'zod';
import type { Forge } from '../forge.ts';
import type { Client } from './client.ts';

const MOST_PAGES = 10;

/** Comments' ids no longer fit into `databaseId`, which has 32 bits. */
const THREADS = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { isResolved isOutdated comments(first: 1) { nodes { fullDatabaseId } } }
      }
    }
  }
}`;

const thread = z.object({
  isResolved: z.boolean(),
  isOutdated: z.boolean().default(false),
  comments: z.object({ nodes: z.array(z.object({ fullDatabaseId: z.coerce.number().nullish() })) }),
});
const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullish() }).optional();
const answer = z.object({
  repository: z.object({ pullRequest: z.object({ reviewThreads: z.object({ pageInfo, nodes: z.array(thread) }) }) }),
});

export async function threadStates(client: Client, number: number): ReturnType<Forge['threadStates']> {
  const { octokit, owner, repo, kind, retry } = client;
  const states = new Map<number, { resolved: boolean; outdated: boolean }>();
  let after: string | null | undefined = null;
  for (let page = 0; kind === 'github' && page < MOST_PAGES; page++) {
    const data: unknown = await retry(() => octokit.graphql(THREADS, { owner, repo, number, after }));
    const { reviewThreads } = answer.parse(data).repository.pullRequest;
    for (const { isResolved, isOutdated, comments } of reviewThreads.nodes) {
      const id = comments.nodes[0]?.fullDatabaseId;
      if (id) states.set(id, { resolved: isResolved, outdated: isOutdated });
    }
    if (!reviewThreads.pageInfo?.hasNextPage) break;
    after = reviewThreads.pageInfo.endCursor;
  }
  return states;
}
