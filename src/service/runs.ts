// What the dashboard and its API know of runs. Everything here comes from the database, so any machine can answer.
import type { RunEvent } from '../core/events.ts';
import type { Conclusion, Report } from '../core/report.ts';

export type RunStatus = 'queued' | 'running' | Conclusion;

export interface RunSummary {
  readonly id: string;
  /** `owner/name` */
  readonly repository: string;
  readonly title: string;
  /** What asked for it, in words. */
  readonly trigger: string;
  readonly status: RunStatus;
  readonly message: string;
  readonly costUsd: number | null;
  readonly pullRequest: { readonly number: number; readonly url: string } | null;
  /** ISO 8601, like every time here. */
  readonly createdAt: string;
  readonly finishedAt: string | null;
}

export interface RunDetail extends RunSummary {
  readonly report: Report | null;
  /** Bounded: a long one is cut, and its last line says so. */
  readonly diff: string | null;
  /** The work that no commit could take, by the names that `Runs.file` knows. */
  readonly files?: readonly string[];
  readonly can: { readonly cancel: boolean; readonly retry: boolean; readonly accept: boolean };
}

export interface RunQuery {
  readonly limit: number;
  /** The id of the last run on the page before. */
  readonly before?: string;
  readonly repository?: string;
  readonly status?: RunStatus;
}

export interface StoredEvent {
  /** Counts up from 1. */
  readonly seq: number;
  readonly at: string;
  readonly event: RunEvent;
}

/** An id is any text: one that names no run finds nothing and changes nothing. */
export interface Runs {
  /** Newest first. */
  list(query: RunQuery): Promise<RunSummary[]>;
  get(id: string): Promise<RunDetail | undefined>;
  /** One bounded page. Ask again until it is empty. */
  events(id: string, after: number): Promise<StoredEvent[]>;
  file(id: string, name: string): Promise<AsyncIterable<Uint8Array> | undefined>;
  cancel(id: string): Promise<boolean>;
  /** Resolves to the run to look at. */
  retry(id: string): Promise<string | undefined>;
  /** Publishes a run that the config guard blocked, as with `config-guard: report`. */
  accept(id: string): Promise<boolean>;
}
