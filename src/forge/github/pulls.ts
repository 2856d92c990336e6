import type { Pull } from '../pulls.ts';
import type { Client } from './client.ts';
import { opener } from './shapes.ts';

/** Gitea's way to mark a draft. It also serves where a plan has no drafts. */
export const DRAFT_PREFIX = 'WIP: ';

/** Gitea's largest page. */
const PAGE_SIZE = 50;
/** Only Gitea needs more than one page. Closed pull requests pile up there, and only recent ones matter. */
const MOST_PAGES = { open: 200, closed: 6 } as const;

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

export function listPulls(client: Client, branch: string, state: 'open' | 'closed'): Promise<Pull[]> {
  return findPulls(client, { state, head: `${client.owner}:${branch}` }, ({ headBranch }) => headBranch === branch);
}

export function pullsAt(client: Client, commit: string): Promise<Pull[]> {
  return findPulls(client, { state: 'open' }, ({ headCommit }) => headCommit === commit);
}

async function findPulls(
  client: Client,
  { state, head }: { state: 'open' | 'closed'; head?: string },
  isWanted: (pull: Pull) => boolean,
): Promise<Pull[]> {
  const { octokit, owner, repo } = client;
  const query = { owner, repo, state, ...(head && { head }), per_page: PAGE_SIZE };
  const found: Pull[] = [];
  for (let page = 1; page <= MOST_PAGES[state]; page++) {
    const { data, headers } = await octokit.rest.pulls.list({ ...query, page });
    // Gitea ignores the `head` filter, and a fork may have a branch of the same name.
    const ours = data.filter((each) => isFromHere(client, each)).map(toPull);
    found.push(...ours.filter((pull) => isWanted(pull) && pull.open === (state === 'open')));
    if (!headers.link?.includes('rel="next"') || (state === 'open' && found.length > 0)) break;
  }
  return found;
}

/** A pull request's diff, of which no more than about `most` characters are read. */
export async function readDiff(client: Client, pull_number: number, most: number): Promise<string | undefined> {
  const { octokit, owner, repo, kind } = client;
  const route = `GET /repos/{owner}/{repo}/pulls/{pull_number}${kind === 'gitea' ? '.diff' : ''}`;
  const request = { parseSuccessResponseBody: false };
  const response = await octokit.request(route, { owner, repo, pull_number, mediaType: { format: 'diff' }, request });
  const decoder = new TextDecoder();
  let diff = '';
  for await (const chunk of response.data as AsyncIterable<Uint8Array>) {
    diff += decoder.decode(chunk, { stream: true });
    if (diff.length > most) break;
  }
  return diff.startsWith('diff ') ? diff : undefined;
}

export function toPull(data: PullData): Pull {
  const head = sideOf(data.head);
  return {
    number: data.number,
    url: data.html_url,
    author: opener.parse(data.user),
    title: data.title,
    body: data.body ?? '',
    open: data.state !== 'closed',
    merged: Boolean(data.merged_at),
    nodeId: data.node_id,
    draft: Boolean(data.draft) || data.title.startsWith(DRAFT_PREFIX),
    baseBranch: sideOf(data.base).ref ?? '',
    // Once the branch is deleted, Gitea keeps its name only as the label.
    headBranch: (head.ref?.startsWith('refs/pull/') ? head.label : head.ref) ?? '',
    headCommit: head.sha ?? '',
  };
}

function isFromHere({ owner, repo }: Client, data: PullData): boolean {
  const head = sideOf(data.head);
  // `null` is a deleted fork.
  if (head.repo === null) return false;
  const name = head.repo?.full_name;
  return name === undefined || name.toLowerCase() === `${owner}/${repo}`.toLowerCase();
}
