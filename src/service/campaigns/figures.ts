// How a campaign stands. Nothing of this is stored: it is all counted from its runs.
import type { Database } from '../database/database.ts';
import { lockCampaign } from '../store/campaign-lock.ts';
import type { CampaignStatus, CampaignSummary } from './campaigns.ts';
import { branchOf } from './input.ts';

/** Less than this is a rounding error. */
export const DUST = 1e-9;

/** An open pull request on the branch may also be an unfinished draft, or the answer to another prompt. */
const WAS_DONE_BEFORE = `EXISTS (
  SELECT FROM vibe.runs e JOIN vibe.campaigns earlier ON earlier.id = e.campaign
  WHERE e.repo_key = r.repo_key AND e.lane = r.lane AND e.pull_number = r.pull_number AND e.status = 'success'
    AND earlier.prompt = (SELECT prompt FROM vibe.campaigns WHERE id = r.campaign))`;

/** For `vibe.runs r`. A skipped run has failed, unless the pull request that it found holds its work. */
export const HAS_FAILED = `(r.status IN ('error', 'incomplete', 'blocked') OR (r.status = 'skipped' AND NOT ${WAS_DONE_BEFORE}))`;

export interface Figures extends Pick<CampaignSummary, 'id' | 'name'>, Counts {
  readonly budget: number;
  readonly approved: boolean;
  readonly paused: boolean;
  readonly isCancelled: boolean;
  readonly createdAt: Date;
  /** Open runs that are not parked, and those of them that do not wait for the forge. */
  readonly released: number;
  readonly underWay: number;
  /** Parked runs that need no go-ahead. */
  readonly ready: number;
  readonly spent: number;
  /** Set aside by runs under way, and not spent yet. */
  readonly held: number;
  /** Of the runs that have ended and cost anything. */
  readonly averageCost: number;
}

type Counts = CampaignSummary['counts'];

const counting = (conditions: Record<string, string>): string =>
  Object.entries(conditions)
    .map(([name, condition]) => `count(*) FILTER (WHERE r.retried_as IS NULL AND ${condition})::integer AS "${name}"`)
    .join(', ');

const COUNTS = counting({
  all: 'true',
  open: 'r.finished_at IS NULL',
  succeeded: `r.finished_at IS NOT NULL AND r.status <> 'cancelled' AND NOT ${HAS_FAILED}`,
  failed: HAS_FAILED,
  cancelled: "r.status = 'cancelled'",
  pullRequests: 'r.pull_number IS NOT NULL',
  released: 'r.finished_at IS NULL AND NOT r.parked',
  underWay: 'r.finished_at IS NULL AND NOT r.parked AND r.waiting_until IS NULL',
  ready: 'r.parked AND (r.trial OR c.approved)',
});

/** `choice` follows `FROM vibe.campaigns c`. */
export function readFigures(db: Database, choice: string, values: readonly unknown[]): Promise<Figures[]> {
  return db.query<Figures>(
    `SELECT c.id, c.name, c.budget, c.approved, c.paused, c.cancelled AS "isCancelled", c.created_at AS "createdAt", f.*
     FROM (SELECT * FROM vibe.campaigns c ${choice}) c, LATERAL (
       SELECT ${COUNTS}, coalesce(sum(money.spent), 0) AS spent, coalesce(sum(money.held), 0) AS held,
         coalesce(avg(money.spent) FILTER (WHERE r.finished_at IS NOT NULL AND money.spent > 0), 0) AS "averageCost"
       FROM vibe.runs r, LATERAL (
         SELECT sum(spent) AS spent, sum(greatest(reserved - spent, 0)) FILTER (WHERE lease = r.lease) AS held
         FROM vibe.charges WHERE run = r.id) money
       WHERE r.campaign = c.id) f
     ORDER BY c.seq DESC`,
    values,
  );
}

export async function lockedFigures(tx: Database, id: string): Promise<Figures | undefined> {
  await lockCampaign(tx, id);
  return (await readFigures(tx, 'WHERE id = $1', [id]))[0];
}

/** What is left would not pay for a usual run, so starting one would only waste it. */
export function isOutOfBudget({ budget, spent, averageCost }: Figures): boolean {
  return budget - spent < Math.max(averageCost - DUST, DUST);
}

function statusOf(figures: Figures): CampaignStatus {
  if (figures.isCancelled) return 'cancelled';
  if (figures.open === 0) return 'finished';
  if (figures.paused) return 'paused';
  if (figures.released > 0) return 'running';
  if (figures.ready === 0) return 'awaiting-approval';
  return isOutOfBudget(figures) ? 'out-of-budget' : 'running';
}

export function summaryOf(figures: Figures): CampaignSummary {
  const { id, name, all, open, succeeded, failed, cancelled, pullRequests, isCancelled, paused } = figures;
  const isOpen = !isCancelled && open > 0;
  return {
    id,
    name,
    branch: branchOf(name),
    status: statusOf(figures),
    budgetUsd: figures.budget,
    costUsd: figures.spent,
    counts: { all, open, succeeded, failed, cancelled, pullRequests },
    can: {
      approve: isOpen && !figures.approved,
      pause: isOpen && !paused,
      resume: isOpen && paused,
      retry: !isCancelled && failed > 0,
      cancel: isOpen,
    },
    createdAt: figures.createdAt.toISOString(),
  };
}
