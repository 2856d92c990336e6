import { info } from '../../core/events.ts';
import { reserveInCampaign } from '../campaigns/dispatch.ts';
import type { Context } from '../context.ts';
import { reserve } from '../store/spending.ts';
import { pause } from '../timing.ts';
import type { Lease } from './lease.ts';
import type { Waits } from './waits.ts';

const LOOK_AGAIN_MS = 1000;

/** `parked` where the run's campaign is paused, or has no money for it now. */
export type Allowance = { readonly dollars: number } | { readonly refusal: string; readonly parked?: true };

/**
 * What one attempt may spend: the run's budget, less what earlier attempts used, and within the daily cap and its
 * campaign's budget. It waits while other runs hold what is left of the cap.
 */
export async function obtainAllowance(
  lease: Lease,
  waits: Waits,
  maxCostUsd: number,
  { db, options }: Context,
): Promise<Allowance> {
  const { claim, timeline } = lease;
  const { dailyCostUsd: cap } = options;
  const wanted = maxCostUsd - claim.spent;
  if (wanted <= 0)
    return { refusal: 'Earlier attempts at this run have used up max-cost-usd. Ask again to start anew.' };
  const setAside = () =>
    claim.campaign ? reserveInCampaign(db, claim.campaign, claim, wanted, cap) : reserve(db, claim, wanted, cap);
  for (let look = 0; ; look++) {
    waits.signal.throwIfAborted();
    const amount = await lease.persist(setAside);
    if (amount === 'park') return { refusal: 'Its campaign does not let it start now.', parked: true };
    if (amount === 0) {
      const cure = 'Ask again later, or have the operator raise daily-cost-usd.';
      return { refusal: `This repository has reached its daily spending cap of $${cap}. ${cure}` };
    }
    if (amount !== 'wait') {
      const bound = claim.campaign ? "campaign's budget or the daily spending cap" : 'daily spending cap';
      if (amount < wanted) timeline.emit(info(`The ${bound} leaves this run $${amount.toFixed(2)}.`));
      return { dollars: amount };
    }
    if (look === 0)
      waits.forOtherRuns('Waiting until a run has ended that holds what is left of the daily spending cap.');
    await pause(LOOK_AGAIN_MS, waits.signal);
  }
}
