import * as z from 'zod';
import { listReviews } from '../../forge/github/comments.ts';
import type { Forge } from '../../forge/github/client.ts';
import { findCommand, onlyQuoted } from './command.ts';
import {
  ANY_LABELLING,
  type Comment,
  type Request,
  requestBy,
  sameName,
  type ThreadTrigger,
} from '../../forge/events.ts';
import { actor, text, time } from '../../forge/github/shapes.ts';
import { whyNotOurs, type TriggerWords } from './trigger-words.ts';

/** How far an entry's time may lie from that of the event which announced it. */
const SLACK_MS = 2000;

const timeline = z.array(
  z.object({
    id: z.number(),
    type: text,
    body: text,
    user: actor,
    created_at: time,
    label: z.object({ name: text }).nullish(),
  }),
);

/** The request that a trigger makes under these words, or the reason why it makes none. */
export async function confirmRequest(
  trigger: ThreadTrigger,
  words: TriggerWords,
  forge: Forge,
): Promise<Request | string> {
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
async function whoLabelled(
  request: Request,
  label: string,
  { octokit, owner, repo }: Forge,
): Promise<Request | string> {
  const since = new Date(request.at - SLACK_MS).toISOString().replace(/\.\d+/, '');
  const entries = await octokit
    .paginate(octokit.rest.issues.listEventsForTimeline, { owner, repo, issue_number: request.thread.number, since })
    .then((raw) => timeline.parse(raw))
    .catch(() => undefined);
  // With no timeline to tell one labelling from the next, an issue gets one run.
  if (!entries) return { ...request, key: ANY_LABELLING };
  const distance = (entry: (typeof entries)[number]): number => Math.abs((entry.created_at ?? 0) - request.at);
  const [added] = entries
    .filter((entry) => entry.type === 'label' && entry.body === '1' && sameName(entry.label?.name, label))
    .filter((entry) => sameName(entry.user?.login, request.actor?.login) && distance(entry) <= SLACK_MS)
    .sort((a, b) => distance(a) - distance(b) || b.id - a.id);
  return added ? { ...request, key: `label-${added.id}` } : `The label ${label} was there before.`;
}

/** On Gitea a review is one request, made of its summary and of those line comments that hold the phrase. */
async function wholeReview(request: Request, phrase: string, forge: Forge): Promise<Comment | undefined> {
  const all = await listReviews(forge, request.thread.number);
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
