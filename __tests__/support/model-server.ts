// A loopback stand-in for a model provider. It streams the real wire formats and rejects what the real APIs reject.
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { anthropic } from './model-server/anthropic.ts';
import { bedrock } from './model-server/bedrock.ts';
import { chat } from './model-server/chat.ts';
import { type Dialect, type Problem, Rejection, type Reply, refuseIf, type Seen } from './model-server/dialect.ts';
import { responses } from './model-server/responses.ts';
import { vertex } from './model-server/vertex.ts';

export type { Reply };

export interface ModelServerRequest extends Seen {
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  /** As it was sent, with the model that a cloud has in its path. */
  readonly body: ReturnType<typeof JSON.parse>;
}

export interface ModelServerOptions {
  readonly api?: Api;
  /** One for each valid request. When a list runs out, the server rejects the request. */
  readonly replies: readonly (Reply | string)[] | ((request: ModelServerRequest) => Promise<Reply> | Reply);
  /** In tokens of four bytes. A longer request is refused as too long. */
  readonly contextWindow?: number;
  /** `null` for a server that wants no key. Bedrock takes it as a token, or as the secret key of a signature. */
  readonly apiKey?: string | null;
  /** The key can act in several workspaces, and a request must name this one. */
  readonly workspace?: string;
  readonly takesImages?: boolean;
}

const DIALECTS = { anthropic, bedrock, vertex, responses, chat };
export type Api = keyof typeof DIALECTS;

/** The `provider` setting for each API. */
export const PROVIDERS = {
  anthropic: 'anthropic',
  bedrock: 'bedrock',
  vertex: 'vertex',
  responses: 'openai',
  chat: 'openai-compatible',
} as const;

export async function startModelServer(options: ModelServerOptions) {
  const {
    api = 'anthropic',
    replies,
    contextWindow = Number.POSITIVE_INFINITY,
    workspace,
    takesImages = true,
  } = options;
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
    const route = dialect.path.exec(path);
    if (method !== 'POST' || !route) throw new Rejection('not-found', `No route for ${method} ${path}`);
    if (apiKey !== null && !dialect.accepts(apiKey, { path, headers, sent }))
      throw new Rejection('key', 'Invalid API key');
    refuseIf(headers['anthropic-workspace-id'] !== workspace, 'anthropic-workspace-id is required for this key');
    const body = JSON.parse(sent, (_, value) => {
      refuseIf(typeof value === 'string' && /\p{Surrogate}/u.test(value), 'The body has an unpaired surrogate');
      return value;
    });
    if (route.groups?.model) {
      refuseIf(body.model, 'model: Extra inputs are not permitted');
      Object.assign(body, { model: decodeURIComponent(route.groups.model), stream: true });
    }
    refuseIf(!body.model, 'model: Field required');
    refuseIf(body.stream !== true, 'This server only streams');
    const request = { path, headers, body, ...dialect.check(body, headers) };
    refuseIf(!takesImages && request.images.length > 0, 'This model does not support image input');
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
    baseUrl: api === 'anthropic' || api === 'bedrock' ? origin : `${origin}/v1`,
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
  const { framing } = dialect;
  const bytes = (events: string[]) => Buffer.concat(events.map((each) => framing?.frame(each) ?? Buffer.from(each)));
  response.writeHead(200, { 'content-type': framing?.contentType ?? 'text/event-stream' });
  if (fault === 'cut') response.write(bytes(content), () => response.destroy());
  else if (fault === 'closed') response.end(bytes(content));
  else if (fault === 'stall') response.write(bytes(content));
  else if (fault === 'stream-error') response.end(bytes([...content, dialect.streamError]));
  else response.end(bytes([...content, ...ending]));
}
