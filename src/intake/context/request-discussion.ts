// The discussion that a request is given: its own thread's, and that of an issue's open pull request.
import type { Comment, RunRequest } from '../../forge/events.ts';
import type { OpenToReplies } from '../../publish/thread-replies.ts';
import type { IsOurs } from '../progress/history.ts';
import type { ThreadState } from '../requests/dropped.ts';
import { type Discussion, discussionOf, type Reading } from './discussion.ts';
import { answersQuestion, isUnchanged, type Pointer, pointersOf, pointersTo, type Rules } from './pointed-at.ts';

/** An issue and its pull request share what one thread may take. */
const HALF_BUDGET = 30_000;

export interface RequestDiscussion {
  readonly own: Discussion;
  /** Where the request is on an issue that has an open pull request. */
  readonly ofPull?: Discussion;
  readonly pointers: readonly Pointer[];
  readonly openToReplies?: OpenToReplies;
}

export async function requestDiscussion(
  request: RunRequest,
  pull: number | undefined,
  state: ThreadState,
  rules: Rules & { readonly isOurs: IsOurs },
): Promise<RequestDiscussion> {
  const { forge, access, isOurs } = rules;
  const { thread } = request;
  const pointers = await pointersOf(request, state, rules);
  const isIssuesPull = pull !== undefined && thread.kind === 'issue';
  const read = async (number: number, comments: readonly Comment[]): Promise<Discussion> => {
    const isOwn = number === thread.number;
    const reading: Reading = {
      moment: isOwn ? request : { at: request.at },
      access,
      isOurs,
      isPointedAt: async (comment) =>
        (isOwn && answersQuestion(comment, request, state, pointers)) ||
        isUnchanged(comment, pointersTo(comment, number, pointers), forge),
      // Without these, no thread is marked as resolved.
      states: comments.some(({ line }) => line) ? await forge.threadStates(number).catch(() => undefined) : undefined,
      budget: isIssuesPull ? HALF_BUDGET : undefined,
    };
    return discussionOf(comments, reading);
  };
  const own = await read(thread.number, state.comments);
  const ofPull = isIssuesPull ? await read(pull, await forge.listComments({ kind: 'pull', number: pull })) : undefined;
  const threads = (ofPull ?? own).topics.filter(({ line }) => line).map(({ first }) => first);
  return { own, ofPull, pointers, openToReplies: pull === undefined ? undefined : { pull, threads } };
}
