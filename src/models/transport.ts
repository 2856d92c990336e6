import type { ModelReply, ModelRequest, Usage } from '../core/model.ts';
import type { Image } from '../core/tool.ts';
import type { Environment } from '../core/settings/environment.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { Endpoint } from './endpoint.ts';

/** What one attempt has cost so far. It is filled in as the stream arrives, so that it survives a failure. */
export interface AttemptCost {
  /** The model began to answer, so the input is paid for. */
  begun: boolean;
  /** How much the model has streamed. */
  characters: number;
  /** The server's latest figures. */
  usage?: Usage;
}

/** The parts of a request that only some servers take. */
export interface WireOptions {
  readonly thinking: boolean;
  readonly eagerToolInput: boolean;
  /** Blank text between two thinking blocks goes back as it came. */
  readonly blankText: boolean;
  readonly chatCacheMarks: boolean;
  readonly chatLimit: 'max_tokens' | 'max_completion_tokens';
}

type Reply = Omit<ModelReply, 'usage'>;

/** One attempt at one reply. It throws unless the stream reached its proper end. */
export type Attempt = (request: ModelRequest, cost: AttemptCost) => Promise<Reply>;

/** Makes an attempt in one API's wire format. */
export type Transport = (request: ModelRequest, cost: AttemptCost, options: WireOptions) => Promise<Reply>;

export interface Connection {
  readonly endpoint: Endpoint;
  readonly model: string;
  readonly effort: Settings['effort'];
  readonly stallMs: number;
  readonly env: Environment;
  /** Must be told each credential that is found, before it is used. */
  readonly onSecret: (secret: string | undefined) => void;
}

export type Connect = (connection: Connection) => Transport;

/** Neither SDK notices a stream that closes early. */
export function streamEndedEarly(): Error {
  return new Error('the stream ended before the reply did');
}

/** Replaces an empty reply in the history, because no API accepts one. */
export const EMPTY_REPLY = '(no reply)';

export const CACHE_MARK = { cache_control: { type: 'ephemeral' } } as const;

export function dataUrl({ mediaType, data }: Image): string {
  return `data:${mediaType};base64,${data}`;
}

/** A count from the wire, where servers leave fields out or null. One NaN would switch a budget off. */
export function tokenCount(value: unknown): number {
  return typeof value === 'number' && Number.isFinite(value) && value > 0 ? Math.ceil(value) : 0;
}
