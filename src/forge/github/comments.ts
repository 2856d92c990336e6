import * as z from 'zod';
import { messageOf, VibeError } from '../../core/errors.ts';
import type { Thread } from '../../core/task.ts';
import { type Forge, statusOf } from './client.ts';
import type { Comment } from '../events.ts';
import { conversationComment, giteaLineComment, lineComment, review } from './shapes.ts';

const per_page = 100;

/** All that was written on a thread, by anybody, oldest first. `since` may leave out what has not changed after it. */
export async function listComments(forge: Forge, thread: Thread, since?: number): Promise<Comment[]> {
  const { octokit, owner, repo } = forge;
  const recent = since === undefined ? {} : { since: new Date(since).toISOString().replace(/\.\d+/, '') };
  try {
    const [conversation, reviews] = await Promise.all([
      octokit.paginate(octokit.rest.issues.listComments, {
        owner,
        repo,
        issue_number: thread.number,
        per_page,
        ...recent,
      }),
      thread.kind === 'pull' ? listReviews(forge, thread.number) : [],
    ]);
    return [...z.array(conversationComment).parse(conversation), ...reviews].sort((a, b) => a.at - b.at || a.id - b.id);
  } catch (error) {
    const cure = 'Check that the token may read issues and pull requests, and try again.';
    throw new VibeError('forge', `The comments of #${thread.number} could not be read (${messageOf(error)}). ${cure}`);
  }
}

/** Sent reviews and their line comments. */
export async function listReviews({ octokit, owner, repo }: Forge, pull_number: number): Promise<Comment[]> {
  const pull = { owner, repo, pull_number, per_page };
  const [all = [], lines] = await Promise.all([
    unlessAbsent(octokit.paginate(octokit.rest.pulls.listReviews, pull)),
    unlessAbsent(octokit.paginate(octokit.rest.pulls.listReviewComments, pull)),
  ]);
  const reviews = z.array(review).parse(all.filter(({ state }) => state !== 'PENDING'));
  if (lines) return [...reviews, ...z.array(lineComment).parse(lines)];
  // Gitea lists line comments only review by review.
  const comments = [...reviews];
  for (const { id } of reviews) {
    const ofReview = await unlessAbsent(
      octokit.paginate(octokit.rest.pulls.listCommentsForReview, { ...pull, review_id: id }),
    );
    comments.push(...z.array(giteaLineComment).parse(ofReview ?? []));
  }
  return comments;
}

async function unlessAbsent<T>(pending: Promise<T>): Promise<T | undefined> {
  try {
    return await pending;
  } catch (error) {
    if (statusOf(error) === 404 || statusOf(error) === 405) return undefined;
    throw error;
  }
}
