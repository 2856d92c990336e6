// Reviews and their line comments, with the fields of GitHub's OpenAPI description and of its published payloads.
import { BOT, found, type Handler, invalid, type Json, now, paged, type State } from './routes.ts';

/** Real ids have outgrown GraphQL's 32-bit `databaseId`. */
const FIRST_ID = 2 ** 32;

const pullOf = (state: State, number: unknown): Json => state.pulls.find((each) => each.number === Number(number));
const headOf = (state: State, pull: Json): string =>
  (pull.state === 'open' && state.repository.tip(pull.head.ref)) || pull.head.sha;
const forkOf = (state: State, pull: Json): string =>
  state.repository.git(['merge-base', pull.base.sha, headOf(state, pull)]);

export const diffOf = (state: State, pull: Json, ...paths: string[]): string =>
  `${state.repository.git(['diff', forkOf(state, pull), headOf(state, pull), '--', ...paths])}\n`;

/** Sends a review. Each of `comments` has `body`, and either `in_reply_to_id` or `path`, `line`, `start_line` and `side`. */
export function addReview(state: State, pull: Json, { comments = [], at = now(), ...fields }: Json) {
  const id = FIRST_ID + state.reviews.length;
  const html_url = `${pull.html_url}#pullrequestreview-${id}`;
  const review = {
    id,
    node_id: `PRR_${id}`,
    html_url,
    pull_number: pull.number,
    body: '',
    state: 'COMMENTED',
    submitted_at: at,
    ...fields,
  };
  state.reviews.push(review);
  const shared = { user: review.user, pull_request_review_id: id, created_at: at, updated_at: at };
  const lines: Json[] = comments.map((comment: Json) => addLine(state, pull, { ...shared, ...comment }));
  return { review, lines };
}

function addLine(state: State, pull: Json, fields: Json): Json {
  const id = 2 * FIRST_ID + state.lines.length;
  const root = state.lines.find((each) => each.id === fields.in_reply_to_id);
  const html_url = `${pull.html_url}#discussion_r${id}`;
  state.lines.push({ ...(root ?? placeOf(state, pull, fields)), id, html_url, pull_number: pull.number, ...fields });
  return state.lines.at(-1);
}

function placeOf(state: State, pull: Json, { path, line, start_line = null, side = 'RIGHT' }: Json): Json {
  const common = { path, side, original_commit_id: headOf(state, pull), position: 1, original_position: 1 };
  const range = { start_line, original_start_line: start_line, start_side: start_line && side };
  // A comment on a whole file still has a line number.
  if (line === undefined)
    return { ...common, ...range, subject_type: 'file', line: 1, original_line: 1, diff_hunk: '' };
  const diff_hunk = hunkTo(diffOf(state, pull, path), line, side);
  return { ...common, ...range, subject_type: 'line', line, original_line: line, diff_hunk };
}

/** A comment's hunk runs from its header to the comment's last line. */
function hunkTo(diff: string, line: number, side: 'LEFT' | 'RIGHT'): string {
  for (const hunk of diff.split(/^(?=@@ )/m).slice(1)) {
    const rows = hunk.replace(/\n$/, '').split('\n');
    let number = Number((side === 'LEFT' ? /-(\d+)/ : /\+(\d+)/).exec(hunk)?.[1]);
    for (const [index, row] of rows.entries())
      if (index > 0 && !row.startsWith(side === 'LEFT' ? '+' : '-') && number++ === line)
        return rows.slice(0, index + 1).join('\n');
  }
  throw new Error('Pull request review thread line must be part of the diff');
}

/** A comment follows its lines to where they are now. Once they have changed, its present place is `null`. */
function located(state: State, comment: Json): Json {
  const { path, side, subject_type, original_commit_id, original_line, original_start_line } = comment;
  const commit_id = headOf(state, pullOf(state, comment.pull_number));
  if (commit_id === original_commit_id || side === 'LEFT' || subject_type === 'file') return { ...comment, commit_id };
  const [then, present] = [original_commit_id, commit_id].map((at) => state.repository.read(at, path).split('\n'));
  const meant = then?.slice((original_start_line ?? original_line) - 1, original_line) ?? [];
  const index = present?.findIndex((_, start) => meant.every((row, step) => present[start + step] === row)) ?? -1;
  if (index === -1) return { ...comment, line: null, start_line: null, position: null };
  return { ...comment, commit_id, line: index + meant.length, start_line: original_start_line && index + 1 };
}

export function reviewRoutes(state: State): Record<string, Handler> {
  const on = (items: Json[], number?: string) => items.filter((each) => each.pull_number === Number(number));
  const line = (id?: string) => state.lines.find((each) => each.id === Number(id));
  return {
    'GET /pulls/:number/reviews': (call) => paged(call, on(state.reviews, call.params.number)),
    'GET /pulls/:number/comments': (call) => {
      const since = Date.parse(call.query.get('since') ?? '1970');
      const recent = on(state.lines, call.params.number).filter((each) => Date.parse(each.updated_at) >= since);
      return paged(
        call,
        recent.map((each) => located(state, each)),
      );
    },
    // Each reply is a review of its own, with no text.
    'POST /pulls/:number/comments/:id/replies': ({ params, body: { body } }) => {
      const root = line(params.id);
      if (!root || root.in_reply_to_id) return invalid('Replies to replies are not supported');
      const reply = { user: BOT, comments: [{ body, in_reply_to_id: root.id }] };
      return { status: 201, body: addReview(state, pullOf(state, params.number), reply).lines[0] };
    },
    'PATCH /pulls/comments/:id': ({ params, body }) =>
      found(line(params.id) && Object.assign(line(params.id), body, { updated_at: now() })),
  };
}

/** Only GraphQL tells that a review's text was edited. Give a review `lastEditedAt` to have an edit. */
export function reviewNode(state: State, { id }: Json): Json {
  const review = state.reviews.find(({ node_id }) => id && node_id === id);
  return review ? { lastEditedAt: review.lastEditedAt ?? null } : null;
}

/** Only GraphQL tells which threads are resolved. It gives the fields that were asked for, and long ids as strings. */
export function reviewThreads(state: State, query: string, { number, after }: Json): Json {
  const roots = state.lines.filter((each) => each.pull_number === number && !each.in_reply_to_id);
  const end = Number(after ?? 0) + 100;
  const nodes = roots.slice(end - 100, end).map((root) => ({
    isResolved: state.resolvedThreads.has(root.id),
    isOutdated: located(state, root).line === null,
    comments: {
      nodes: [query.includes('fullDatabaseId') ? { fullDatabaseId: String(root.id) } : { databaseId: null }],
    },
  }));
  return {
    pullRequest: { reviewThreads: { pageInfo: { hasNextPage: end < roots.length, endCursor: `${end}` }, nodes } },
  };
}
