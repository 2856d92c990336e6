import type { Settings } from '../../core/settings/schema.ts';
import type { Context } from '../context.ts';
import { reserve } from '../store/spending.ts';
import { pause } from '../timing.ts';
import type { Lease } from './lease.ts';

const LOOK_AGAIN_MS = 1000;

/** What one attempt may spend: the run's budget, less what earlier attempts used, and within the daily cap. */
export interface Allowance {
  /** The same settings, whose `maxCostUsd` follows what `obtain` was granted. The pipeline takes settings first. */
  limit(settings: Settings): Settings;
  /** Waits while other runs hold the money. Resolves to the reason where there is none left. */
  obtain(settings: Settings): Promise<string | undefined>;
}

export function createAllowance(lease: Lease, { db, options }: Pick<Context, 'db' | 'options'>): Allowance {
  const { claim, signal, timeline } = lease;
  const { dailyCostUsd: cap } = options;
  const tell = (text: string): void => timeline.emit({ type: 'notice', level: 'info', text });
  let granted: number | undefined;
  return {
    limit: (settings) => ({
      ...settings,
      get maxCostUsd() {
        return granted ?? settings.maxCostUsd;
      },
    }),
    async obtain({ maxCostUsd }) {
      const wanted = maxCostUsd - claim.spent;
      if (wanted <= 0) return 'Earlier attempts at this run have used up max-cost-usd. Ask again to start anew.';
      for (let look = 0; ; look++) {
        signal.throwIfAborted();
        const amount = await lease.persist(() => reserve(db, claim, wanted, cap));
        if (amount === 0) {
          return `This repository has reached its daily spending cap of $${cap}. Ask again later, or have the operator raise daily-cost-usd.`;
        }
        if (amount !== 'wait') {
          if (amount < wanted) tell(`The daily spending cap leaves this run $${amount.toFixed(2)}.`);
          granted = amount;
          return undefined;
        }
        if (look === 0) tell('Waiting: other runs hold what is left of the daily spending cap.');
        await pause(LOOK_AGAIN_MS, signal);
      }
    },
  };
}
