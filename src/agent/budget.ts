// One budget serves all the agents of a run. Each call first reserves the most that it could use, so the caps hold
// however many calls are in flight.
import { EventEmitter, once } from 'node:events';
import { type ModelProvider, NO_USAGE, tokensOf, type Usage } from '../core/model.ts';
import type { Spend } from '../core/report.ts';
import type { Settings } from '../core/settings/schema.ts';
import { type Amount, CAPS, exceeded, largestFit, median, minus, NOTHING, plus, worstCaseOf } from './amount.ts';
import { type Clock, clockWithin, createClock } from './clock.ts';

export type BudgetSettings = Pick<Settings, 'maxTurns' | 'maxCostUsd' | 'maxTokens' | 'timeoutMinutes'>;

/** A cap has no room for another call. The message is the reason, for people. */
export class BudgetSpent extends Error {
  override readonly name = 'BudgetSpent';
}

export interface CallSize {
  /** The most that the input can come to. */
  readonly input: number;
  /** The output that the caller would like. */
  readonly output: number;
}

export interface Reservation {
  readonly maxOutputTokens: number;
  /** Gives the reservation up. What was used is recorded first, with `charge`. */
  release(): void;
}

export interface Budget {
  readonly clock: Clock;
  spend(): Spend;
  /** Why no further call can be made, if none can. An agent may well have finished on the last one. */
  exhausted(): string | undefined;
  /** Waits for calls in flight where they may leave room. Throws `BudgetSpent` where there is none. */
  reserve(size: CallSize, signal: AbortSignal): Promise<Reservation>;
  /** Records usage and gives its cost. A failed attempt has no turn. */
  charge(usage: Usage, turns: 0 | 1): number | null;
  /** What is running out, if anything is, given the input of the next call. */
  shortage(input: number): Shortage | undefined;
  /** The same budget, less a share of what is left now. That share lets the agent that delegates finish. */
  forSubtasks(): Budget;
}

export interface Shortage {
  readonly left: string;
  readonly lastTurn: boolean;
}

/** A shorter reply could hold neither a useful call nor a summary. */
const LEAST_OUTPUT = 256;
/** Rather than accept less than this, a call waits to see what the calls in flight leave. */
const AMPLE_OUTPUT = 8192;
/** A warning invites the model to stop, so it comes only when what is left is what an ending takes. */
const CALLS_TO_WRAP_UP = 4;
const LEAST_MS_TO_WRAP_UP = 120_000;
/** Of a small budget of turns or time, no more than this goes to the ending. */
const MOST_SHARE_TO_WRAP_UP = 0.2;
const RECENT_CALLS = 5;
/** Of what is left when it delegates, an agent keeps this much, and at least the turns to check and to summarise. */
const LEAD_KEEPS = { share: 0.2, turns: 2 };

