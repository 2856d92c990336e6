import * as z from 'zod';
import type { Thread } from '../../core/task.ts';
import type { Comment } from '../events.ts';
import type { Client } from './client.ts';
import { unlessNotFound } from './errors.ts';
import { conversationComment, giteaLineComment, lineComment, review, timelineEntry } from './shapes.ts';

const per_page = 100;

export async function listComments(client: Client, thread: Thread, since?: number): Promise<Comment[]> {
  const { octokit, owner, repo } = client;
  const query = { owner, repo, issue_number: thread.number, per_page, ...(since && { since: timeOf(since) }) };
  const [conversation, reviews] = await Promise.all([
    octokit.paginate(octokit.rest.issues.listComments, query),
    thread.kind === 'pull' ? listReviews(client, thread.number) : [],
  ]);
  return [...z.array(conversationComment).parse(conversation), ...reviews].sort((a, b) => a.at - b.at || a.id - b.id);
}

export async function listReviews({ octokit, owner, repo }: Client, pull_number: number): Promise<Comment[]> {
  const pull = { owner, repo, pull_number, per_page };
  const [all = [], lines] = await Promise.all([
    unlessNotFound(octokit.paginate(octokit.rest.pulls.listReviews, pull)),
    unlessNotFound(octokit.paginate(octokit.rest.pulls.listReviewComments, pull)),
  ]);
  const reviews = z.array(review).parse(all.filter(({ state }) => state !== 'PENDING'));
  if (lines) return [...reviews, ...z.array(lineComment).parse(lines)];
  // Gitea lists line comments only review by review.
  const comments = [...reviews];
  for (const { id } of reviews) {
    const ofReview = await unlessNotFound(
      octokit.paginate(octokit.rest.pulls.listCommentsForReview, { ...pull, review_id: id }),
    );
    comments.push(...z.array(giteaLineComment).parse(ofReview ?? []));
  }
  return comments;
}

export async function listLabellings({ octokit, owner, repo }: Client, issue: number, since: number) {
  const query = { owner, repo, issue_number: issue, since: timeOf(since) };
  const entries = z
    .array(timelineEntry)
    .parse(await octokit.paginate(octokit.rest.issues.listEventsForTimeline, query));
  // In Gitea's timeline, the body "1" says that the label was added.
  return entries
    .filter(({ type, body }) => type === 'label' && body === '1')
    .map(({ id, label, user, created_at }) => ({
      id,
      label: label?.name ?? '',
      login: user?.login,
      at: created_at ?? 0,
    }));
}

function timeOf(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(/\.\d+/, '');
}
