import { createHash } from 'node:crypto';
import type { Thread } from '../core/task.ts';

/** A workflow's event or a webhook. `name` is `GITHUB_EVENT_NAME`, or the `X-GitHub-Event` header. */
export interface ForgeEvent {
  readonly name: string;
  readonly payload: unknown;
  /** The workflow run that it started. It tells two labellings apart where the payload has no time. */
  readonly runId?: string;
}

export interface Actor {
  readonly login: string;
  readonly isBot: boolean;
}

/** Anything that somebody wrote on a thread. Times are milliseconds since the epoch, by the forge's clock. */
export interface Comment {
  readonly place: 'conversation' | 'review' | 'line';
  /** 0 where an event does not tell. */
  readonly id: number;
  /** Absent for a deleted account. */
  readonly author?: Actor;
  readonly body: string;
  /** When the text was written or last edited. */
  readonly at: number;
  /** When it was first written, where the forge tells. */
  readonly createdAt?: number;
  /** What follows the `#` in a link to it, where the forge tells. */
  readonly anchor?: string;
  /** The forge gave no time, so `at` is when it was read. */
  readonly undated?: boolean;
  /** The review that this is, or is part of. */
  readonly reviewId?: number;
  /** A review's id in GitHub's GraphQL API. */
  readonly nodeId?: string;
  readonly line?: Line;
}

export type CommentAddress = Pick<Comment, 'place' | 'id'>;

export interface Line {
  readonly path: string;
  /** The last line that the comment is about. Absent for a comment on the whole file. */
  readonly number?: number;
  /** The first line, where there are several. */
  readonly start?: number;
  /** Which version of the file `number` counts in: the base's or the pull request's. */
  readonly side: 'old' | 'new';
  /** The same for `start`, where it differs. */
  readonly startSide?: 'old' | 'new';
  /** The diff as the reviewer saw it, down to the last line. */
  readonly hunk: string;
  /** The code has changed since, and the numbers are those that it had. Absent where the forge does not tell. */
  readonly outdated?: boolean;
  /** Only Gitea tells this with the comment. */
  readonly resolved?: boolean;
  /** The first comment of its review thread, which is the only one that takes replies. */
  readonly rootId: number;
  /** Gitea announces only the review, and none of its line comments. */
  readonly hasOwnEvent: boolean;
}

/** One person's request for a run on an issue or a pull request. */
export interface RunRequest {
  /** The same for every delivery of one event, and unique on its thread. */
  readonly key: string;
  readonly thread: Thread;
  /** The thread's title and description as they stood in the event, whatever was edited since. */
  readonly title: string;
  readonly body: string;
  /** Who opened the thread. */
  readonly author?: Actor;
  /** The thread was closed already when the request was made. */
  readonly wasClosed?: boolean;
  readonly labels?: readonly string[];
  readonly actor?: Actor;
  readonly at: number;
  /** Absent when a label asked. */
  readonly comment?: Comment;
  /** Where one review asks in several places: its line comments that do. `comment` then holds all their texts. */
  readonly parts?: readonly Comment[];
  /** Where failed checks ask, and no person: their commit and names, and how many runs have answered such, with this one. */
  readonly check?: { readonly commit: string; readonly names: readonly string[]; readonly fixes: number };
}

/** What a request knows of its thread. */
export type Subject = Pick<RunRequest, 'thread' | 'title' | 'body' | 'author' | 'wasClosed' | 'labels'>;

/** The moment of a request. What was written or edited after it is not read. */
export type Moment = Pick<RunRequest, 'at' | 'comment' | 'parts'>;

/** An event that may end the runs on a thread. A comment does so only if it says stop, and its author may ask. */
export type StopEvent = { readonly thread: Thread; readonly at: number } & (
  | { readonly kind: 'closed' }
  | { readonly kind: 'unlabelled'; readonly removed?: string; readonly left: readonly string[] }
  | { readonly kind: 'comment'; readonly comment: Comment }
);

/** What an event means. `ambiguous` is for Gitea's, which do not say which label was added or which review was sent. */
export type Trigger = { readonly defaultBranch?: string } & (
  | { readonly kind: 'none'; readonly reason: string }
  | { readonly kind: 'prompt'; readonly event: string; readonly requester?: string }
  | {
      readonly kind: 'label';
      readonly request: RunRequest;
      readonly labels: readonly string[];
      readonly ambiguous: boolean;
    }
  | { readonly kind: 'comment'; readonly request: RunRequest; readonly comment: Comment; readonly ambiguous: boolean }
  | {
      readonly kind: 'check';
      /** The commit on which a check failed, and its branch where the event tells. */
      readonly commit: string;
      readonly branch?: string;
      /** The same for every delivery of one event. */
      readonly key: string;
      readonly at: number;
    }
);

export type CheckTrigger = Extract<Trigger, { kind: 'check' }>;

export type ThreadTrigger = Extract<Trigger, { request: RunRequest }>;

/** The key of a labelling that cannot be told from the earlier ones. */
export const ANY_LABELLING = 'label';

export function keyOf({ place, id, author, body }: Comment): string {
  return `${place}-${id || digest([author?.login, body])}`;
}

export function digest(parts: readonly unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 16);
}

/** Whether a listed comment is the one that made the request. */
export function isAsking(comment: Comment, { comment: asking, parts = [] }: Moment): boolean {
  if (parts.some((part) => keyOf(part) === keyOf(comment))) return true;
  return asking !== undefined && keyOf(asking) === keyOf(asking.id === 0 ? { ...comment, id: 0 } : comment);
}

/** The request that `comment` makes, on the thread of another one. */
export function requestBy(comment: Comment, on: Subject): RunRequest {
  const { thread, title, body, author, wasClosed, labels } = on;
  return {
    key: keyOf(comment),
    thread,
    title,
    body,
    author,
    wasClosed,
    labels,
    actor: comment.author,
    at: comment.at,
    comment,
  };
}

/** Times have whole seconds, so ids settle the order where they can. The parts of one review are sent together. */
export function cameBefore(comment: Comment, request: Moment): boolean {
  const { comment: asking, at } = request;
  if (isAsking(comment, request)) return false;
  if (comment.undated) return true;
  if (asking?.reviewId !== undefined && asking.reviewId === comment.reviewId && comment.at <= at + 2000) return true;
  if (comment.at !== at) return comment.at < at;
  return asking?.place !== comment.place || comment.id < asking.id;
}

export function sameName(one: string | undefined, other: string | undefined): boolean {
  return one !== undefined && one.toLowerCase() === other?.toLowerCase();
}

/** The account that a workflow's own token writes as. */
export const JOB_ACCOUNT = 'github-actions[bot]';
