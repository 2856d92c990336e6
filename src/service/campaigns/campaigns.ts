// One change across many repositories, as the dashboard, the API and the command line know it.
import type { Verdict } from '../../report/verdicts.ts';
import type { RunSummary } from '../runs.ts';

export const CAMPAIGN_ACTIONS = ['approve', 'pause', 'resume', 'retry', 'cancel'] as const;
export type CampaignAction = (typeof CAMPAIGN_ACTIONS)[number];

export type CampaignStatus = 'running' | 'awaiting-approval' | 'out-of-budget' | 'paused' | 'finished' | 'cancelled';

export interface NewCampaign {
  readonly name: string;
  readonly prompt: string;
  readonly repositories: readonly string[];
  /** How many of the first repositories to try. The rest wait for `approve`. */
  readonly trial?: number;
  /** By default, `max-cost-usd` for each repository. */
  readonly budgetUsd?: number;
}

export interface CampaignSummary {
  readonly id: string;
  readonly name: string;
  readonly branch: string;
  readonly status: CampaignStatus;
  readonly budgetUsd: number;
  readonly costUsd: number;
  /** Of repositories, each by its latest run. */
  readonly counts: Readonly<Record<'all' | 'open' | 'succeeded' | 'failed' | 'cancelled' | 'pullRequests', number>>;
  readonly can: Readonly<Record<CampaignAction, boolean>>;
  readonly createdAt: string;
}

/** A repository's latest run. `costUsd` includes the runs that it replaced. */
export interface CampaignRun extends RunSummary {
  readonly trial: boolean;
  readonly verdicts: readonly Verdict[];
}

export interface CampaignDetail extends CampaignSummary {
  readonly prompt: string;
  /** In the order in which the repositories were given. */
  readonly runs: readonly CampaignRun[];
}

export interface CampaignRefusal {
  /** `unchecked` where the forge did not answer, so that the same request may succeed later. */
  readonly refused: 'not-served' | 'name-taken' | 'unchecked';
  readonly error: string;
}

export interface CampaignQuery {
  readonly limit: number;
  /** The id of the last campaign on the page before. */
  readonly before?: string;
  /** Only those that have an open run. */
  readonly open?: boolean;
}

/** A `key` is an id or a name. A name stands for the latest campaign that has it. */
export interface Campaigns {
  /** A request that is repeated gets the same campaign. */
  create(wanted: NewCampaign): Promise<{ id: string } | CampaignRefusal>;
  /** Newest first. */
  list(query: CampaignQuery): Promise<CampaignSummary[]>;
  get(key: string): Promise<CampaignDetail | undefined>;
  /** Safe to repeat. A cancelled campaign stays as it is. */
  change(key: string, change: CampaignAction | { budgetUsd: number }): Promise<CampaignSummary | undefined>;
}

/** Why a change had no effect. */
export function whyUnchanged({ status }: CampaignSummary, change: unknown): string | undefined {
  return status === 'cancelled' && change !== 'cancel' ? 'This campaign was cancelled. Start a new one.' : undefined;
}
