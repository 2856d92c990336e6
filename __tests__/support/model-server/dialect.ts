import { createHash, randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

export type Json = ReturnType<typeof JSON.parse>;

export interface Reply {
  readonly text?: string;
  /** An `input` that is a string goes out as it is, so it can be broken JSON. */
  readonly tool_calls?: readonly { readonly name: string; readonly input: unknown }[];
  readonly stop?: 'max-tokens' | 'refusal' | 'unheard-of';
  /** By default, a token for every four bytes. Output past the request's limit is cut off there. */
  readonly usage?: { readonly input?: number; readonly output?: number };
  /**
   * The first four are error statuses. `silent` never answers. The others strike after the content has been streamed:
   * the connection breaks (`cut`), closes in good order (`closed`), stays open (`stall`) or reports an error.
   */
  readonly fault?:
    | 'overload'
    | 'rate-limit'
    | 'quota'
    | 'spend-limit'
    | 'silent'
    | 'cut'
    | 'closed'
    | 'stall'
    | 'stream-error';
  readonly retryAfter?: string;
}

export type Answer = Reply & { readonly usage: { readonly input: number; readonly output: number } };

/** A request, in terms that are the same for every API. */
export interface Seen {
  readonly system: string;
  readonly tools: string[];
  /** What the user's side said, apart from tool results. The first is the task. */
  readonly texts: string[];
  /** The text of every tool result in the history, oldest first. */
  readonly results: string[];
  readonly inputTokens: number;
  readonly maxOutputTokens: number;
}

export type Problem =
  'invalid' | 'key' | 'not-found' | 'too-long' | 'overload' | 'rate-limit' | 'quota' | 'spend-limit';

export interface Dialect {
  readonly path: string;
  readonly streamError: string;
  keyOf(headers: IncomingHttpHeaders): unknown;
  /** Throws a `Rejection` for what the real API would refuse. */
  check(body: Json, headers: IncomingHttpHeaders): Seen;
  stream(body: Json, answer: Answer): { content: string[]; ending: string[] };
  error(problem: Problem, message: string): [status: number, body: unknown];
}

export class Rejection extends Error {
  readonly problem: Problem;

  constructor(problem: Problem, message: string) {
    super(message);
    this.problem = problem;
  }
}

export function refuseIf(condition: unknown, message: string): void {
  if (condition) throw new Rejection('invalid', message);
}

export function allowOnly(object: Json, keys: string): void {
  const extra = Object.keys(object).find((key) => !keys.split(' ').includes(key));
  refuseIf(extra, `${extra}: Extra inputs are not permitted`);
}

export function checkTools(tools: { name: string; schema: Json }[]): string[] {
  const names = tools.map(({ name }) => name);
  refuseIf(new Set(names).size < names.length, 'tools: Tool names must be unique');
  for (const { name, schema } of tools) {
    refuseIf(!/^[\w-]{1,64}$/.test(name ?? ''), `tools: ${name} is not a valid name`);
    refuseIf(schema?.type !== 'object', `tools: the schema of ${name} must have the type object`);
  }
  return names;
}

export const tokensIn = (value: unknown) => Math.ceil(Buffer.byteLength(JSON.stringify(value)) / 4);
export const digest = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('base64');
export const newId = (prefix: string) => `${prefix}_${randomBytes(12).toString('hex')}`;
export const argumentsOf = (input: unknown) => (typeof input === 'string' ? input : JSON.stringify(input));
export const event = (data: Json) => `event: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`;

/** Text in up to three pieces, as a stream would bring it. */
export function pieces(text: string): string[] {
  const characters = Array.from(text);
  const size = Math.ceil(characters.length / 3);
  return [0, 1, 2].map((at) => characters.slice(at * size, (at + 1) * size).join('')).filter(Boolean);
}

export const bearerOf = (headers: IncomingHttpHeaders) => headers.authorization?.replace(/^Bearer /, '');

/** The errors that both of OpenAI's APIs give. */
export function openaiError(problem: Problem, message: string): [number, unknown] {
  const [status, type, code] = (
    {
      invalid: [400, 'invalid_request_error', null],
      key: [401, 'invalid_request_error', 'invalid_api_key'],
      'not-found': [404, 'invalid_request_error', null],
      'too-long': [400, 'invalid_request_error', 'context_length_exceeded'],
      overload: [503, 'server_error', null],
      'rate-limit': [429, 'tokens', 'rate_limit_exceeded'],
      quota: [429, 'insufficient_quota', 'insufficient_quota'],
      'spend-limit': [400, 'invalid_request_error', 'billing_hard_limit_reached'],
    } as const
  )[problem];
  return [status, { error: { message, type, param: null, code } }];
}
