// A loopback stand-in for a model provider. It streams the real wire formats and rejects what the real APIs reject.
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { anthropic } from './model-server/anthropic.ts';
import { chat } from './model-server/chat.ts';
import { type Dialect, type Problem, Rejection, type Reply, refuseIf, type Seen } from './model-server/dialect.ts';
import { responses } from './model-server/responses.ts';

export type { Reply };

export interface ModelServerRequest extends Seen {
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  /** As it was sent. */
  readonly body: ReturnType<typeof JSON.parse>;
}

export interface ModelServerOptions {
  readonly api?: Api;
  /** One for each valid request. When a list runs out, the server rejects the request. */
  readonly replies: readonly (Reply | string)[] | ((request: ModelServerRequest) => Promise<Reply> | Reply);
  /** In tokens of four bytes. A longer request is refused as too long. */
  readonly contextWindow?: number;
  /** `null` for a server that wants no key. */
  readonly apiKey?: string | null;
}

const DIALECTS = { anthropic, responses, chat };
export type Api = keyof typeof DIALECTS;

/** The `provider` setting for each API. */
export const PROVIDERS = { anthropic: 'anthropic', responses: 'openai', chat: 'openai-compatible' } as const;

export async function startModelServer(options: ModelServerOptions) {
  const { api = 'anthropic', replies, contextWindow = Number.POSITIVE_INFINITY } = options;
  const apiKey = options.apiKey === undefined ? `sk-test-${crypto.randomUUID()}` : options.apiKey;
  const dialect = DIALECTS[api]();
  /** The valid requests. */
  const requests: ModelServerRequest[] = [];
  /** Why each of the others was refused. */
  const rejections: string[] = [];

  const nextReply = async (request: ModelServerRequest): Promise<Reply> => {
    const reply = typeof replies === 'function' ? await replies(request) : replies[requests.length - 1];
    if (reply === undefined) throw new Rejection('invalid', 'The test has no more replies.');
    return typeof reply === 'string' ? { text: reply } : reply;
  };

  const serve = async (incoming: IncomingMessage, response: ServerResponse) => {
    const { url: path = '', headers, method } = incoming;
    const sent = await readText(incoming);
    if (method !== 'POST' || path !== dialect.path) throw new Rejection('not-found', `No route for ${method} ${path}`);
    if (apiKey !== null && dialect.keyOf(headers) !== apiKey) throw new Rejection('key', 'Invalid API key');
    const body = JSON.parse(sent, (_, value) => {
      refuseIf(typeof value === 'string' && /\p{Surrogate}/u.test(value), 'The body has an unpaired surrogate');
      return value;
    });
    refuseIf(!body.model, 'model: Field required');
    refuseIf(body.stream !== true, 'This server only streams');
    const request = { path, headers, body, ...dialect.check(body, headers) };
    if (request.inputTokens > contextWindow) throw new Rejection('too-long', 'The request is too long');
    requests.push(request);
    play(dialect, request, await nextReply(request), response);
  };

  const server = createServer((incoming, response) => {
    serve(incoming, response).catch((error) => {
      rejections.push(error.message);
      refuse(dialect, response, error instanceof Rejection ? error.problem : 'invalid', error.message);
    });
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    baseUrl: api === 'anthropic' ? origin : `${origin}/v1`,
    apiKey: apiKey ?? '',
    requests,
    rejections,
    close: () =>
      new Promise<void>((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

export type ModelServer = Awaited<ReturnType<typeof startModelServer>>;

function refuse(dialect: Dialect, response: ServerResponse, problem: Problem, message: string, headers = {}) {
  const [status, body] = dialect.error(problem, message);
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

function play(dialect: Dialect, request: ModelServerRequest, reply: Reply, response: ServerResponse): void {
  const { fault, retryAfter } = reply;
  if (fault === 'silent') return;
  if (fault === 'overload' || fault === 'rate-limit' || fault === 'quota' || fault === 'spend-limit') {
    return refuse(dialect, response, fault, fault, retryAfter === undefined ? {} : { 'retry-after': retryAfter });
  }

  const wanted = reply.usage?.output ?? Math.ceil(JSON.stringify([reply.text, reply.tool_calls]).length / 4);
  const { content, ending } = dialect.stream(request.body, {
    ...reply,
    stop: wanted > request.maxOutputTokens ? 'max-tokens' : reply.stop,
    usage: { input: reply.usage?.input ?? request.inputTokens, output: Math.min(wanted, request.maxOutputTokens) },
  });
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  if (fault === 'cut') response.write(content.join(''), () => response.destroy());
  else if (fault === 'closed') response.end(content.join(''));
  else if (fault === 'stall') response.write(content.join(''));
  else if (fault === 'stream-error') response.end(content.join('') + dialect.streamError);
  else response.end(content.join('') + ending.join(''));
}
