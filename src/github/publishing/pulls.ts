import type { Forge } from '../forge.ts';
import { unlessNotFound } from './retries.ts';

/** Gitea's largest page. */
const PAGE_SIZE = 50;
const MOST_PAGES = 100;

export interface Pull {
  readonly number: number;
  readonly url: string;
  readonly title: string;
  readonly body: string;
  readonly open: boolean;
  readonly draft: boolean;
  readonly baseBranch: string;
  readonly headBranch: string;
  readonly headCommit: string;
}

interface PullData {
  number: number;
  html_url: string;
  title: string;
  body?: string | null;
  state?: string;
  draft?: boolean;
  base?: { ref: string };
  head?: { ref: string; sha: string; label?: string; repo?: { full_name?: string } | null };
}

/** The open pull request whose head is this branch of this repository. */
export async function findOpenPull(forge: Forge, branch: string): Promise<Pull | undefined> {
  for await (const pull of pullsFrom(forge, branch, 'open')) return pull;
  return undefined;
}

/** The pull requests whose head is this branch of this repository, newest first. */
export async function* pullsFrom(forge: Forge, branch: string, state: 'open' | 'closed'): AsyncGenerator<Pull> {
  const { octokit, owner, repo } = forge;
  const head = `${owner}:${branch}`;
  for (let page = 1; page <= MOST_PAGES; page++) {
    const { data, headers } = await octokit.rest.pulls.list({ owner, repo, state, head, per_page: PAGE_SIZE, page });
    // Gitea ignores the `head` filter, and a fork may have a branch of the same name.
    yield* data
      .filter((each) => isFromHere(forge, each))
      .map(toPull)
      .filter((pull) => pull.headBranch === branch && pull.open === (state === 'open'));
    if (!headers.link?.includes('rel="next"')) return;
  }
}

/** `undefined` where there is no such pull request, or its head is in a fork. */
export async function readPull(forge: Forge, number: number): Promise<Pull | undefined> {
  const { octokit, owner, repo } = forge;
  const answer = await unlessNotFound(octokit.rest.pulls.get({ owner, repo, pull_number: number }));
  return answer && isFromHere(forge, answer.data) ? toPull(answer.data) : undefined;
}

export function toPull(data: PullData): Pull {
  return {
    number: data.number,
    url: data.html_url,
    title: data.title,
    body: data.body ?? '',
    open: data.state !== 'closed',
    draft: data.draft ?? false,
    baseBranch: data.base?.ref ?? '',
    headBranch: data.head?.ref ?? '',
    headCommit: data.head?.sha ?? '',
  };
}

function isFromHere({ owner, repo }: Forge, { head }: PullData): boolean {
  // `null` is a deleted fork.
  if (head?.repo === null) return false;
  const name = head?.repo?.full_name;
  return name === undefined || name.toLowerCase() === `${owner}/${repo}`.toLowerCase();
}
