// GitHub keeps one waiting job for each concurrency group, and drops it when the next arrives. Its comment remains.
import { cameBefore, type Comment, isAsking, keyOf, requestBy, type RunRequest } from '../../forge/events.ts';
import { DAY_MS, type HistoryEntry, ofLastDay } from '../progress/history.ts';
import { isProgressComment } from '../progress/marker.ts';
import type { AccessRules } from './access.ts';
import { findCommand } from './command.ts';

export interface ThreadState {
  readonly comments: readonly Comment[];
  readonly history: readonly HistoryEntry[];
}

interface Rules {
  readonly phrase: string;
  readonly access: AccessRules;
}

/** The unanswered requests of the day before `own`, oldest first. */
export async function droppedBefore(own: RunRequest, state: ThreadState, rules: Rules): Promise<RunRequest[]> {
  const earlier = state.comments.filter((comment) => cameBefore(comment, own) && comment.at > own.at - DAY_MS);
  return (await unanswered(earlier, state, rules)).map((comment) => requestBy(comment, own));
}

/**
 * The unanswered requests after `own`, when the job that displaced theirs will end as skipped: an outsider's, or one
 * for a quotation. They keep the title and description of `own`, which somebody with the right to ask has seen.
 */
export async function droppedAfter(own: RunRequest, state: ThreadState, rules: Rules): Promise<RunRequest[]> {
  const later = state.comments
    .filter((comment) => !cameBefore(comment, own) && !isAsking(comment, own) && !isProgressComment(comment.body))
    .filter(({ body }) => body.toLowerCase().includes(rules.phrase.toLowerCase()));
  const waiting = await unanswered(later, state, rules);
  return waiting.at(-1) === later.at(-1) ? [] : waiting.map((comment) => requestBy(comment, own));
}

async function unanswered(
  comments: Comment[],
  { history }: ThreadState,
  { phrase, access }: Rules,
): Promise<Comment[]> {
  // Requests over the daily cap get no comment of their own, but they were refused and not dropped.
  if (ofLastDay(history).some(({ state }) => state === 'capped')) return [];
  const answered = new Set(history.map(({ request }) => request));
  const found: Comment[] = [];
  for (const comment of comments) {
    if (answered.has(keyOf(comment)) || isProgressComment(comment.body) || comment.line?.hasOwnEvent === false)
      continue;
    if (!comment.body.toLowerCase().includes(phrase.toLowerCase())) continue;
    if ((await access.mayAsk(comment.author)) && findCommand(comment.body, phrase)) found.push(comment);
  }
  return found;
}
