import { cameBefore, type Comment, type RunRequest } from '../../forge/events.ts';
import type { HistoryEntry } from '../progress/history.ts';
import { isProgressComment } from '../progress/marker.ts';
import type { AccessRules } from '../requests/access.ts';
import { visibleText } from './visible-text.ts';

export interface ThreadComment {
  readonly author: string;
  readonly text: string;
  readonly line?: Comment['line'];
}

export interface Discussion {
  /** Oldest first. */
  readonly remarks: readonly ThreadComment[];
  /** Older comments were left out for want of room. */
  readonly isCut: boolean;
}

const BUDGET_CHARACTERS = 60_000;
const REMARK_CHARACTERS = 10_000;
/** What a remark's heading costs, so that many tiny ones are bounded too. */
const OVERHEAD_CHARACTERS = 100;
/** Each author costs a call to the permission API. */
const MOST_AUTHORS = 100;

/** What the model may read of a thread: trusted people's comments and our own answers, as they stood at the request. */
export async function discussionBefore(
  request: RunRequest,
  { comments, history }: { comments: readonly Comment[]; history: readonly HistoryEntry[] },
  access: AccessRules,
): Promise<Discussion> {
  const answers = new Set(
    history
      .filter(({ state }) => ['success', 'no-changes', 'incomplete'].includes(state))
      .map(({ comment }) => comment),
  );
  const authors = new Set<string | undefined>();
  const remarks: ThreadComment[] = [];
  let room = BUDGET_CHARACTERS;
  for (const comment of comments.filter((candidate) => cameBefore(candidate, request)).reverse()) {
    if (authors.add(comment.author?.login).size > MOST_AUTHORS) return { remarks, isCut: true };
    const isAnswer = answers.has(comment);
    if (!isAnswer && (isProgressComment(comment.body) || !(await access.mayAsk(comment.author)))) continue;
    const text = shorten(visibleText(comment.body), REMARK_CHARACTERS);
    if (text === '') continue;
    room -= text.length + OVERHEAD_CHARACTERS;
    if (room < 0) return { remarks, isCut: true };
    remarks.unshift({
      author: isAnswer ? 'you, in an earlier run' : (comment.author?.login ?? ''),
      text,
      line: comment.line,
    });
  }
  return { remarks, isCut: false };
}

export function shorten(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most).replace(/[\uD800-\uDBFF]$/, '')}\n[The rest is cut.]`;
}
