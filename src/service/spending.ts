// What the dashboard and its API know of costs and outcomes. Days are in UTC, and written as `2026-01-31`.

export interface SpendingQuery {
  readonly from: string;
  /** This day is included. */
  readonly to: string;
  readonly repository?: string;
}

export interface Totals {
  /** Of every attempt, however it ended. */
  readonly costUsd: number;
  /** Pull requests. `closed` were not merged. */
  readonly opened: number;
  readonly merged: number;
  readonly closed: number;
  /** All of `costUsd`, shared among the merged pull requests. */
  readonly costPerMergedUsd: number | null;
}

export interface RepositorySpending extends Totals {
  readonly repository: string;
  /** What the daily cap counts now, whichever days were asked for. */
  readonly last24HoursUsd: number;
}

export interface Spending extends Pick<SpendingQuery, 'from' | 'to'> {
  readonly dailyCapUsd: number;
  readonly total: Totals;
  /** Only days on which something happened, oldest first. */
  readonly days: readonly (Totals & { readonly day: string })[];
  /** The most expensive first. */
  readonly repositories: readonly RepositorySpending[];
}

export type ReadSpending = (query: SpendingQuery) => Promise<Spending>;
