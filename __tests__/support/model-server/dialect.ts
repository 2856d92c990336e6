import { createHash, randomBytes } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';

export type Json = ReturnType<typeof JSON.parse>;

export interface Reply {
  readonly text?: string;
  /** An `input` that is a string goes out as it is, so it can be broken JSON. */
  readonly tool_calls?: readonly { readonly name: string; readonly input: unknown }[];
  readonly stop?: 'max-tokens' | 'refusal' | 'unheard-of';
  /** Claude thinks a second time after `text`, which may be blank. */
  readonly thinksTwice?: boolean;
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
  /** The base64 of every image in the history, oldest first. */
  readonly images: string[];
  readonly inputTokens: number;
  readonly maxOutputTokens: number;
}

export type Problem =
  'invalid' | 'key' | 'not-found' | 'too-long' | 'overload' | 'rate-limit' | 'quota' | 'spend-limit';

export interface Dialect {
  /** A cloud has the model in its path, as the group `model`. */
  readonly path: RegExp;
  readonly streamError: string;
  /** For a stream that is not made of server-sent events. */
  readonly framing?: { readonly contentType: string; frame(event: string): Buffer };
  accepts(key: string, request: { path: string; headers: IncomingHttpHeaders; sent: string }): boolean;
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

const IMAGE_STARTS: Record<string, RegExp> = {
  'image/png': /^.PNG\r\n/,
  'image/jpeg': /^\xff\xd8\xff/,
  'image/gif': /^GIF8/,
  'image/webp': /^RIFF[^]{4}WEBP/,
};

export function checkImage(mediaType: string, data: string): string {
  refuseIf(!IMAGE_STARTS[mediaType]?.test(atob(data)), 'Could not process image');
  return data;
}

export function checkDataUrl(url: string): string {
  const [, mediaType = '', data = ''] = /^data:(.+?);base64,(.*)$/.exec(url) ?? [];
  return checkImage(mediaType, data);
}

/** The text of content that is a string or a list of parts. */
export const textIn = (content: Json): string =>
  typeof content === 'string' ? content : content.flatMap(({ text }: Json) => text ?? []).join('\n\n');

export const partsIn = (content: Json, type: string): Json[] =>
  Array.isArray(content) ? content.filter((part) => part.type === type) : [];

export function checkTools(tools: { name: string; schema: Json }[]): string[] {
  const names = tools.map(({ name }) => name);
  refuseIf(new Set(names).size < names.length, 'tools: Tool names must be unique');
  for (const [at, { name, schema }] of tools.entries()) {
    refuseIf(
      schema?.oneOf ?? schema?.anyOf ?? schema?.allOf,
      `tools.${at}.custom.input_schema: input_schema does not support oneOf, allOf, or anyOf at the top level`,
    );
    refuseIf(
      JSON.stringify(schema ?? {}).includes('"required":true'),
      `tools.${at}.custom.input_schema: JSON schema is invalid. It must match JSON Schema draft 2020-12`,
    );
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

export const acceptsBearer: Dialect['accepts'] = (key, { headers }) => headers.authorization === `Bearer ${key}`;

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
