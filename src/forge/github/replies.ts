import type { Comment, CommentAddress, RunRequest } from '../events.ts';
import type { Client } from './client.ts';
import { statusOf } from './errors.ts';
import { conversationComment, lineComment } from './shapes.ts';

export async function postReply({ octokit, owner, repo }: Client, request: RunRequest, body: string): Promise<Comment> {
  const { number } = request.thread;
  const rootId = request.comment?.line?.rootId;
  if (rootId !== undefined) {
    try {
      const reply = { owner, repo, pull_number: number, comment_id: rootId, body };
      return lineComment.parse((await octokit.rest.pulls.createReplyForReviewComment(reply)).data);
    } catch (error) {
      // After any other failure the reply may exist, and a second one must not be made.
      if (![403, 404, 405, 422].includes(statusOf(error) ?? 0)) throw error;
    }
  }
  const { data } = await octokit.rest.issues.createComment({ owner, repo, issue_number: number, body });
  return conversationComment.parse(data);
}

export async function replyInThread(client: Client, pull_number: number, { id, line }: Comment, body: string) {
  const { octokit, owner, repo, kind } = client;
  const pull = { owner, repo, pull_number };
  if (kind === 'github' || !line) {
    await octokit.rest.pulls.createReplyForReviewComment({ ...pull, comment_id: id, body });
    return;
  }
  // Gitea's API has no replies. It shows a review's comment on the same line in the same thread.
  const comment = { path: line.path, body, [`${line.side}_position`]: line.number };
  await octokit.rest.pulls.createReview({ ...pull, event: 'COMMENT', body: '', comments: [comment] });
}

export async function editComment({ octokit, owner, repo }: Client, at: CommentAddress, body: string): Promise<void> {
  const change = { owner, repo, comment_id: at.id, body };
  await (at.place === 'line'
    ? octokit.rest.pulls.updateReviewComment(change)
    : octokit.rest.issues.updateComment(change));
}

export async function deleteComment({ octokit, owner, repo }: Client, at: CommentAddress): Promise<void> {
  const which = { owner, repo, comment_id: at.id };
  await (at.place === 'line'
    ? octokit.rest.pulls.deleteReviewComment(which)
    : octokit.rest.issues.deleteComment(which));
}

/** A review takes no reaction, so there the pull request gets it. */
export async function react({ octokit, owner, repo }: Client, { thread, comment }: RunRequest): Promise<void> {
  const eyes = { owner, repo, content: 'eyes' } as const;
  const { reactions } = octokit.rest;
  if (comment?.place === 'line') await reactions.createForPullRequestReviewComment({ ...eyes, comment_id: comment.id });
  else if (comment?.place === 'conversation')
    await reactions.createForIssueComment({ ...eyes, comment_id: comment.id });
  else await reactions.createForIssue({ ...eyes, issue_number: thread.number });
}
