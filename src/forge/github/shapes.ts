// What events and the API have in common, on GitHub and on Gitea.
import * as z from 'zod';
import type { Actor, Comment } from '../events.ts';

export const text = z
  .string()
  .nullish()
  .transform((value) => value ?? '');

export const time = z
  .string()
  .nullish()
  .transform((value) => Date.parse(value ?? '') || undefined);

/** Both forges show a deleted account as `ghost`. Gitea's own actors have negative ids. */
export const actor = z
  .object({ login: z.string().nullish(), type: z.string().nullish(), id: z.number().nullish() })
  .nullish()
  .transform((user): Actor | undefined => {
    if (!user?.login || user.login.toLowerCase() === 'ghost') return undefined;
    return { login: user.login, isBot: user.type === 'Bot' || user.login.endsWith('[bot]') || (user.id ?? 0) < 0 };
  });

const number = z.number().int().nullish();
const written = z.object({ id: z.number().int(), user: actor, body: text, created_at: time, updated_at: time });

function common(raw: z.infer<typeof written>): Omit<Comment, 'place'> {
  const at = raw.updated_at ?? raw.created_at;
  return { id: raw.id, author: raw.user, body: raw.body, ...(at ? { at } : { at: Date.now(), undated: true }) };
}

export const conversationComment = written.transform((raw): Comment => ({ place: 'conversation', ...common(raw) }));

export const timelineEntry = written.extend({ type: text, label: z.object({ name: text }).nullish() });

export const review = written.extend({ submitted_at: time }).transform((raw): Comment => {
  return { place: 'review', ...common({ ...raw, created_at: raw.submitted_at }), reviewId: raw.id };
});

const onLine = written.extend({
  path: text,
  diff_hunk: text,
  line: number,
  original_line: number,
  position: number,
  original_position: number,
  in_reply_to_id: number,
  pull_request_review_id: number,
});

function lineFrom(raw: z.infer<typeof onLine>, line: number | null | undefined, hasOwnEvent: boolean): Comment {
  const rootId = raw.in_reply_to_id ?? raw.id;
  return {
    place: 'line',
    ...common(raw),
    reviewId: raw.pull_request_review_id ?? undefined,
    line: { path: raw.path, number: line || undefined, hunk: raw.diff_hunk, rootId, hasOwnEvent },
  };
}

export const lineComment = onLine.transform((raw) => lineFrom(raw, raw.line ?? raw.original_line, true));

/** Gitea's `position` is a line of the file, where GitHub's is one of the diff. */
export const giteaLineComment = onLine.transform((raw) => lineFrom(raw, raw.position || raw.original_position, false));
