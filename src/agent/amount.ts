// The arithmetic of budgets.
import { type ModelProvider, NO_USAGE, type Usage } from '../core/model.ts';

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

/** The most that one call can use. A cache may have expired, so all the input is priced as the dearer kind of miss. */
export function worstCaseOf(model: ModelProvider): (input: number, outputTokens: number) => Amount {
  const cost = (usage: Partial<Usage>) => model.costOf({ ...NO_USAGE, ...usage }) ?? 0;
  const miss = cost({ cacheWriteTokens: 1000 }) > cost({ inputTokens: 1000 }) ? 'cacheWriteTokens' : 'inputTokens';
  return (input, outputTokens) => ({
    turns: 1,
    tokens: input + outputTokens,
    dollars: cost({ [miss]: input, outputTokens }),
  });
}

/** The largest whole number below `tooMany` that fits, or 0. Prices come in tiers, so there is no formula. */
export function largestFit(tooMany: number, fits: (count: number) => boolean): number {
  let [low, high] = [0, tooMany];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** The lower middle value, or 0. One long reply or one cache miss says nothing about the calls to come. */
export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? 0;
}
