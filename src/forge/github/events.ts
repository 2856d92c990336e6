import * as z from 'zod';
import type { Thread } from '../../core/task.ts';
import {
  type Comment,
  digest,
  type ForgeEvent,
  requestBy,
  type StopEvent,
  type Subject,
  type Trigger,
} from '../events.ts';
import { checkTrigger } from './check-events.ts';
import { actor, conversationComment, lineComment, opener, review, text, time } from './shapes.ts';

const envelope = z.object({
  action: text,
  sender: actor,
  repository: z.object({ default_branch: text }).nullish(),
});

const writing = z.looseObject({}).optional().catch(undefined);
const withWriting = z.looseObject({ comment: writing, review: writing });

const label = z.object({ name: z.string() });
const subject = z.object({
  number: z.number().int().positive(),
  title: text,
  body: text,
  user: opener,
  state: text,
  updated_at: time,
  labels: z.array(label).nullish(),
  pull_request: z.unknown().optional(),
});

const labelled = z.object({ issue: subject, sender: actor, label: label.nullish() });
const commented = z.object({ issue: subject, comment: conversationComment, is_pull: z.boolean().nullish() });
const reviewed = z.object({ pull_request: subject, review });
const commentedOnLine = z.object({ pull_request: subject, comment: lineComment });
const reviewedOnGitea = z.object({ pull_request: subject, sender: actor, review: z.object({ content: text }) });

/** Says what an event asks for. It needs no settings and no network, and never throws. */
export function parseEvent({ name, payload, runId }: ForgeEvent): Trigger {
  try {
    const defaultBranch = envelope.safeParse(payload).data?.repository?.default_branch || undefined;
    return { ...triggerOf(name, completed(payload ?? {}), runId), defaultBranch };
  } catch (error) {
    const path = error instanceof z.ZodError ? error.issues[0]?.path.join('.') : undefined;
    return { kind: 'none', reason: `The ${name} event is malformed at ${path || 'its top level'}.` };
  }
}

const side = z.object({ repo: z.object({ full_name: z.string() }) });
const withSides = z.object({ pull_request: z.object({ head: side, base: side }) });

/** Whether the event is of a pull request that comes from another repository. A comment's event does not tell. */
export function isFromFork(payload: unknown): boolean {
  const { head, base } = withSides.safeParse(payload).data?.pull_request ?? {};
  return head?.repo.full_name !== base?.repo.full_name;
}

const changed = z.object({
  action: text,
  issue: subject.optional(),
  pull_request: subject.optional(),
  label: label.nullish(),
});

/** The same for an event that may end the runs on a thread. */
export function parseStopEvent(event: ForgeEvent): StopEvent | undefined {
  const trigger = parseEvent(event);
  if (trigger.kind === 'comment')
    return { kind: 'comment', thread: trigger.request.thread, at: trigger.request.at, comment: trigger.comment };
  const { action, issue, pull_request: pull, label: removed } = changed.safeParse(event.payload).data ?? {};
  const on = event.name === 'issues' ? issue : event.name === 'pull_request' ? pull : undefined;
  if (!on) return undefined;
  const where = { thread: threadOf(on, on === issue ? 'issue' : 'pull').thread, at: on.updated_at ?? Date.now() };
  if (action === 'closed') return { kind: 'closed', ...where };
  if (!['unlabeled', 'label_updated', 'label_cleared'].includes(action ?? '')) return undefined;
  const left = action === 'label_cleared' ? [] : (on.labels ?? []).map(({ name }) => name);
  return { kind: 'unlabelled', ...where, removed: action === 'unlabeled' ? removed?.name : undefined, left };
}

/** A comment that names no author is the sender's. A null author stays null: that account was deleted. */
function completed(payload: unknown): unknown {
  const whole = withWriting.parse(payload);
  const complete = (written: object | undefined) => written && { id: 0, user: whole.sender, ...written };
  return { ...whole, comment: complete(whole.comment), review: complete(whole.review) };
}

function triggerOf(name: string, payload: unknown, runId: string | undefined): Trigger {
  const { action, sender } = envelope.parse(payload);
  if (name === 'schedule') return { kind: 'prompt', event: name };
  // The forge itself lets only those with write access dispatch.
  if (name === 'workflow_dispatch' || name === 'repository_dispatch')
    return { kind: 'prompt', event: name, requester: sender?.login };
  if (name === 'issues' && action === 'labeled') return fromLabel(labelled.parse(payload), false, runId);
  if (name === 'issues' && action === 'label_updated') return fromLabel(labelled.parse(payload), true, runId);
  if (name === 'issue_comment' && action === 'created') {
    const { issue, comment, is_pull } = commented.parse(payload);
    return fromComment(comment, threadOf(issue, is_pull || issue.pull_request ? 'pull' : 'issue'));
  }
  if (name.startsWith('pull_request_') && action === 'reviewed') return fromGiteaReview(reviewedOnGitea.parse(payload));
  if (name === 'pull_request_review' && action === 'submitted') {
    const event = reviewed.parse(payload);
    return fromComment(event.review, threadOf(event.pull_request, 'pull'));
  }
  if (name === 'pull_request_review_comment' && action === 'created') {
    const event = commentedOnLine.parse(payload);
    return fromComment(event.comment, threadOf(event.pull_request, 'pull'));
  }
  const check = checkTrigger(name, action, payload);
  if (check) return check;
  return { kind: 'none', reason: `The event ${action ? `${name}.${action}` : name} starts no run.` };
}

function threadOf(
  { number, title, body, user, state, labels }: z.infer<typeof subject>,
  kind: Thread['kind'],
): Subject {
  return {
    thread: { kind, number },
    title,
    body,
    author: user,
    wasClosed: state === 'closed',
    labels: labels?.map(({ name }) => name),
  };
}

function fromLabel(
  { issue, sender, label: added }: z.infer<typeof labelled>,
  ambiguous: boolean,
  runId?: string,
): Trigger {
  if (issue.pull_request) return { kind: 'none', reason: 'A label starts a run only on an issue.' };
  const labels = (ambiguous ? (issue.labels ?? []) : added ? [added] : []).map(({ name }) => name);
  const key = `label-${digest([issue.updated_at ?? runId, sender?.login, labels, issue.title, issue.body])}`;
  const request = { ...threadOf(issue, 'issue'), key, actor: sender, at: issue.updated_at ?? Date.now() };
  return { kind: 'label', request, labels, ambiguous };
}

function fromComment(comment: Comment, on: Subject): Trigger {
  return { kind: 'comment', request: requestBy(comment, on), comment, ambiguous: false };
}

function fromGiteaReview({ pull_request: pull, sender, review: sent }: z.infer<typeof reviewedOnGitea>): Trigger {
  const at = pull.updated_at ?? Date.now();
  const comment: Comment = { place: 'review', id: 0, author: sender, body: sent.content, at };
  const key = `review-${digest([pull.updated_at, sender?.login, sent.content])}`;
  return { kind: 'comment', request: { ...requestBy(comment, threadOf(pull, 'pull')), key }, comment, ambiguous: true };
}