export function createBudget(settings: BudgetSettings, model: ModelProvider): Budget {
  const whole: Amount = { turns: settings.maxTurns, tokens: settings.maxTokens, dollars: settings.maxCostUsd };
  const limitMs = settings.timeoutMinutes * 60_000;
  const worstCase = worstCaseOf(model);
  const smallestCall = worstCase(0, 1);
  const held = new Set<Amount>();
  const releases = new EventEmitter().setMaxListeners(0);
  let used = NOTHING;
  let recent: readonly Amount[] = [];
  let usage = NO_USAGE;
  let priced = model.costOf(NO_USAGE) !== null;

  const hold = (amount: Amount, maxOutputTokens: number): Reservation => {
    held.add(amount);
    const release = () => {
      if (held.delete(amount)) releases.emit('release');
    };
    return { maxOutputTokens, release };
  };

  /** All that is charged counts for every agent. `caps` and `clock` say where this one has to stop. */
  function within(caps: Amount, clock: Clock, remark: string): Budget {
    let refused: keyof Amount | undefined;
    const exhausted = (): string | undefined => {
      if (clock.signal.aborted)
        return `The time budget ran out (timeout-minutes is ${settings.timeoutMinutes})${remark}.`;
      const cap = refused ?? exceeded(smallestCall, minus(caps, used));
      return cap && `The ${CAPS[cap].noun} budget ran out (${CAPS[cap].setting} is ${whole[cap]})${remark}.`;
    };
    return {
      clock,
      exhausted,
      forSubtasks() {
        const { turns, tokens, dollars } = minus(caps, used);
        const { share } = LEAD_KEEPS;
        const kept = {
          turns: Math.max(LEAD_KEEPS.turns, Math.floor(turns * share)),
          tokens: Math.ceil(tokens * share),
          dollars: dollars * share,
        };
        return within(
          minus(caps, kept),
          clockWithin(clock, clock.leftMs() * share),
          ', but for the share of the agent that delegated',
        );
      },
      spend: () => ({
        provider: model.name,
        model: model.model,
        turns: used.turns,
        ...usage,
        costUsd: priced ? used.dollars : null,
        ...(model.priceIsAssumed && { priceIsAssumed: true }),
      }),

      async reserve({ input, output }, signal) {
        for (;;) {
          signal.throwIfAborted();
          const reason = exhausted();
          if (reason) throw new BudgetSpent(reason);
          const room = [...held].reduce(minus, minus(caps, used));
          const wanted = worstCase(input, output);
          if (!exceeded(wanted, room)) return hold(wanted, output);
          const granted = largestFit(output, (tokens) => !exceeded(worstCase(input, tokens), room));
          const least = Math.min(output, held.size > 0 ? AMPLE_OUTPUT : LEAST_OUTPUT);
          if (granted >= least) return hold(worstCase(input, granted), granted);
          if (held.size > 0) await once(releases, 'release', { signal }).catch(() => signal.throwIfAborted());
          else refused = exceeded(worstCase(input, least), room);
        }
      },

      charge(billed, turns) {
        const cost = model.costOf(billed);
        priced &&= cost !== null;
        const call = { turns, tokens: tokensOf(billed), dollars: cost ?? 0 };
        recent = [...recent, call].slice(-RECENT_CALLS);
        used = plus(used, call);
        usage = {
          inputTokens: usage.inputTokens + billed.inputTokens,
          outputTokens: usage.outputTokens + billed.outputTokens,
          cacheReadTokens: usage.cacheReadTokens + billed.cacheReadTokens,
          cacheWriteTokens: usage.cacheWriteTokens + billed.cacheWriteTokens,
        };
        return cost;
      },

      shortage(input) {
        const left = minus(caps, used);
        const turns = left.turns - held.size;
        const next = worstCase(input, LEAST_OUTPUT);
        // The other agents that are at work need their endings too.
        const calls = CALLS_TO_WRAP_UP * (held.size + 1);
        const low = (cap: 'tokens' | 'dollars') =>
          left[cap] < next[cap] + calls * median(recent.map((call) => call[cap]));
        const msATurn = (limitMs - clock.leftMs()) / Math.max(1, used.turns);
        const msNeeded = Math.min(limitMs * MOST_SHARE_TO_WRAP_UP, Math.max(LEAST_MS_TO_WRAP_UP, calls * msATurn));

        if (turns <= 1) return { left: 'one turn', lastTurn: true };
        const running = [
          turns <= Math.min(calls + 1, Math.max(2, caps.turns * MOST_SHARE_TO_WRAP_UP)) && `${turns} turns`,
          low('tokens') && `${left.tokens} tokens`,
          low('dollars') && `$${left.dollars.toFixed(left.dollars < 0.1 ? 4 : 2)}`,
          clock.leftMs() < msNeeded && `${Math.ceil(clock.leftMs() / 1000)} seconds`,
        ].filter(Boolean);
        return running.length > 0 ? { left: running.join(' and '), lastTurn: false } : undefined;
      },
    };
  }
  return within(whole, createClock(limitMs), '');
}
