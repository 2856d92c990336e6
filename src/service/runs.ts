// What the dashboard and its API know of runs. Everything here comes from the database, so any machine can answer.
import type { RunEvent } from '../core/events.ts';
import type { Report } from '../core/report.ts';
import type { Verdict } from '../report/verdicts.ts';
import type { Action, RunState, RunStatus } from './run-states.ts';

export interface Link {
  readonly number: number;
  readonly url: string;
}

export type PullState = 'open' | 'merged' | 'closed';

export interface Waiting {
  /** A sentence. */
  readonly reason: string;
  /** When the run tries again or gives up. `null` where that depends on another run or on a person. */
  readonly until: string | null;
}

export interface RunSummary {
  readonly id: string;
  /** `owner/name` */
  readonly repository: string;
  readonly title: string;
  /** What asked for it, in words. */
  readonly trigger: string;
  readonly requester: string | null;
  /** The issue or pull request on which it was asked for. */
  readonly thread: Link | null;
  readonly campaign: { readonly id: string; readonly name: string } | null;
  readonly status: RunStatus;
  readonly message: string;
  readonly waiting: Waiting | null;
  readonly costUsd: number | null;
  readonly pullRequest: Link | null;
  /** Known for the pull requests that the service opened. */
  readonly pullRequestState: PullState | null;
  /** ISO 8601, like every time here. */
  readonly createdAt: string;
  readonly finishedAt: string | null;
}

export interface RunDetail extends RunSummary {
  readonly state: RunState;
  readonly can: Readonly<Record<Action, boolean>>;
  readonly retriedAs: string | null;
  /** As the pull request shows it, once the run has been published. */
  readonly report: Report | null;
  readonly verdicts: readonly Verdict[];
  /** Bounded: a long one is cut, and its last line says so. */
  readonly diff: string | null;
  /** `excerpt` is the end of the log, and an earlier error if the end has none. */
  readonly setupLog: { readonly lines: number; readonly excerpt: string } | null;
  /** The work that no commit could take, by the names that `Runs.file` knows. */
  readonly files?: readonly string[];
}

export interface RunQuery {
  readonly limit: number;
  /** The id of the last run on the page before. */
  readonly before?: string;
  readonly repository?: string;
  readonly status?: RunStatus;
  /** Each word must match the title, the repository, the requester or a number. */
  readonly q?: string;
}

export interface StoredEvent {
  /** Counts up from 1. */
  readonly seq: number;
  readonly at: string;
  readonly event: RunEvent;
}

/** `id`, `status` and `state` are those of the run to look at next. Only `applied` has changed anything. */
export interface ActionResult extends Pick<RunDetail, 'id' | 'status' | 'state'> {
  readonly result: 'applied' | 'repeated' | 'refused';
}

/** An id is any text: one that names no run finds nothing and changes nothing. */
export interface Runs {
  /** Newest first. */
  list(query: RunQuery): Promise<RunSummary[]>;
  get(id: string): Promise<RunDetail | undefined>;
  /** One bounded page. Ask again until it is empty. */
  events(id: string, after: number): Promise<StoredEvent[]>;
  file(id: string, name: string): Promise<AsyncIterable<Uint8Array> | undefined>;
  setupLog(id: string): Promise<string | undefined>;
  act(id: string, action: Action): Promise<ActionResult | undefined>;
}
