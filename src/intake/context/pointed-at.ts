// The only words of people who may not ask that the model reads: those that a writer pointed at, as they stood then.
import { cameBefore, type Comment, type Moment, type RunRequest, sameName } from '../../forge/events.ts';
import type { Forge } from '../../forge/forge.ts';
import { isOwnComment } from '../progress/marker.ts';
import type { AccessRules } from '../requests/access.ts';
import { findCommand } from '../requests/command.ts';
import type { ThreadState } from '../requests/dropped.ts';
import { saysStop } from '../requests/stop.ts';
import type { TriggerWords } from '../requests/trigger-words.ts';
import { isLinked, type Link, linksIn } from './links.ts';
import { visibleText } from './visible-text.ts';

/** How many of a thread's earlier requests still count. */
const MOST_REQUESTS = 20;

export interface Rules {
  readonly forge: Forge;
  readonly access: AccessRules;
  readonly words: TriggerWords;
}

/** A writer's request. */
export interface Pointer extends Moment {
  readonly links: readonly Link[];
}

/** The requests that writers made on the thread, up to and with `request`, oldest first. */
export async function pointersOf(
  request: RunRequest,
  { comments, history }: ThreadState,
  rules: Rules,
): Promise<Pointer[]> {
  const { forge, access, words } = rules;
  const phrase = words.triggerPhrase;
  const pointer = (moment: Moment): Pointer => ({
    ...moment,
    links: linksIn(visibleText(moment.comment?.body ?? ''), forge),
  });
  const candidates = comments.filter(
    (comment) => cameBefore(comment, request) && comment.body.toLowerCase().includes(phrase.toLowerCase()),
  );
  const trusted = await access.whoMayAsk(candidates.map(({ author }) => author));
  const found: Pointer[] = [];
  for (const comment of candidates.filter(({ author }) => trusted(author)).slice(-MOST_REQUESTS)) {
    const asks = !isOwnComment(comment.body) && findCommand(comment.body, phrase) && !saysStop(comment.body, phrase);
    if (asks && (await access.isWriter(comment.author)))
      found.push(pointer({ comment, at: comment.createdAt ?? comment.at }));
  }
  // A label leaves no comment. Only the answer to a question depends on when an earlier one was added.
  const question = history.find(({ state }) => state === 'question')?.comment;
  const wasLabelled = history.some(
    (entry) => question && entry.comment.id > question.id && entry.request.startsWith('label'),
  );
  const labellings =
    question && wasLabelled ? await forge.listLabellings(request.thread.number, question.at).catch(() => []) : [];
  for (const { added, label, login = '', at } of labellings)
    if (added && sameName(label, words.label) && at <= request.at && (await access.isWriter({ login, isBot: false })))
      found.push(pointer({ at }));
  if (await access.isWriter(request.actor)) found.push(pointer(request));
  return found.sort((a, b) => a.at - b.at);
}

/** An edit in the very second of a request may have come after it. */
function stoodAt(comment: Comment, moment: Moment): boolean {
  const wasEdited = comment.createdAt !== undefined && comment.createdAt !== comment.at;
  return cameBefore(comment, moment) && !(wasEdited && comment.at >= moment.at);
}

/** Whether the comment still reads as it did at one of these moments. */
export async function isUnchanged(comment: Comment, moments: readonly Moment[], forge: Forge): Promise<boolean> {
  const times = moments.filter((moment) => stoodAt(comment, moment)).map(({ at }) => at);
  if (times.length === 0) return false;
  return comment.place !== 'review' || !(await forge.reviewEditedSince(comment, Math.max(...times)));
}

/** The requests that link to a comment of this thread, or share a review thread with it. */
export function pointersTo(comment: Comment, thread: number, pointers: readonly Pointer[]): Pointer[] {
  return pointers.filter((pointer) => {
    const asked = [pointer.comment, ...(pointer.parts ?? [])].map((part) => part?.line?.rootId);
    const isInThread = comment.line !== undefined && asked.includes(comment.line.rootId);
    const isNamed = pointer.links.some((link) => link.number === thread && isLinked(comment, link));
    return isInThread || isNamed;
  });
}

/** Whether the author wrote this between a question of ours and a writer's next request. */
export function answersQuestion(
  comment: Comment,
  request: RunRequest,
  state: ThreadState,
  pointers: readonly Pointer[],
): boolean {
  if (request.thread.kind !== 'issue' || !sameName(comment.author?.login, request.author?.login)) return false;
  const written = { comment, at: comment.createdAt ?? comment.at };
  return state.history
    .filter(
      (entry) => entry.state === 'question' && entry.comment.id < comment.id && cameBefore(entry.comment, written),
    )
    .map((entry) => pointers.find((pointer) => cameBefore(entry.comment, pointer)))
    .some((next) => next !== undefined && stoodAt(comment, next));
}
