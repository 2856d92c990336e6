import { type Comment, keyOf, requestBy, type RunRequest, sameName, type Subject } from '../../forge/events.ts';
import { findCommand } from './command.ts';

/** How far a line comment's time may lie after that of the review which sent it. */
const SLACK_MS = 2000;

/** The request that `comment` makes. A review that says the phrase in several places is one request. */
export function requestIn(comment: Comment, on: Subject, all: readonly Comment[], phrase: string): RunRequest {
  const listed = all.find(({ place, id }) => place === 'review' && id === comment.reviewId);
  const review = listed && (comment.place === 'review' ? comment : listed);
  if (!review || !sameName(review.author?.login, comment.author?.login)) return requestBy(comment, on);
  const parts = all
    // The event has the comment as it was sent.
    .map((each) => (keyOf(each) === keyOf(comment) ? comment : each))
    .filter(({ line, reviewId, at }) => line && reviewId === review.id && at <= review.at + SLACK_MS)
    .filter(({ body, author }) => sameName(author?.login, review.author?.login) && findCommand(body, phrase))
    .sort((a, b) => a.id - b.id);
  const isAlone =
    comment.line && (!parts.includes(comment) || (parts.length === 1 && !findCommand(review.body, phrase)));
  if (isAlone || parts.length === 0) return requestBy(comment, on);
  const asking = parts.map(({ line, body }) => {
    const lines = line?.start ? `lines ${line.start} to ${line.number} of ` : `line ${line?.number} of `;
    return `On ${line?.number ? lines : ''}${line?.path}:\n\n${body}`;
  });
  return { ...requestBy({ ...review, body: [review.body, ...asking].join('\n\n') }, on), parts };
}

/** GitHub sends an event for each part. Jobs that cannot see each other leave the request to that of the first line comment. */
export function leadsRequest(comment: Comment, { parts: [first] = [] }: RunRequest): boolean {
  return !first?.line?.hasOwnEvent || keyOf(first) === keyOf(comment);
}
