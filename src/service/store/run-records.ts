import type { RunEvent } from '../../core/events.ts';
import { reportSchema } from '../../core/report.ts';
import { type Database, isUuid } from '../database/database.ts';
import { actionsIn, asAccepted, stateOf } from '../run-states.ts';
import type { RunDetail, Runs } from '../runs.ts';
import { runVerdicts } from '../verdicts.ts';
import { partsOf, storedWork } from './proposals.ts';
import { actOnRun, factColumns, type FactRow, factsIn } from './run-actions.ts';
import { findRuns } from './run-search.ts';
import { summaryColumns, summaryOf, type SummaryRow, type View } from './run-summaries.ts';

const EVENTS_A_PAGE = 200;

/** `onChange` is told when there may be new work for this process's worker. */
export function runRecords(db: Database, view: View, onChange: () => void = () => {}): Runs {
  return {
    get: (id) => detailOf(db, id, view),
    list: async (query) => (await findRuns(db, query)).map((row) => summaryOf(row, view)),
    async events(id, after) {
      if (!isUuid(id)) return [];
      const rows = await db.query<{ seq: number; at: Date; event: string }>(
        'SELECT seq, at, event FROM vibe.events WHERE run = $1 AND seq > $2::bigint ORDER BY seq LIMIT $3',
        [id, after, EVENTS_A_PAGE],
      );
      return rows.map(({ seq, at, event }) => ({ seq, at: at.toISOString(), event: JSON.parse(event) as RunEvent }));
    },
    async file(id, name) {
      const sql = 'SELECT id, proposal FROM vibe.runs WHERE id = $1 AND proposal IS NOT NULL';
      const [stored] = isUuid(id) ? await db.query<{ id: string; proposal: string }>(sql, [id]) : [];
      return stored && (await storedWork(db, stored)).includes(name) ? partsOf(db, stored, name) : undefined;
    },
    async setupLog(id) {
      const sql = 'SELECT log FROM vibe.setup_logs WHERE run = $1';
      return isUuid(id) ? (await db.query<{ log: string }>(sql, [id]))[0]?.log : undefined;
    },
    act: async (id, action) => (isUuid(id) ? actOnRun(db, id, action).finally(onChange) : undefined),
  };
}

async function detailOf(db: Database, id: string, view: View): Promise<RunDetail | undefined> {
  if (!isUuid(id)) return undefined;
  type Row = SummaryRow & FactRow & Pick<RunDetail, 'diff' | 'setupLog'> & { final_report: string | null };
  const [row] = await db.query<Row>(
    `SELECT ${summaryColumns}, ${factColumns}, diff, final_report,
       (SELECT json_build_object('lines', lines, 'excerpt', excerpt) FROM vibe.setup_logs WHERE run = r.id) AS "setupLog"
     FROM vibe.runs r WHERE id = $1`,
    [id],
  );
  if (!row) return undefined;
  const { proposal, diff, setupLog, retriedAs } = row;
  const facts = await factsIn(db, id, row);
  const proposed = facts.report && facts.accepted ? asAccepted(facts.report) : facts.report;
  const report = reportSchema.safeParse(JSON.parse(row.final_report ?? 'null')).data ?? proposed;
  const verdicts = report && report.finished !== false ? runVerdicts(report) : [];
  const files = proposal === null ? [] : await storedWork(db, { id, proposal });
  const state = stateOf(facts);
  const more = { state, can: actionsIn(state), retriedAs, report, verdicts, diff, setupLog };
  return { ...summaryOf(row, view), ...more, ...(files.length > 0 && { files }) };
}
