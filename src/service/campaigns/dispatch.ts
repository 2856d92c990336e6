// When a campaign's runs may start. All of them exist from the first moment, parked: with no place in the queue.
import type { Database } from '../database/database.ts';
import type { Held } from '../store/claims.ts';
import { cancelRuns, parkRuns, queueRuns } from '../store/queue.ts';
import { reserve } from '../store/spending.ts';
import { DUST, type Figures, isOutOfBudget, lockedFigures } from './figures.ts';

/**
 * Brings a campaign's runs in line with its state, and resolves to how many it queued. It queues no more than the budget
 * could pay `maxCostUsd` for, so that none holds a worker while it waits for money.
 */
export function dispatch(db: Database, id: string, maxCostUsd: number): Promise<number> {
  return db.transaction(async (tx) => {
    const figures = await lockedFigures(tx, id);
    if (figures?.isCancelled) await cancelRuns(tx, 'campaign = $1', [id], 'Its campaign was cancelled.');
    // Work that has been paid for is still published.
    else if (figures?.paused) await parkRuns(tx, "campaign = $1 AND status = 'queued' AND proposal IS NULL", [id]);
    else if (figures) return release(tx, figures, maxCostUsd);
    return 0;
  });
}

async function release(tx: Database, figures: Figures, maxCostUsd: number): Promise<number> {
  const { id, budget, spent, underWay, ready, approved } = figures;
  const room = Math.max(1, Math.floor((budget - spent + DUST) / maxCostUsd)) - underWay;
  if (ready === 0 || room <= 0 || isOutOfBudget(figures)) return 0;
  const sql = `UPDATE vibe.runs SET parked = false WHERE parked AND id IN (
    SELECT id FROM vibe.runs WHERE campaign = $1 AND parked AND (trial OR $2) ORDER BY seq LIMIT $3)`;
  return (await queueRuns(tx, sql, [id, approved, Math.min(room, ready)])).length;
}

/** For a process that died between a change and its `dispatch`, and for runs that have begun to wait for the forge. */
export async function dispatchAll(db: Database, maxCostUsd: number): Promise<number> {
  const campaigns = await db.query<{ id: string }>(
    `SELECT id FROM vibe.campaigns c WHERE (cancelled OR NOT paused)
       AND EXISTS (SELECT FROM vibe.runs WHERE campaign = c.id AND parked AND (trial OR approved OR cancelled))`,
  );
  let queued = 0;
  for (const { id } of campaigns) queued += await dispatch(db, id, maxCostUsd);
  return queued;
}

/** `reserve`, within the campaign's budget too. This is the last word on whether one of its runs may call a model. */
export function reserveInCampaign(db: Database, id: string, held: Held, wanted: number, dailyCap: number) {
  return db.transaction(async (tx): Promise<number | 'wait' | 'park'> => {
    // A try whose answer was lost may have set money aside already.
    await tx.query('UPDATE vibe.charges SET reserved = 0 WHERE lease = $1', [held.lease]);
    const figures = await lockedFigures(tx, id);
    if (!figures || figures.paused || figures.isCancelled || isOutOfBudget(figures)) return 'park';
    const left = figures.budget - figures.spent;
    const amount = Math.min(wanted, left);
    return amount > left - figures.held + DUST ? 'park' : reserve(tx, held, amount, dailyCap);
  });
}
