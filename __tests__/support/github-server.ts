import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gitDataRoutes } from './github-server/git-data.ts';
import { createBare, type Files } from './github-server/repository.ts';
import { addReview, reviewNode, reviewRoutes, reviewThreads } from './github-server/reviews.ts';
import {
  BOT,
  type Call,
  found,
  type Handler,
  type Json,
  NOT_FOUND,
  type Reply,
  type State,
} from './github-server/routes.ts';
import { enforceOnPush, rulesetRoutes } from './github-server/rulesets.ts';
import { serveGit } from './github-server/smart-http.ts';
import { addComment, addIssue, addPull, closePull, lastEdits, threadRoutes } from './github-server/threads.ts';

export { BOT, type Call, type Json, paged, type Reply } from './github-server/routes.ts';

export interface Fault extends Reply {
  /** Tested against `call.line`. Git's requests are calls too, such as `POST /acme/widgets.git/git-receive-pack`. */
  match: RegExp | ((call: Call) => boolean);
  /** `after` lets the call take effect first. By default it has none. */
  when?: 'before' | 'after';
  /** How many calls fail. By default one. */
  times?: number;
  /** Cuts the connection in place of answering 502 or `status`. */
  drop?: boolean;
}

interface Options {
  files?: Files;
  defaultBranch?: string;
  objectFormat?: 'sha1' | 'sha256';
  /** `owner/name` */
  fullName?: string;
}

export type GitHubServer = Awaited<ReturnType<typeof startGitHub>>;

