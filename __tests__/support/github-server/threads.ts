import { diffOf } from './reviews.ts';
import { BOT, found, type Handler, invalid, type Json, NOT_FOUND, now, paged, type State } from './routes.ts';

const tooLong = (body?: string) => Array.from(body ?? '').length > 65_536;
const TOO_LONG = invalid('body is too long (maximum is 65536 characters)');

export function addIssue(state: State, fields: Json = {}): Json {
  const number = state.issues.length + state.pulls.length + 1;
  const html_url = `${state.serverUrl}/${state.fullName}/issues/${number}`;
  const issue = { number, html_url, state: 'open', title: 'An issue', body: null, labels: [], ...fields };
  state.issues.push(issue);
  return issue;
}

export function addPull(state: State, { head, base = state.defaultBranch, ...fields }: Json): Json {
  const number = state.issues.length + state.pulls.length + 1;
  const repo = { full_name: state.fullName };
  const pull = {
    number,
    node_id: `PR_${number}`,
    html_url: `${state.serverUrl}/${state.fullName}/pull/${number}`,
    state: 'open',
    title: 'A pull request',
    body: null,
    draft: false,
    merged_at: null,
    user: BOT,
    labels: [],
    requested_reviewers: [],
    requested_teams: [],
    head: { ref: head, sha: state.repository.tip(head), repo },
    base: { ref: base, sha: state.repository.tip(base), repo },
    ...fields,
  };
  state.pulls.push(pull);
  return pull;
}

/** Merging squashes. A closed pull request keeps the head that it had. */
export function closePull(state: State, number: number, { merged = false } = {}): void {
  const pull = current(
    state,
    state.pulls.find((each) => each.number === number),
  );
  Object.assign(pull, { state: 'closed', merged_at: merged ? now() : null });
  if (!merged) return;
  const { repository } = state;
  const tree = repository.git(['merge-tree', '--write-tree', pull.base.ref, pull.head.sha]);
  const author = { name: 'GitHub', email: 'noreply@github.com' };
  repository.setBranch(
    pull.base.ref,
    repository.commitTree(tree, [repository.tip(pull.base.ref) ?? ''], pull.title, author),
  );
}

export function addComment(state: State, number: number, fields: Json): Json {
  const id = 1000 + state.comments.length;
  const html_url = `${state.serverUrl}/${state.fullName}/issues/${number}#issuecomment-${id}`;
  const comment = { id, issue_number: number, html_url, user: BOT, created_at: now(), updated_at: now(), ...fields };
  state.comments.push(comment);
  return comment;
}

/** Only GraphQL tells an edit from any other change. Give an issue `lastEditedAt` or `renamedAt` to have one. */
export function lastEdits(state: State, { number }: Json): Json {
  const { lastEditedAt = null, renamedAt } = [...state.issues, ...state.pulls].find((each) => each.number === number);
  return {
    issueOrPullRequest: { lastEditedAt, timelineItems: { nodes: renamedAt ? [{ createdAt: renamedAt }] : [] } },
  };
}

function current(state: State, pull: Json): Json {
  if (pull?.state === 'open' && pull.head.repo?.full_name === state.fullName)
    pull.head.sha = state.repository.tip(pull.head.ref) ?? pull.head.sha;
  return pull;
}

function createPull(state: State): Handler {
  return ({ body: { head, base, title, body, draft = false } }) => {
    const branch = head.replace(/^[^:]+:/, '');
    const [from, into] = [state.repository.tip(branch), state.repository.tip(base)];
    if (!state.mayCreatePulls)
      return { status: 403, body: { message: 'GitHub Actions is not permitted to create or approve pull requests.' } };
    if (!from || !into) return invalid(`${from ? 'base' : 'head'} is invalid`);
    if (state.repository.isAncestor(from, into)) return invalid(`No commits between ${base} and ${branch}`);
    const isTwin = (pull: Json) =>
      pull.head.ref === branch && pull.base.ref === base && pull.head.repo?.full_name === state.fullName;
    if (state.pulls.some((pull) => pull.state === 'open' && isTwin(pull)))
      return invalid(`A pull request already exists for ${head}.`);
    if (draft && !state.hasDrafts) return invalid('Draft pull requests are not supported in this repository.');
    if (!title?.trim() || Array.from(title).length > 256) return invalid('title is invalid');
    if (tooLong(body)) return TOO_LONG;
    return { status: 201, body: addPull(state, { head: branch, base, title, body, draft }) };
  };
}

