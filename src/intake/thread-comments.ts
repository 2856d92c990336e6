import type { Thread } from '../core/task.ts';
import { type Comment, keyOf } from '../forge/events.ts';
import type { Forge } from '../forge/forge.ts';
import { inThreads } from '../forge/review-threads.ts';

/** A forge's times have whole seconds. */
const SECOND_MS = 1000;

/** Gives a thread's comments as they are now, oldest first. */
export type ReadComments = () => Promise<readonly Comment[]>;

/** The first call reads the whole thread. Later ones read only what was written or edited from `askedAt` on. */
export function commentReader(forge: Forge, thread: Thread, askedAt: number, signal: AbortSignal): ReadComments {
  let settled: { readonly comments: readonly Comment[]; readonly until: number } | undefined;
  return async () => {
    if (!settled) {
      const comments = await forge.until(signal).listComments(thread);
      // The newest comment's time is the forge's own, where that of a request may be ours.
      const until = Math.min(askedAt, comments.at(-1)?.at ?? SECOND_MS) - SECOND_MS;
      // Gitea lists a line comment with its review, so a later read would miss one that was edited in an old review.
      settled = { comments: comments.filter(({ at, line }) => at <= until || line?.hasOwnEvent === false), until };
      return comments;
    }
    const recent = await forge.until(signal.aborted ? undefined : signal).listComments(thread, settled.until);
    const byKey = new Map([...settled.comments, ...recent].map((comment) => [keyOf(comment), comment]));
    return inThreads([...byKey.values()]).sort((a, b) => a.at - b.at || a.id - b.id);
  };
}
