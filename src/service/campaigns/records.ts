import { type Database, isUuid, storable } from '../database/database.ts';
import type { Context } from '../context.ts';
import { settingsUnder } from '../operator-limits.ts';
import { actOnRun } from '../store/run-actions.ts';
import { type SummaryRow, summaryColumns, summaryOf as runOf, viewOf } from '../store/run-summaries.ts';
import type { CampaignAction, CampaignRun, Campaigns } from './campaigns.ts';
import { createCampaign } from './create.ts';
import { dispatch } from './dispatch.ts';
import { HAS_FAILED, lockedFigures, readFigures, summaryOf } from './figures.ts';
import { findServed } from './served.ts';

const SWITCHES: Readonly<Record<Exclude<CampaignAction, 'retry'>, string>> = {
  approve: 'approved = true',
  pause: 'paused = true',
  resume: 'paused = false',
  cancel: 'cancelled = true',
};

type Needs = Pick<Context, 'db' | 'env' | 'options' | 'operator' | 'credentials' | 'wake'>;

export function campaignRecords(context: Needs): Campaigns {
  const { db, operator, wake } = context;
  const { maxCostUsd } = settingsUnder(operator);
  return {
    async create(wanted) {
      const sources = await findServed(wanted.repositories, context);
      return 'refused' in sources ? sources : createCampaign(db, wanted, sources, maxCostUsd).finally(wake);
    },
    async list({ limit, before, open = false }) {
      if (before !== undefined && !isUuid(before)) return [];
      const choice = `WHERE ($2::uuid IS NULL OR seq < (SELECT seq FROM vibe.campaigns WHERE id = $2))
        AND (NOT $3 OR id IN (SELECT campaign FROM vibe.runs WHERE finished_at IS NULL)) ORDER BY seq DESC LIMIT $1`;
      return (await readFigures(db, choice, [limit, before ?? null, open])).map(summaryOf);
    },
    async get(key) {
      const found = await find(db, key);
      const [figures] = found ? await readFigures(db, 'WHERE id = $1', [found.id]) : [];
      return found && figures && { ...summaryOf(figures), prompt: found.prompt, runs: await runsOf(found.id, context) };
    },
    async change(key, change) {
      const { id } = (await find(db, key)) ?? {};
      if (id === undefined) return undefined;
      const figures = await db.transaction(async (tx) => {
        const before = await lockedFigures(tx, id);
        // A campaign that has finished keeps its result.
        if (!before || before.isCancelled || (before.open === 0 && (change === 'cancel' || change === 'pause')))
          return before;
        if (change === 'retry') await retryFailures(tx, id);
        else if (typeof change === 'string')
          await tx.query(`UPDATE vibe.campaigns SET ${SWITCHES[change]} WHERE id = $1`, [id]);
        else await tx.query('UPDATE vibe.campaigns SET budget = $2 WHERE id = $1', [id, change.budgetUsd]);
        await dispatch(tx, id, maxCostUsd);
        return lockedFigures(tx, id);
      });
      wake();
      return figures && summaryOf(figures);
    },
  };
}

async function find(db: Database, key: string): Promise<{ id: string; prompt: string } | undefined> {
  const sql =
    'SELECT id, prompt FROM vibe.campaigns WHERE id = $1 OR lower(name) = lower($2) ORDER BY seq DESC LIMIT 1';
  return (await db.query<{ id: string; prompt: string }>(sql, [isUuid(key) ? key : null, storable(key)]))[0];
}

async function retryFailures(tx: Database, id: string): Promise<void> {
  const sql = `SELECT id FROM vibe.runs r WHERE campaign = $1 AND retried_as IS NULL AND ${HAS_FAILED} ORDER BY seq`;
  for (const run of await tx.query<{ id: string }>(sql, [id])) await actOnRun(tx, run.id, 'retry');
}

async function runsOf(id: string, context: Needs): Promise<CampaignRun[]> {
  type Row = SummaryRow & { trial: boolean; verdicts: string | null; total: number | null };
  const rows = await context.db.query<Row>(
    `SELECT ${summaryColumns}, trial, verdicts, total FROM vibe.runs r JOIN (
       SELECT e.repo_key, min(e.seq) AS place, sum(spent) AS total
       FROM vibe.runs e LEFT JOIN vibe.charges ON run = e.id WHERE campaign = $1 GROUP BY e.repo_key
     ) every_run USING (repo_key)
     WHERE campaign = $1 AND retried_as IS NULL ORDER BY place`,
    [id],
  );
  const view = viewOf(context);
  return rows.map((row) => ({
    ...runOf(row, view),
    costUsd: row.total,
    trial: row.trial,
    verdicts: JSON.parse(row.verdicts ?? '[]') as CampaignRun['verdicts'],
  }));
}
