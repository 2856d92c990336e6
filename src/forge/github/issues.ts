import * as z from 'zod';
import type { Issue } from '../forge.ts';
import type { Client } from './client.ts';
import { timeline } from './comments.ts';
import { isRateLimit, statusOf } from './errors.ts';
import { opener, text, time } from './shapes.ts';

/** How long after a text Gitea may note it on the issues that it names. */
const REFERENCE_DELAY_MS = 2000;

const shape = z.object({
  title: text,
  body: text,
  user: opener,
  state: text,
  updated_at: time,
  labels: z.array(z.union([z.string(), z.object({ name: text }).transform(({ name }) => name)])).nullish(),
  pull_request: z.object({ merged_at: time }).nullish(),
});

export async function readIssue({ octokit, owner, repo }: Client, number: number): Promise<Issue | undefined> {
  // An issue that was moved answers with a redirect, and the other repository's text must not be read here.
  const response = await octokit.rest.issues.get({ owner, repo, issue_number: number }).catch((error: unknown) => {
    if ([403, 404, 410].includes(statusOf(error) ?? 0) && !isRateLimit(error)) return undefined;
    throw error;
  });
  if (!response) return undefined;
  const raw = shape.parse(response.data);
  const wasMoved = !new URL(response.url).pathname
    .toLowerCase()
    .endsWith(`/${owner}/${repo}/issues/${number}`.toLowerCase());
  if (wasMoved) return undefined;
  return {
    thread: { kind: raw.pull_request ? 'pull' : 'issue', number },
    title: raw.title,
    body: raw.body,
    author: raw.user,
    state: raw.pull_request?.merged_at ? 'merged' : raw.state === 'closed' ? 'closed' : 'open',
    labels: raw.labels ?? undefined,
    updatedAt: raw.updated_at,
  };
}

const EDITS = `lastEditedAt
  timelineItems(itemTypes: [RENAMED_TITLE_EVENT], last: 1) { nodes { ... on RenamedTitleEvent { createdAt } } }`;
const LAST_EDITS = `query($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    issueOrPullRequest(number: $number) { ... on Issue { ${EDITS} } ... on PullRequest { ${EDITS} } }
  }
}`;
const lastEdits = z.object({
  repository: z.object({
    issueOrPullRequest: z.object({
      lastEditedAt: time,
      timelineItems: z.object({ nodes: z.array(z.object({ createdAt: time })) }),
    }),
  }),
});

export async function editedAfter(
  client: Client,
  { thread: { number }, updatedAt }: Issue,
  at: number,
): Promise<boolean> {
  const { octokit, owner, repo, kind, retry } = client;
  if (updatedAt === undefined || updatedAt <= at) return false;
  if (kind === 'gitea') {
    // Gitea does not tell when a text was edited. The one later change that is known to be none is the mention itself.
    if (updatedAt > at + REFERENCE_DELAY_MS) return true;
    const entries = await timeline(client, number, at);
    return !entries.some(({ type, created_at }) => type.endsWith('_ref') && created_at === updatedAt);
  }
  const answer = lastEdits.parse(await retry(() => octokit.graphql(LAST_EDITS, { owner, repo, number })));
  const { lastEditedAt = 0, timelineItems } = answer.repository.issueOrPullRequest;
  return lastEditedAt > at || timelineItems.nodes.some(({ createdAt = 0 }) => createdAt > at);
}