export function threadRoutes(state: State): Record<string, Handler> {
  const pull = (number?: string) => state.pulls.find((each) => each.number === Number(number));
  const thread = (number?: string) => state.issues.find((each) => each.number === Number(number)) ?? pull(number);
  const comment = (id?: string) => state.comments.find((each) => each.id === Number(id));
  const edit = (item: Json, fields: Json) => {
    if (tooLong(fields.body)) return TOO_LONG;
    return found(item && Object.assign(item, fields, { updated_at: now() }));
  };
  const react: Handler = ({ path, body }) => {
    state.reactions.push({ path, content: body.content });
    return { status: 201, body: { id: state.reactions.length, content: body.content } };
  };
  return {
    'GET /pulls': (call) => {
      const [wanted, head] = [call.query.get('state') ?? 'open', call.query.get('head')];
      const label = (each: Json) => `${each.head.repo?.full_name.split('/')[0]}:${each.head.ref}`;
      // GitHub ignores a `head` that names no owner.
      const matches = (each: Json) =>
        ['all', each.state].includes(wanted) && (!head?.includes(':') || label(each) === head);
      return paged(
        call,
        state.pulls
          .filter(matches)
          .map((each) => current(state, each))
          .reverse(),
      );
    },
    'POST /pulls': createPull(state),
    'GET /pulls/:number': ({ params, headers }) => {
      const item = current(state, pull(params.number));
      return found(item && headers.accept?.endsWith('diff') ? diffOf(state, item) : item);
    },
    'PATCH /pulls/:number': ({ params, body: { draft: _ignored, ...fields } }) => edit(pull(params.number), fields),
    'POST /pulls/:number/requested_reviewers': ({ params, body: { reviewers = [], team_reviewers = [] } }) => {
      if (reviewers.some((login: string) => !state.permissions[login]))
        return invalid('Reviews may only be requested from collaborators.');
      if (team_reviewers.some((slug: string) => !state.teams.includes(slug)))
        return invalid("Could not resolve to a node with the global id of 'T_kwDO'.");
      const item = pull(params.number);
      const logins = new Set([...item.requested_reviewers.map(({ login }: Json) => login), ...reviewers]);
      const slugs = new Set([...item.requested_teams.map(({ slug }: Json) => slug), ...team_reviewers]);
      item.requested_reviewers = [...logins].map((login) => ({ login }));
      item.requested_teams = [...slugs].map((slug) => ({ slug }));
      return { status: 201, body: item };
    },
    'GET /issues/:number': ({ params }) => {
      const item = thread(params.number);
      return found(item?.head ? { ...item, pull_request: { merged_at: item.merged_at } } : item);
    },
    'GET /issues/:number/timeline': (call) =>
      paged(
        call,
        state.timeline.filter((each) => each.issue_number === Number(call.params.number)),
      ),
    'GET /assignees': (call) => {
      const writers = Object.entries(state.permissions).filter(([, level]) => level === 'admin' || level === 'write');
      return paged(
        call,
        writers.map(([login]) => ({ login })),
      );
    },
    'POST /issues/:number/labels': ({ params, body }) => {
      const item = thread(params.number);
      if (!item) return NOT_FOUND;
      const names = new Set([...item.labels.map((label: Json) => label.name), ...body.labels]);
      item.labels = [...names].map((name) => ({ name }));
      return { body: item.labels };
    },
    'GET /issues/:number/comments': (call) => {
      const since = Date.parse(call.query.get('since') ?? '1970');
      const here = state.comments.filter((each) => each.issue_number === Number(call.params.number));
      return paged(
        call,
        here.filter((each) => Date.parse(each.updated_at) >= since),
      );
    },
    'POST /issues/:number/comments': ({ params, body: { body } }) =>
      tooLong(body)
        ? TOO_LONG
        : { status: 201, body: addComment(state, Number(params.number), { body, user: state.account }) },
    'GET /issues/comments/:id': ({ params }) => found(comment(params.id)),
    'PATCH /issues/comments/:id': ({ params, body }) => edit(comment(params.id), body),
    'POST /issues/:number/reactions': react,
    'POST /issues/comments/:id/reactions': react,
    'POST /pulls/comments/:id/reactions': react,
  };
}
