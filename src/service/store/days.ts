// Costs and outcomes by repository and day. They are added up as they happen, so reading them does not slow with age.
import { type Database, storable } from '../database/database.ts';
import type { ReadSpending, Totals } from '../spending.ts';

export const TODAY = "(now() AT TIME ZONE 'UTC')::date";

/** A statement that adds to a column. `rows` selects the day, the repository's key and the amount. */
export function addToDays(column: 'cost' | 'opened' | 'merged' | 'closed', rows: string): string {
  return `INSERT INTO vibe.days AS d (day, repo_key, ${column}) ${rows}
    ON CONFLICT (day, repo_key) DO UPDATE SET ${column} = d.${column} + excluded.${column}`;
}

type Sums = Omit<Totals, 'costPerMergedUsd'>;

const SUMS = `sum(cost) AS "costUsd", sum(opened)::integer AS opened, sum(merged)::integer AS merged, sum(closed)::integer AS closed
  FROM vibe.days WHERE day BETWEEN $1::text::date AND $2::text::date
    AND ($3::text IS NULL OR repo_key IN (SELECT key FROM vibe.repository_keys WHERE name = lower($3)))`;

export function spendingRecords(db: Database, dailyCapUsd: number): ReadSpending {
  return async ({ from, to, repository }) => {
    const values = [from, to, repository === undefined ? null : storable(repository)];
    const days = await db.query<Sums & { day: string }>(
      `SELECT to_char(day, 'YYYY-MM-DD') AS day, ${SUMS} GROUP BY days.day ORDER BY days.day`,
      values,
    );
    // The key's own name is in lower case.
    const repositories = await db.query<Sums & { repository: string; last24HoursUsd: number }>(
      `SELECT coalesce((SELECT repository FROM vibe.runs WHERE repo = name ORDER BY seq DESC LIMIT 1), name) AS repository,
         "costUsd", opened, merged, closed,
         (SELECT coalesce(sum(spent), 0) FROM vibe.charges WHERE repo_key = key AND at > now() - interval '24 hours')
           AS "last24HoursUsd"
       FROM (SELECT repo_key, ${SUMS} GROUP BY repo_key) sums JOIN vibe.repository_keys ON key = repo_key
       ORDER BY "costUsd" DESC, name`,
      values,
    );
    const sum = (name: keyof Sums): number => days.reduce((total, day) => total + day[name], 0);
    const total = { costUsd: sum('costUsd'), opened: sum('opened'), merged: sum('merged'), closed: sum('closed') };
    return {
      from,
      to,
      dailyCapUsd,
      total: withTotals(total),
      days: days.map(withTotals),
      repositories: repositories.map((row) => ({ ...withTotals(row), last24HoursUsd: rounded(row.last24HoursUsd) })),
    };
  };
}

function withTotals<Row extends Sums>(row: Row): Row & Totals {
  const { costUsd, merged } = row;
  return { ...row, costUsd: rounded(costUsd), costPerMergedUsd: merged > 0 ? rounded(costUsd / merged) : null };
}

/** Drops the noise that sums of floating-point numbers gather. */
function rounded(dollars: number): number {
  return Number(dollars.toFixed(10));
}
