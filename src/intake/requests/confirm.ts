import { ANY_LABELLING, type Comment, type RunRequest, sameName, type ThreadTrigger } from '../../forge/events.ts';
import type { Forge, Labelling } from '../../forge/forge.ts';
import type { ReadComments } from '../thread-comments.ts';
import { findCommand, onlyQuoted } from './command.ts';
import { saysStop } from './stop.ts';
import { type TriggerWords, whyNotOurs } from './trigger-words.ts';
import { requestIn } from './whole-review.ts';

/** How far an entry's time may lie from that of the event which announced it. */
const SLACK_MS = 2000;

/** The request that a trigger makes under these words, or the reason why it makes none. */
export async function confirmRequest(
  trigger: ThreadTrigger,
  words: TriggerWords,
  forge: Forge,
  readComments: ReadComments,
): Promise<RunRequest | string> {
  const reason = whyNotOurs(trigger, words);
  if (reason) return reason;
  if (trigger.kind === 'label')
    return trigger.ambiguous ? whoLabelled(trigger.request, words.label, forge) : trigger.request;
  const phrase = words.triggerPhrase;
  if (!trigger.ambiguous && !findCommand(trigger.comment.body, phrase)) return onlyQuoted(phrase);
  if (!trigger.ambiguous && (trigger.comment.reviewId === undefined || saysStop(trigger.comment.body, phrase)))
    return trigger.request;
  const comments = await readComments();
  const comment = trigger.ambiguous ? sentReview(trigger.request, comments) : trigger.comment;
  const request = comment && requestIn(comment, trigger.request, comments, phrase);
  return request && findCommand(request.comment?.body ?? '', phrase) ? request : onlyQuoted(phrase);
}

/**
 * Gitea sends one event for any change of labels. Adding `bug` must not start a run because `vibe` is still there: the
 * issue may have been edited since anybody approved it.
 */
async function whoLabelled(request: RunRequest, label: string, forge: Forge): Promise<RunRequest | string> {
  const labellings = await forge.listLabellings(request.thread.number, request.at - SLACK_MS).catch(() => undefined);
  // With no timeline to tell one labelling from the next, an issue gets one run.
  if (!labellings) return { ...request, key: ANY_LABELLING };
  const distance = ({ at }: Labelling): number => Math.abs(at - request.at);
  const [added] = labellings
    .filter((each) => sameName(each.label, label) && sameName(each.login, request.actor?.login))
    .filter((each) => each.added && distance(each) <= SLACK_MS)
    .sort((a, b) => distance(a) - distance(b) || b.id - a.id);
  return added ? { ...request, key: `label-${added.id}` } : `The label ${label} was there before.`;
}

/** Gitea's event does not say which review was sent. */
function sentReview(request: RunRequest, comments: readonly Comment[]): Comment | undefined {
  return comments
    .filter(({ place, body }) => place === 'review' && body === request.comment?.body)
    .filter(({ author }) => sameName(author?.login, request.actor?.login))
    .sort((a, b) => Math.abs(a.at - request.at) - Math.abs(b.at - request.at) || b.id - a.id)[0];
}
