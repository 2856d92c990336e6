// GitHub keeps one waiting job for each concurrency group, and drops it when the next arrives. Its comment remains.
import { cameBefore, type Comment, isAsking, keyOf, type RunRequest } from '../../forge/events.ts';
import { DAY_MS, type HistoryEntry, ofLastDay } from '../progress/history.ts';
import { isOwnComment } from '../progress/marker.ts';
import type { AccessRules } from './access.ts';
import { findCommand } from './command.ts';
import { saysStop } from './stop.ts';
import { requestIn } from './whole-review.ts';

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
  return unanswered(earlier, own, state, rules);
}

/**
 * The unanswered requests after `own`, when the job that displaced theirs will end as skipped: an outsider's, or one
 * for a quotation. They keep the title and description of `own`, which somebody with the right to ask has seen.
 */
export async function droppedAfter(own: RunRequest, state: ThreadState, rules: Rules): Promise<RunRequest[]> {
  const later = state.comments
    .filter((comment) => !cameBefore(comment, own) && !isAsking(comment, own) && !isOwnComment(comment.body))
    .filter(({ body }) => body.toLowerCase().includes(rules.phrase.toLowerCase()));
  const waiting = await unanswered(later, own, state, rules);
  const last = later.at(-1);
  return last && waiting.some((request) => isAsking(last, request)) ? [] : waiting;
}

async function unanswered(
  candidates: readonly Comment[],
  own: RunRequest,
  { comments, history }: ThreadState,
  { phrase, access }: Rules,
): Promise<RunRequest[]> {
  // Requests over the daily cap get no comment of their own, but they were refused and not dropped.
  if (ofLastDay(history).some(({ state }) => state === 'capped')) return [];
  const taken = new Set([own.key, ...history.map(({ request }) => request)]);
  const found: RunRequest[] = [];
  for (const comment of candidates) {
    if (taken.has(keyOf(comment)) || isOwnComment(comment.body) || comment.line?.hasOwnEvent === false) continue;
    if (!comment.body.toLowerCase().includes(phrase.toLowerCase())) continue;
    if (!(await access.mayAsk(comment.author)) || !findCommand(comment.body, phrase) || saysStop(comment.body, phrase))
      continue;
    const request = requestIn(comment, own, comments, phrase);
    if (!taken.has(request.key)) found.push(request);
    taken.add(request.key);
  }
  return found;
}
