import type { ModelReply, ModelRequest, Usage } from '../core/model.ts';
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

/** One attempt at one reply, in one API's wire format. It throws unless the stream reached its proper end. */
export type Transport = (request: ModelRequest, cost: AttemptCost) => Promise<Omit<ModelReply, 'usage'>>;

export interface Connection {
  readonly endpoint: Endpoint;
  readonly model: string;
  readonly effort: Settings['effort'];
  readonly stallMs: number;
}

export type Connect = (connection: Connection) => Transport;

/** Neither SDK notices a stream that closes early. */
export function streamEndedEarly(): Error {
  return new Error('the stream ended before the reply did');
}

/** Replaces an empty reply in the history, because no API accepts one. */
export const EMPTY_REPLY = '(no reply)';

/** A count from the wire, where servers leave fields out or null. One NaN would switch a budget off. */
export function tokenCount(value: unknown): number {
  return typeof value === 'number' && Number.isFinite(value) && value > 0 ? Math.ceil(value) : 0;
}
