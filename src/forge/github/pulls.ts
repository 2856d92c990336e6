import type { Forge } from './client.ts';

/** Gitea's largest page. */
const PAGE_SIZE = 50;
/** Only Gitea needs more than one page. Closed pull requests pile up there, and only recent ones matter. */
const MOST_PAGES = { open: 200, closed: 6 } as const;

export interface Pull {
  readonly number: number;
  readonly url: string;
  /** Only GitHub has one. */
  readonly nodeId?: string;
  readonly author?: string;
  readonly title: string;
  readonly body: string;
  readonly open: boolean;
  readonly merged: boolean;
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
  node_id?: string;
  user?: { login?: string } | null;
  state?: string;
  merged_at?: string | null;
  draft?: boolean;
  base?: Side | string;
  head?: Side | string;
}

interface Side {
  ref?: string;
  sha?: string;
  label?: string;
  repo?: { full_name?: string } | null;
}

/** A forge may answer with the branch's name alone, as it was sent. */
function sideOf(side: PullData['head']): Side {
  return typeof side === 'string' ? { ref: side } : (side ?? {});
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
  for (let page = 1; page <= MOST_PAGES[state]; page++) {
    const { data, headers } = await octokit.rest.pulls.list({ owner, repo, state, head, per_page: PAGE_SIZE, page });
    // Gitea ignores the `head` filter, and a fork may have a branch of the same name.
    yield* data
      .filter((each) => isFromHere(forge, each))
      .map(toPull)
      .filter((pull) => pull.headBranch === branch && pull.open === (state === 'open'));
    if (!headers.link?.includes('rel="next"')) return;
  }
}

export function toPull(data: PullData): Pull {
  const head = sideOf(data.head);
  return {
    number: data.number,
    url: data.html_url,
    author: data.user?.login,
    title: data.title,
    body: data.body ?? '',
    open: data.state !== 'closed',
    merged: Boolean(data.merged_at),
    nodeId: data.node_id,
    draft: data.draft ?? false,
    baseBranch: sideOf(data.base).ref ?? '',
    // Once the branch is deleted, Gitea keeps its name only as the label.
    headBranch: (head.ref?.startsWith('refs/pull/') ? head.label : head.ref) ?? '',
    headCommit: head.sha ?? '',
  };
}

function isFromHere({ owner, repo }: Forge, data: PullData): boolean {
  const head = sideOf(data.head);
  // `null` is a deleted fork.
  if (head.repo === null) return false;
  const name = head.repo?.full_name;
  return name === undefined || name.toLowerCase() === `${owner}/${repo}`.toLowerCase();
}
