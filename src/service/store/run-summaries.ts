import { forgeAddresses } from '../../forge/github/addresses.ts';
import type { Context } from '../context.ts';
import type { RunSummary, Waiting } from '../runs.ts';

/** For `vibe.runs r`. Why a run is still queued is worked out here, so that nothing has to keep it current. */
export const summaryColumns = `r.id, r.repository, r.title, r.trigger, r.requester, r.thread_number::float8, r.status,
  r.message, r.cancelling, r.waiting_for, r.waiting_until, r.pull_number, r.pull_url, r.created_at, r.finished_at,
  (SELECT sum(spent) FROM vibe.charges WHERE run = r.id) AS cost,
  (SELECT state FROM vibe.pulls p WHERE p.repo_key = r.repo_key AND number = r.pull_number) AS pull_state,
  r.campaign, (SELECT name FROM vibe.campaigns WHERE id = r.campaign) AS campaign_name,
  CASE WHEN r.status <> 'queued' THEN NULL
    WHEN r.parked THEN (
      SELECT CASE WHEN paused THEN 'paused' WHEN approved OR r.trial THEN 'budget' ELSE 'approval' END
      FROM vibe.campaigns WHERE id = r.campaign)
    WHEN r.waiting_until > now() THEN 'retry'
    WHEN EXISTS (SELECT FROM vibe.runs o WHERE o.repo_key = r.repo_key AND o.lane = r.lane AND o.finished_at IS NULL
      AND o.ticket < r.ticket AND NOT o.parked) THEN 'branch'
    ELSE 'worker' END AS queued_for,
  CASE WHEN r.status = 'queued' THEN
    (SELECT count(*)::integer FROM vibe.runs o WHERE o.lease IS NOT NULL AND o.repo_key = r.repo_key) END AS running_here`;

const QUEUED_FOR = {
  paused: 'Waiting until its campaign is resumed.',
  approval: 'Waiting until its campaign gets the go-ahead.',
  budget: "Waiting until its campaign's budget has room for it.",
  retry: 'Waiting to try again.',
  branch: 'Waiting until an earlier run on the same branch has ended.',
  worker: 'Waiting until a worker has a free slot.',
} as const;

export interface SummaryRow
  extends Pick<RunSummary, 'id' | 'repository' | 'title' | 'trigger' | 'requester' | 'status' | 'message'> {
  readonly thread_number: number | null;
  readonly cancelling: boolean;
  readonly waiting_for: string | null;
  readonly waiting_until: Date | null;
  readonly pull_number: number | null;
  readonly pull_url: string | null;
  readonly pull_state: RunSummary['pullRequestState'];
  readonly created_at: Date;
  readonly finished_at: Date | null;
  readonly cost: number | null;
  readonly campaign: string | null;
  readonly campaign_name: string;
  readonly queued_for: keyof typeof QUEUED_FOR | null;
  readonly running_here: number | null;
}

/** What a summary needs that the database does not hold. */
export interface View {
  readonly serverUrl: string;
  readonly repositoryConcurrency: number;
}

export function viewOf({ env, options }: Pick<Context, 'env' | 'options'>): View {
  return { serverUrl: forgeAddresses(env).serverUrl, repositoryConcurrency: options.repositoryConcurrency };
}

export function summaryOf(row: SummaryRow, view: View): RunSummary {
  const { id, repository, title, trigger, requester, status, message, pull_number: number, pull_url: url } = row;
  const { thread_number: thread, campaign } = row;
  return {
    id,
    repository,
    title,
    trigger,
    requester,
    // Both forges lead from here to a pull request of that number.
    thread: thread === null ? null : { number: thread, url: `${view.serverUrl}/${repository}/issues/${thread}` },
    campaign: campaign === null ? null : { id: campaign, name: row.campaign_name },
    status,
    message,
    waiting: waitingOf(row, view),
    costUsd: row.cost,
    pullRequest: number === null || url === null ? null : { number, url },
    pullRequestState: row.pull_state,
    createdAt: row.created_at.toISOString(),
    finishedAt: row.finished_at?.toISOString() ?? null,
  };
}

function waitingOf(row: SummaryRow, { repositoryConcurrency: most }: View): Waiting | null {
  const { queued_for: queuedFor, waiting_for: reason } = row;
  const until = row.waiting_until?.toISOString() ?? null;
  if (row.finished_at) return null;
  if (row.cancelling) return { reason: 'Cancelled, and waiting until its worker has stopped it.', until: null };
  if (queuedFor === null) return reason === null ? null : { reason, until };
  if (queuedFor === 'worker' && (row.running_here ?? 0) >= most)
    return {
      reason: `Waiting until another run of this repository has ended: repository-concurrency is ${most}.`,
      until: null,
    };
  return { reason: QUEUED_FOR[queuedFor], until: queuedFor === 'retry' ? until : null };
}
