import * as z from 'zod';
import type { Thread } from '../../core/task.ts';
import type { Comment } from '../events.ts';
import type { Labelling } from '../forge.ts';
import { inThreads } from '../review-threads.ts';
import type { Client } from './client.ts';
import { unlessNotFound } from './errors.ts';
import { conversationComment, giteaLineComment, lineComment, review, time, timelineEntry } from './shapes.ts';

const per_page = 100;

export async function listComments(client: Client, thread: Thread, since?: number): Promise<Comment[]> {
  const { octokit, owner, repo } = client;
  const query = { owner, repo, issue_number: thread.number, per_page, ...(since && { since: timeOf(since) }) };
  const [conversation, reviews] = await Promise.all([
    octokit.paginate(octokit.rest.issues.listComments, query),
    thread.kind === 'pull' ? listReviews(client, thread.number, since) : [],
  ]);
  return [...z.array(conversationComment).parse(conversation), ...reviews].sort((a, b) => a.at - b.at || a.id - b.id);
}

export async function listReviews(
  { octokit, owner, repo }: Client,
  pull_number: number,
  since?: number,
): Promise<Comment[]> {
  const pull = { owner, repo, pull_number, per_page };
  const [all = [], lines] = await Promise.all([
    unlessNotFound(octokit.paginate(octokit.rest.pulls.listReviews, pull)),
    unlessNotFound(
      octokit.paginate(octokit.rest.pulls.listReviewComments, { ...pull, ...(since && { since: timeOf(since) }) }),
    ),
  ]);
  const reviews = z.array(review).parse(all.filter(({ state }) => state !== 'PENDING'));
  if (lines) return [...reviews, ...z.array(lineComment).parse(lines)];
  // Gitea lists line comments only review by review.
  const comments: Comment[] = [];
  for (const { id } of reviews.filter(({ at }) => at >= (since ?? 0))) {
    const ofReview = await unlessNotFound(
      octokit.paginate(octokit.rest.pulls.listCommentsForReview, { ...pull, review_id: id }),
    );
    comments.push(...z.array(giteaLineComment).parse(ofReview ?? []));
  }
  return [...reviews, ...inThreads(comments)];
}

const REVIEW_EDIT = 'query($id: ID!) { node(id: $id) { ... on PullRequestReview { lastEditedAt } } }';
const reviewEdit = z.object({ node: z.object({ lastEditedAt: time }) });

export async function reviewEditedSince({ octokit, kind, retry }: Client, sent: Comment, at: number): Promise<boolean> {
  if (kind === 'gitea') return false;
  const { node } = reviewEdit.parse(await retry(() => octokit.graphql(REVIEW_EDIT, { id: sent.nodeId })));
  return (node.lastEditedAt ?? 0) >= at;
}

export async function timeline({ octokit, owner, repo }: Client, issue: number, since: number) {
  const query = { owner, repo, issue_number: issue, since: timeOf(since) };
  return z.array(timelineEntry).parse(await octokit.paginate(octokit.rest.issues.listEventsForTimeline, query));
}

export async function listLabellings(client: Client, issue: number, since: number): Promise<Labelling[]> {
  return (await timeline(client, issue, since))
    .filter(({ type, event }) => type === 'label' || event === 'labeled' || event === 'unlabeled')
    .map(({ id, event, body, label, user, actor, created_at }) => ({
      id: id ?? 0,
      label: label?.name ?? '',
      // In Gitea's timeline, the body "1" says that the label was added.
      added: event === 'labeled' || body === '1',
      login: (user ?? actor)?.login,
      at: created_at ?? 0,
    }));
}

function timeOf(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(/\.\d+/, '');
}
