import {
  ANY_LABELLING,
  type Comment,
  requestBy,
  type RunRequest,
  sameName,
  type ThreadTrigger,
} from '../../forge/events.ts';
import type { Forge, Labelling } from '../../forge/forge.ts';
import { findCommand, onlyQuoted } from './command.ts';
import { type TriggerWords, whyNotOurs } from './trigger-words.ts';

/** How far an entry's time may lie from that of the event which announced it. */
const SLACK_MS = 2000;

/** The request that a trigger makes under these words, or the reason why it makes none. */
export async function confirmRequest(
  trigger: ThreadTrigger,
  words: TriggerWords,
  forge: Forge,
): Promise<RunRequest | string> {
  const reason = whyNotOurs(trigger, words);
  if (reason) return reason;
  if (trigger.kind === 'label')
    return trigger.ambiguous ? whoLabelled(trigger.request, words.label, forge) : trigger.request;
  const comment = trigger.ambiguous ? await wholeReview(trigger.request, words.triggerPhrase, forge) : trigger.comment;
  if (comment && findCommand(comment.body, words.triggerPhrase)) return requestBy(comment, trigger.request);
  return onlyQuoted(words.triggerPhrase);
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
    .filter((each) => distance(each) <= SLACK_MS)
    .sort((a, b) => distance(a) - distance(b) || b.id - a.id);
  return added ? { ...request, key: `label-${added.id}` } : `The label ${label} was there before.`;
}

/** On Gitea a review is one request, made of its summary and of those line comments that hold the phrase. */
async function wholeReview(request: RunRequest, phrase: string, forge: Forge): Promise<Comment | undefined> {
  const all = await forge.listReviews(request.thread.number);
  const [sent] = all
    .filter(({ place, body }) => place === 'review' && body === request.comment?.body)
    .filter(({ author }) => sameName(author?.login, request.actor?.login))
    .sort((a, b) => Math.abs(a.at - request.at) - Math.abs(b.at - request.at) || b.id - a.id);
  if (!sent) return undefined;
  const asking = all
    .filter(({ line, reviewId, body }) => line && reviewId === sent.id && findCommand(body, phrase))
    .map(({ line, body }) => `On line ${line?.number} of ${line?.path}:\n\n${body}`);
  return { ...sent, body: [sent.body, ...asking].join('\n\n') };
}
