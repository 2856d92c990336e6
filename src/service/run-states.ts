// What an operator may do to a run. `store/run-actions.ts` carries it out with the run's row locked.
import type { Conclusion, Report } from '../core/report.ts';
import { isMeantToBePushed } from '../publish/admission.ts';

export const ACTIONS = ['cancel', 'retry', 'accept'] as const;
export type Action = (typeof ACTIONS)[number];

export type RunStatus = 'queued' | 'running' | Conclusion;

/** `publish` queues the same run, which has its Proposal and so calls no model. `run-again` makes a new run. */
export type Effect = 'stop' | 'publish' | 'run-again';

const TRANSITIONS = {
  queued: { cancel: 'stop' },
  running: { cancel: 'stop' },
  /** Its worker has yet to hear of it. */
  cancelling: {},
  /** The config guard holds its work back. */
  held: { accept: 'publish', retry: 'run-again' },
  /** Its work is finished, and publishing failed or was cancelled. */
  unpublished: { retry: 'publish' },
  unsuccessful: { retry: 'run-again' },
  /** Another run has taken its place, so its own work is never published. */
  retried: {},
  done: {},
} as const satisfies Record<string, Partial<Record<Action, Effect>>>;

export type RunState = keyof typeof TRANSITIONS;

export interface RunFacts {
  readonly status: RunStatus;
  readonly cancelling: boolean;
  readonly accepted: boolean;
  readonly lastAction: Action | null;
  readonly retriedAs: string | null;
  /** Another run has published to its branch since its Proposal was made. Publishing both would open two pull requests. */
  readonly overtaken: boolean;
  readonly campaignCancelled: boolean;
  /** The Proposal's. */
  readonly report: Report | null;
}

export function stateOf(facts: RunFacts): RunState {
  const { status, accepted } = facts;
  if (status === 'queued' || status === 'running') return facts.cancelling ? 'cancelling' : status;
  if (facts.retriedAs !== null) return 'retried';
  if (status === 'success' || status === 'no-changes' || facts.campaignCancelled) return 'done';
  if (facts.report === null || facts.overtaken) return 'unsuccessful';
  const report = accepted ? asAccepted(facts.report) : facts.report;
  if (status === 'blocked' && !accepted && report.guard.status === 'changed' && report.headCommit !== null)
    return 'held';
  const isFinished = isMeantToBePushed(report) || report.conclusion === 'no-changes';
  return isFinished && (status === 'error' || status === 'cancelled') ? 'unpublished' : 'unsuccessful';
}

export function effectOf(state: RunState, action: Action): Effect | undefined {
  const allowed: Partial<Record<Action, Effect>> = TRANSITIONS[state];
  return allowed[action];
}

export function actionsIn(state: RunState): Record<Action, boolean> {
  const can = (action: Action): boolean => effectOf(state, action) !== undefined;
  return { cancel: can('cancel'), retry: can('retry'), accept: can('accept') };
}

/** Whether an action that the state does not allow has been taken already. */
export function isRepeat(action: Action, { status, accepted, retriedAs, lastAction }: RunFacts): boolean {
  const wasTaken = { cancel: status === 'cancelled', retry: retriedAs !== null, accept: accepted };
  return wasTaken[action] || lastAction === action;
}

/** The report of a blocked run, once an operator has accepted its config change. Every other verdict stays. */
export function asAccepted(report: Report): Report {
  if (report.conclusion !== 'blocked') return report;
  const { otherwise, verification } = report;
  const incomplete = (reason: string): Report => ({ ...report, conclusion: 'incomplete', reason });
  if (otherwise && otherwise.conclusion !== 'success')
    return { ...report, conclusion: otherwise.conclusion, reason: otherwise.reason ?? null };
  if (verification.commands.length > 0 && verification.checks.length === 0)
    return incomplete('The config guard stopped the run before verify. An operator accepted the change.');
  if (!otherwise) return incomplete('The run did not record whether the agent had finished.');
  return { ...report, conclusion: 'success', reason: null };
}
