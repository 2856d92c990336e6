import { info } from '../../core/events.ts';
import type { Context } from '../context.ts';
import { reserve } from '../store/spending.ts';
import { pause } from '../timing.ts';
import type { Lease } from './lease.ts';

const LOOK_AGAIN_MS = 1000;

/**
 * The dollars that one attempt may spend: the run's budget, less what earlier attempts used, and within the daily cap.
 * It waits while other runs hold the money, and resolves to the reason where there is none left.
 */
export async function obtainAllowance(
  lease: Lease,
  maxCostUsd: number,
  { db, options }: Context,
): Promise<number | string> {
  const { claim, signal, timeline } = lease;
  const { dailyCostUsd: cap } = options;
  const wanted = maxCostUsd - claim.spent;
  if (wanted <= 0) return 'Earlier attempts at this run have used up max-cost-usd. Ask again to start anew.';
  for (let look = 0; ; look++) {
    signal.throwIfAborted();
    const amount = await lease.persist(() => reserve(db, claim, wanted, cap));
    if (amount === 0)
      return `This repository has reached its daily spending cap of $${cap}. Ask again later, or have the operator raise daily-cost-usd.`;
    if (amount !== 'wait') {
      if (amount < wanted) timeline.emit(info(`The daily spending cap leaves this run $${amount.toFixed(2)}.`));
      return amount;
    }
    if (look === 0) timeline.emit(info('Waiting: other runs hold what is left of the daily spending cap.'));
    await pause(LOOK_AGAIN_MS, signal);
  }
}
