// The SDKs' own retries are off: they miss failures in mid-stream and long waits, and know nothing of the budget.
// p-retry does not fit either: it cannot take a wait from `retry-after`, or say how long it will wait.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Emit } from '../core/events.ts';
import { type ModelReply, type ModelRequest, NO_USAGE, type Usage } from '../core/model.ts';
import { classify, type Failure, type FailureKind } from './failure.ts';
import type { Attempt, AttemptCost } from './transport.ts';

const ATTEMPTS: Partial<Record<FailureKind, number>> = { transient: 8, unreachable: 3, credentials: 3 };
const LONGEST_BACKOFF_MS = 30_000;
/** A longer `retry-after` is a daily limit or an outage, which is too long for a run to wait. */
const LONGEST_WAIT_MS = 15 * 60_000;
const CHARACTERS_PER_TOKEN = 4;
/** About as fast as a large model thinks. */
const TOKENS_PER_SECOND = 100;

/** Gives a reply, or a failure that is final. It throws on cancellation, and when the budget is spent. */
export type Call = (request: ModelRequest) => Promise<ModelReply | Failure>;

export function withRetries(send: Attempt, options: { readonly emit: Emit; readonly backoffMs: number }): Call {
  return async (first) => {
    let request = first;
    for (let attempt = 1; ; attempt++) {
      const result = await tryOnce(send, request);
      if (!('kind' in result)) return result;

      const wait = waitAfter(result, attempt, options.backoffMs);
      if (wait === undefined) return result;
      const text = `The model call failed (${result.detail}). Trying again in ${(wait / 1000).toFixed(1)} s.`;
      options.emit({ type: 'notice', level: 'info', text });
      await sleep(wait, undefined, { signal: request.signal }).catch(() => request.signal.throwIfAborted());
      if (request.meter) request = { ...request, maxOutputTokens: await request.meter.renew() };
    }
  };
}

async function tryOnce(send: Attempt, request: ModelRequest): Promise<ModelReply | Failure> {
  request.signal.throwIfAborted();
  // An SDK leaves its listeners on the signal that it is given, so it gets one that ends with the attempt.
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  request.signal.addEventListener('abort', abort);
  const cost: AttemptCost = { begun: false, characters: 0 };
  const started = performance.now();
  try {
    const reply = await send({ ...request, signal: attempt.signal }, cost);
    // Compatible servers and gateways often report a normal end for a reply that has tool calls.
    const stop = reply.stop === 'end' && reply.toolCalls.length > 0 ? 'tool-use' : reply.stop;
    return { ...reply, stop, usage: cost.usage ?? estimate(cost, request) };
  } catch (error) {
    // Thinking is billed in full and streamed in part or not at all, so only the time tells how much there was.
    const byTime = Math.floor(((performance.now() - started) / 1000) * TOKENS_PER_SECOND);
    if (cost.begun) request.meter?.charge(estimate(cost, request, byTime));
    request.signal.throwIfAborted();
    return classify(error);
  } finally {
    request.signal.removeEventListener('abort', abort);
  }
}

/** The server's figures as far as they came, and a guess for the rest: an attempt that was never priced is not free. */
function estimate({ usage, characters }: AttemptCost, { meter, maxOutputTokens }: ModelRequest, least = 0): Usage {
  const known = usage ?? { ...NO_USAGE, inputTokens: meter?.likelyInputTokens ?? 0 };
  const streamed = Math.min(Math.max(Math.ceil(characters / CHARACTERS_PER_TOKEN), least), maxOutputTokens);
  return { ...known, outputTokens: Math.max(known.outputTokens, streamed) };
}

/** `undefined` means that the failure is final. */
function waitAfter({ kind, retryAfterMs = 0 }: Failure, attempt: number, backoffMs: number): number | undefined {
  if (attempt >= (ATTEMPTS[kind] ?? 1) || retryAfterMs > LONGEST_WAIT_MS) return undefined;
  const backoff = Math.min(backoffMs * 2 ** (attempt - 1), LONGEST_BACKOFF_MS);
  // The jitter keeps agents that were refused together from coming back together.
  return Math.max(retryAfterMs, backoff * (1 - Math.random() / 4));
}