/** One repository on a loopback GitHub that follows the documented behaviour. Its git is real. */
export async function startGitHub(options: Options = {}) {
  const { files = { 'README.md': '# Widgets\n' }, defaultBranch = 'main', fullName = 'acme/widgets' } = options;
  const folder = await mkdtemp(join(tmpdir(), 'vibe-github-'));
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const serverUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const apiUrl = `${serverUrl}/api/v3`;
  const token = `test${randomBytes(16).toString('hex')}`;
  const repository = createBare(folder, defaultBranch, options.objectFormat);
  const state: State = {
    serverUrl,
    fullName,
    defaultBranch,
    repository,
    protectedBranches: new Set(),
    rulesets: [],
    workflowCheckTimeouts: 0,
    account: BOT,
    teams: ['core'],
    permissions: {},
    issues: [],
    pulls: [],
    comments: [],
    reviews: [],
    lines: [],
    resolvedThreads: new Set(),
    timeline: [],
    reactions: [],
    mayCreatePulls: true,
    hasDrafts: true,
  };
  /** The tokens that are valid. Delete one to let it expire. */
  const tokens = new Map<string, 'read' | 'write'>([[token, 'write']]);
  const calls: Call[] = [];
  const faults: Fault[] = [];
  const watchers: ((call: Call) => unknown)[] = [];
  const routes: [RegExp, Handler][] = [];

  /** Adds or replaces a route, such as `GET /repos/:owner/:repo/pulls/:number/files`. `*name` also takes slashes. */
  function route(pattern: string, handler: Handler): void {
    const source = pattern.replace(/:(\w+)/g, '(?<$1>[^/]+)').replace(/\*(\w+)/g, '(?<$1>.+)');
    routes.unshift([new RegExp(`^${source}$`), handler]);
  }
  for (const [pattern, handler] of Object.entries({
    ...gitDataRoutes(state),
    ...threadRoutes(state),
    ...rulesetRoutes(state),
    ...reviewRoutes(state),
  }))
    route(pattern.replace(' ', ` /repos/${fullName}`), handler);
  route('GET /user', () =>
    state.account.type === 'Bot'
      ? { status: 403, body: { message: 'Resource not accessible by integration' } }
      : { body: state.account },
  );
  route('GET /users/:login', ({ params }) => found([state.account, BOT].find(({ login }) => login === params.login)));
  route('POST /graphql', ({ body }) => {
    if (body.query.includes('viewer')) return { body: { data: { viewer: { login: state.account.login } } } };
    if (body.query.includes('reviewThreads'))
      return { body: { data: { repository: reviewThreads(state, body.query, body.variables) } } };
    if (body.query.includes('on PullRequestReview '))
      return { body: { data: { node: reviewNode(state, body.variables) } } };
    if (body.query.includes('lastEditedAt'))
      return { body: { data: { repository: lastEdits(state, body.variables) } } };
    const pull = state.pulls.find((each) => each.node_id === body.variables?.id);
    if (!pull || !body.query.includes('convertPullRequestToDraft'))
      return { body: { errors: [{ message: 'Unknown' }] } };
    pull.draft = true;
    return { body: { data: { convertPullRequestToDraft: { clientMutationId: null } } } };
  });

  async function answer(call: Call): Promise<Reply> {
    const isGit = call.path.startsWith(`/${fullName}.git/`);
    const access = tokens.get(tokenOf(call));
    // An App's own routes take a signed token, which the test that adds them checks.
    if (!access && !/^\/app\b|\/installation$/.test(call.path))
      return { status: 401, body: { message: 'Bad credentials' }, headers: { 'www-authenticate': 'Basic' } };
    const writes = isGit ? `${call.path}?${call.query.toString()}`.includes('receive-pack') : call.method !== 'GET';
    if (writes && access === 'read')
      return { status: 403, body: { message: 'Resource not accessible by integration' } };
    if (call.path.endsWith('/git-receive-pack')) enforceOnPush(state, call.raw);
    if (isGit) return serveGit(folder, call);
    for (const [pattern, handler] of routes) {
      const match = pattern.exec(call.line);
      if (!match) continue;
      const params = Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
      return handler({ ...call, params: Object.fromEntries(params) });
    }
    return NOT_FOUND;
  }

  async function answerOrFail(call: Call): Promise<Reply | undefined> {
    calls.push(call);
    for (const watch of watchers) await watch(call);
    const fault = faults.find(
      ({ match, times = 1 }) => times > 0 && (match instanceof RegExp ? match.test(call.line) : match(call)),
    );
    if (!fault) return answer(call);
    fault.times = (fault.times ?? 1) - 1;
    if (fault.when === 'after') await answer(call);
    return fault.drop ? undefined : { status: 502, body: { message: 'Server Error' }, ...fault };
  }

  server.on('request', (request, response) => {
    void readCall(request)
      .then(answerOrFail)
      .catch((error): Reply => ({ status: 500, body: { message: String(error) } }))
      .then((reply) => {
        if (!reply) return void response.destroy();
        const { status = 200, body, headers } = reply;
        const isText = Buffer.isBuffer(body) || typeof body === 'string';
        response.setHeader('content-type', isText ? 'text/plain; charset=utf-8' : 'application/json');
        response.writeHead(status, headers).end(isText ? body : JSON.stringify(body));
      });
  });

  return {
    serverUrl,
    apiUrl,
    fullName,
    token,
    tokens,
    /** The first commit. */
    sha: repository.push(defaultBranch, files, { message: 'Start' }),
    env: { GITHUB_API_URL: apiUrl, GITHUB_SERVER_URL: serverUrl, GITHUB_REPOSITORY: fullName, GITHUB_TOKEN: token },
    /** For a test's own git commands, which must not block the event loop that serves them. */
    authenticatedUrl: `${serverUrl.replace('//', `//x-access-token:${token}@`)}/${fullName}.git`,
    repository,
    state,
    calls,
    faults,
    route,
    fail: (fault: Fault) => void faults.push({ ...fault }),
    /** Runs before each call is answered, to change something in mid-run. */
    onCall: (watch: (call: Call) => unknown) => void watchers.push(watch),
    addIssue: (fields?: Json) => addIssue(state, fields),
    /** `head` and `base` are branch names. */
    addPull: (fields: Json) => addPull(state, fields),
    closePull: (number: number, how?: { merged?: boolean }) => closePull(state, number, how),
    addComment: (number: number, fields: Json) => addComment(state, number, fields),
    addReview: (pull: Json, fields: Json) => addReview(state, pull, fields),
    async close(): Promise<void> {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
      await rm(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

async function readCall(request: IncomingMessage): Promise<Call> {
  const { method = 'GET', headers } = request;
  const url = new URL(request.url ?? '/', 'http://127.0.0.1');
  const path = url.pathname.replace(/^\/api(\/v3)?(?=\/)/, '');
  const raw = await buffer(request);
  const body = raw.length > 0 && headers['content-type']?.includes('json') ? JSON.parse(raw.toString()) : {};
  return { method, path, line: `${method} ${path}`, query: url.searchParams, headers, body, raw, params: {} };
}

function tokenOf({ headers }: Call): string {
  const [scheme, value = ''] = (headers.authorization ?? '').split(' ');
  return scheme?.toLowerCase() === 'basic' ? atob(value).replace(/^[^:]*:/, '') : value;
}
