// The arithmetic of budgets.
import { type ModelProvider, NO_USAGE } from '../core/model.ts';

export interface Amount {
  readonly turns: number;
  readonly tokens: number;
  readonly dollars: number;
}

export const CAPS = {
  turns: { noun: 'turn', setting: 'max-turns' },
  tokens: { noun: 'token', setting: 'max-tokens' },
  dollars: { noun: 'cost', setting: 'max-cost-usd' },
} as const;

export const NOTHING: Amount = { turns: 0, tokens: 0, dollars: 0 };

export function plus(a: Amount, b: Amount): Amount {
  return { turns: a.turns + b.turns, tokens: a.tokens + b.tokens, dollars: a.dollars + b.dollars };
}

export function minus(a: Amount, b: Amount): Amount {
  return { turns: a.turns - b.turns, tokens: a.tokens - b.tokens, dollars: a.dollars - b.dollars };
}

/** The first cap that `need` would pass. */
export function exceeded(need: Amount, room: Amount): keyof Amount | undefined {
  return (['turns', 'tokens', 'dollars'] as const).find((cap) => need[cap] > room[cap]);
}

/** The most that one call can use. A cache may have expired, so all the input is priced as a miss. */
export function worstCase(model: ModelProvider, input: number, outputTokens: number): Amount {
  const plain = model.costOf({ ...NO_USAGE, inputTokens: input, outputTokens }) ?? 0;
  const written = model.costOf({ ...NO_USAGE, cacheWriteTokens: input, outputTokens }) ?? 0;
  return { turns: 1, tokens: input + outputTokens, dollars: Math.max(plain, written) };
}

/** The largest whole number up to `most` that fits, or 0. Prices come in tiers, so there is no formula. */
export function largestFit(most: number, fits: (count: number) => boolean): number {
  if (fits(most)) return most;
  let [low, high] = [0, most];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}
