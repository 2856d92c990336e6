import { type Actor, ANY_LABELLING, type Comment, JOB_ACCOUNT, sameName } from '../../forge/events.ts';
import type { AccessRules } from '../requests/access.ts';
import { type Marker, markerIn, type State } from './marker.ts';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** One of our progress comments. */
export interface HistoryEntry extends Marker {
  readonly comment: Comment;
}

export type IsOurs = (author: Actor | undefined) => Promise<boolean>;

/**
 * Which requests that already have a progress comment may run again. `unfinished` resumes one whose process died or
 * was stopped, `failed` takes any that did not succeed, and `always` is for somebody who insists.
 */
export type Rerun = 'unfinished' | 'failed' | 'always';

/**
 * Whose markers count. Where our account is unknown, those of installed Apps and of writers do: the first are what
 * job and App tokens write as, and the second can edit our comments anyway.
 */
export function ourAuthors(account: string | undefined, access: AccessRules): IsOurs {
  return async (author) => {
    if (!author) return false;
    if (account !== undefined) return sameName(author.login, account) || author.login === JOB_ACCOUNT;
    return author.isBot || access.isWriter(author);
  };
}

/** Our progress comments among `comments`, in the order in which they were made. */
export async function historyOf(comments: readonly Comment[], isOurs: IsOurs): Promise<HistoryEntry[]> {
  const entries: HistoryEntry[] = [];
  for (const comment of comments) {
    const marker = markerIn(comment.body);
    if (marker && (await isOurs(comment.author))) entries.push({ ...marker, comment });
  }
  return entries.sort((a, b) => a.comment.id - b.comment.id);
}

export function entryFor(key: string, history: readonly HistoryEntry[]): HistoryEntry | undefined {
  return history.find(({ request }) => (key === ANY_LABELLING ? request.startsWith(key) : request === key));
}

export function mayRunAgain(state: State, rerun: Rerun | undefined): boolean {
  if (state === 'unstarted' || rerun === 'always') return true;
  if (rerun === 'failed') return state !== 'success' && state !== 'no-changes' && state !== 'question';
  return rerun === 'unfinished' && (state === 'working' || state === 'cancelled');
}

/** The addresses of this workflow run, and of those that wrote our comments. */
export function ownRuns(history: readonly HistoryEntry[], runUrl: string | undefined): string[] {
  const linked = history.map(
    ({ comment }) => /\[(?:Run log|Follow the run)\]\(([^\s()]+)\)\s*$/.exec(comment.body)?.[1],
  );
  return [runUrl, ...linked].filter((url) => url !== undefined);
}

export function ofLastDay(history: readonly HistoryEntry[]): HistoryEntry[] {
  return history.filter(({ comment }) => comment.at > Date.now() - DAY_MS);
}
