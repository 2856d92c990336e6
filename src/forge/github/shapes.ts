// What events and the API have in common, on GitHub and on Gitea.
import * as z from 'zod';
import type { Actor, Comment, Line } from '../events.ts';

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

/** Who opened a thread. A deleted account is somebody without access, which is not the same as a forge that does not tell. */
export const opener = z
  .unknown()
  .optional()
  .transform((user) => (user === undefined ? undefined : (actor.parse(user) ?? { login: 'ghost', isBot: false })));

const number = z.number().int().nullish();
const written = z.object({
  id: z.number().int(),
  user: actor,
  body: text,
  html_url: text,
  created_at: time,
  updated_at: time,
});

function common(raw: z.infer<typeof written>): Omit<Comment, 'place'> {
  const at = raw.updated_at ?? raw.created_at;
  const times = at ? { at, createdAt: raw.created_at } : { at: Date.now(), undated: true };
  return { id: raw.id, author: raw.user, body: raw.body, anchor: raw.html_url.split('#')[1], ...times };
}

export const conversationComment = written.transform((raw): Comment => ({ place: 'conversation', ...common(raw) }));

/** Gitea says `type` and `user` where GitHub says `event` and `actor`. Some of GitHub's entries have no id. */
export const timelineEntry = z.object({
  id: number,
  type: text,
  event: text,
  user: actor,
  actor,
  body: text,
  created_at: time,
  label: z.object({ name: text }).nullish(),
});

export const review = written.extend({ submitted_at: time, node_id: text }).transform((raw): Comment => {
  const ids = { reviewId: raw.id, nodeId: raw.node_id || undefined };
  return { place: 'review', ...common({ ...raw, created_at: raw.submitted_at }), ...ids };
});

const side = text.transform((value) => (value === '' ? undefined : value === 'LEFT' ? 'old' : 'new'));

const onLine = written.extend({
  path: text,
  diff_hunk: text,
  position: number,
  original_position: number,
  pull_request_review_id: number,
});

function withLine(raw: z.infer<typeof onLine>, line: Omit<Line, 'path' | 'hunk'>): Comment {
  const reviewId = raw.pull_request_review_id ?? undefined;
  return { place: 'line', ...common(raw), reviewId, line: { path: raw.path, hunk: raw.diff_hunk, ...line } };
}

export const lineComment = onLine
  .extend({
    line: number,
    original_line: number,
    start_line: number,
    original_start_line: number,
    side,
    start_side: side,
    subject_type: text,
    in_reply_to_id: number,
  })
  .transform((raw) => {
    const thread = { rootId: raw.in_reply_to_id ?? raw.id, hasOwnEvent: true, side: raw.side ?? 'new' } as const;
    if (raw.subject_type === 'file') return withLine(raw, { ...thread, outdated: false });
    // GitHub takes away the present place of a comment whose code has changed. Older payloads have only `position`.
    const outdated = raw.line === null || (raw.line === undefined && raw.position === null);
    const [start, end] = raw.line ? [raw.start_line, raw.line] : [raw.original_start_line, raw.original_line];
    const startSide = start && raw.start_side !== thread.side ? raw.start_side : undefined;
    return withLine(raw, { ...thread, outdated, number: end || undefined, start: start || undefined, startSide });
  });

/** Gitea's `position` is a line of the new file, and its `original_position` one of the old. */
export const giteaLineComment = onLine.extend({ resolver: z.unknown().optional() }).transform((raw) =>
  withLine(raw, {
    number: raw.position || raw.original_position || undefined,
    side: raw.position || !raw.original_position ? 'new' : 'old',
    resolved: Boolean(raw.resolver),
    rootId: raw.id,
    hasOwnEvent: false,
  }),
);
