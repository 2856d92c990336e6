import type { RunEvent } from '../../core/events.ts';
import type { Report } from '../../core/report.ts';
import { isMeantToBePushed } from '../../publish/admission.ts';
import { type Database, storable } from '../database/database.ts';
import type { RunDetail, Runs, RunSummary } from '../runs.ts';
import { partsOf, storedReport, storedWork } from './proposals.ts';
import { cancelRun, queueRuns } from './queue.ts';

const MOST_RUNS = 1000;
const EVENTS_A_PAGE = 200;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

const SUMMARY = `id, repository, title, trigger, status, message, pull_number, pull_url, created_at, finished_at,
  (SELECT sum(spent) FROM vibe.charges WHERE run = runs.id) AS cost`;

interface Row extends Pick<RunSummary, 'id' | 'repository' | 'title' | 'trigger' | 'status' | 'message'> {
  readonly pull_number: number | null;
  readonly pull_url: string | null;
  readonly created_at: Date;
  readonly finished_at: Date | null;
  readonly cost: number | null;
}

/** `onChange` is told when there may be new work for this process's worker. */
export function runRecords(db: Database, onChange: () => void = () => {}): Runs {
  const queue = async (sql: string, values: readonly unknown[]): Promise<string | undefined> => {
    const [id] = await queueRuns(db, sql, values);
    onChange();
    return id;
  };
  /** Queues a finished run again, which with its stored Proposal means publishing only. */
  const reopen = ({ id, status }: RunDetail, accepted: boolean): Promise<string | undefined> =>
    queue(
      `UPDATE vibe.runs SET status = 'queued', message = '', finished_at = NULL, ticket = DEFAULT, turn = 0,
         cancelling = false, failures = 0, crashes = 0, accepted = accepted OR $3 WHERE id = $1 AND status = $2`,
      [id, status, accepted],
    );

  async function retry(id: string): Promise<string | undefined> {
    const run = await detailOf(db, id);
    if (!run?.can.retry) return undefined;
    if (failedOnlyToPublish(run)) return (await reopen(run, false)) ?? id;
    const made = await queue(
      `INSERT INTO vibe.runs (repository, repo_key, job, fingerprint, lane, title, trigger, insisted)
       SELECT repository, repo_key, job, 'retry ' || id, lane, title, trigger, true FROM vibe.runs WHERE id = $1
       ON CONFLICT DO NOTHING`,
      [id],
    );
    if (made) return made;
    // A second click finds the run that the first one made, and retries that if it has failed too.
    const sql = `SELECT id FROM vibe.runs
      WHERE repo_key = (SELECT repo_key FROM vibe.runs WHERE id = $1) AND fingerprint = $2`;
    const [earlier] = await db.query<{ id: string }>(sql, [run.id, `retry ${run.id}`]);
    return earlier && ((await retry(earlier.id)) ?? earlier.id);
  }

  return {
    get: (id) => detailOf(db, id),
    async list({ limit, before, repository, status }) {
      if (before !== undefined && !UUID.test(before)) return [];
      const filters = [repository, status].map((text) => (text === undefined ? null : storable(text)));
      const rows = await db.query<Row>(
        `SELECT ${SUMMARY} FROM vibe.runs
         WHERE ($2::uuid IS NULL OR seq < (SELECT seq FROM vibe.runs WHERE id = $2))
           AND ($3::text IS NULL OR repo = lower($3)) AND ($4::text IS NULL OR status = $4)
         ORDER BY seq DESC LIMIT $1`,
        [within(limit, MOST_RUNS), before ?? null, ...filters],
      );
      return rows.map(summaryOf);
    },
    async events(id, after) {
      if (!UUID.test(id)) return [];
      const rows = await db.query<{ seq: number; at: Date; event: string }>(
        'SELECT seq, at, event FROM vibe.events WHERE run = $1 AND seq > $2 ORDER BY seq LIMIT $3',
        [id, within(after, 2 ** 31 - 1), EVENTS_A_PAGE],
      );
      return rows.map(({ seq, at, event }) => ({ seq, at: at.toISOString(), event: JSON.parse(event) as RunEvent }));
    },
    async file(id, name) {
      const sql = 'SELECT id, proposal FROM vibe.runs WHERE id = $1 AND proposal IS NOT NULL';
      const [stored] = UUID.test(id) ? await db.query<{ id: string; proposal: string }>(sql, [id]) : [];
      return stored && (await storedWork(db, stored)).includes(name) ? partsOf(db, stored, name) : undefined;
    },
    async cancel(id) {
      const wasOpen = UUID.test(id) && (await cancelRun(db, id));
      onChange();
      return wasOpen;
    },
    retry,
    async accept(id) {
      const run = await detailOf(db, id);
      return run?.can.accept === true && (await reopen(run, true)) !== undefined;
    },
  };
}

async function detailOf(db: Database, id: string): Promise<RunDetail | undefined> {
  if (!UUID.test(id)) return undefined;
  const [row] = await db.query<Row & { proposal: string | null; diff: string | null; accepted: boolean }>(
    `SELECT ${SUMMARY}, proposal, diff, accepted FROM vibe.runs WHERE id = $1`,
    [id],
  );
  if (!row) return undefined;
  const { proposal, status, diff, accepted } = row;
  const stored = proposal === null ? null : await storedReport(db, { id, proposal });
  const report = stored && accepted ? asAccepted(stored) : stored;
  const open = row.finished_at === null;
  const can = {
    cancel: open,
    retry: !open && status !== 'success' && status !== 'no-changes',
    accept: status === 'blocked' && !accepted && report?.guard.status === 'changed' && report.headCommit !== null,
  };
  const files = proposal === null ? [] : await storedWork(db, { id, proposal });
  return { ...summaryOf(row), report, diff, can, ...(files.length > 0 && { files }) };
}

/** The report of a blocked run, once an operator has accepted its config change. It claims no check that did not run. */
export function asAccepted(report: Report): Report {
  if (report.conclusion !== 'blocked') return report;
  const { commands, checks } = report.verification;
  if (commands.length === 0 || checks.length > 0) return { ...report, conclusion: 'success', reason: null };
  const reason = 'The config guard stopped the run before verify. An operator accepted the change.';
  return { ...report, conclusion: 'incomplete', reason };
}

function failedOnlyToPublish({ status, report }: RunDetail): boolean {
  if (report === null || (status !== 'error' && status !== 'cancelled')) return false;
  return isMeantToBePushed(report) || report.conclusion === 'no-changes';
}

function summaryOf(row: Row): RunSummary {
  const { id, repository, title, trigger, status, message, pull_number: number, pull_url: url } = row;
  return {
    id,
    repository,
    title,
    trigger,
    status,
    message,
    costUsd: row.cost,
    pullRequest: number === null || url === null ? null : { number, url },
    createdAt: row.created_at.toISOString(),
    finishedAt: row.finished_at?.toISOString() ?? null,
  };
}

function within(number: number, most: number): number {
  return Math.min(Math.max(Math.trunc(number) || 0, 0), most);
}
