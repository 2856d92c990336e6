import { messageOf, VibeError } from './errors.ts';
import { proofOf, verificationOf } from './evidence.ts';
import type { Conclusion, Report } from './report.ts';

export interface PullRequest {
  readonly number: number;
  readonly url: string;
  readonly operation: 'created' | 'updated' | 'none';
}

/** How a run ended. The exit code, the outputs, the comment and the step summary all come from this. */
export interface Outcome {
  readonly conclusion: Conclusion;
  /** The product's own words on the ending. */
  readonly message: string;
  readonly badSettings?: boolean;
  /** Where the work went, which can be a side branch. */
  readonly branch?: string;
  readonly report?: Report;
  /** The Proposal's folder. */
  readonly outputDir?: string;
  readonly pullRequest?: PullRequest;
}

export function skipped(message: string): Outcome {
  return { conclusion: 'skipped', message };
}

/** The caller masks the message on its way out. */
export function failed(error: unknown): Outcome {
  const badSettings = error instanceof VibeError && error.kind === 'settings';
  return { conclusion: 'error', message: messageOf(error), badSettings };
}

export function exitCodeOf({ conclusion, badSettings }: Outcome): 0 | 1 | 2 {
  if (badSettings) return 2;
  return conclusion === 'success' || conclusion === 'no-changes' || conclusion === 'skipped' ? 0 : 1;
}

export const OUTPUTS = {
  conclusion: '`success`, `no-changes`, `skipped`, `incomplete`, `blocked`, `error` or `cancelled`.',
  'pull-request-number': 'The number of the pull request, if there is one.',
  'pull-request-url': 'Its address.',
  'pull-request-operation': '`created`, `updated` or `none`.',
  branch: 'The branch that holds the work.',
  verification:
    '`passed`; `known-failures`, where only tests fail that fail on the base too; `failed`; or `none`, where nothing ran or the result does not apply to the change.',
  proof:
    '`proven`, where a test fails without the change and passes with it; `unproven`, where tests were added or changed and none does that; or `none`.',
  'config-guard': '`clean`, `changed` or `unknown`.',
  'cost-usd': 'What the model calls cost, in dollars. Empty when the price is unknown.',
  'output-dir': 'The folder that holds the Proposal.',
  'final-message': "The agent's summary or answer; the reason, where the run ended without one. Untrusted text.",
} as const;

export function outputsOf(outcome: Outcome): Record<keyof typeof OUTPUTS, string> {
  const { report, pullRequest } = outcome;
  const cost = report?.spend ? report.spend.costUsd : 0;
  const failedOutright = outcome.conclusion === 'error' || outcome.conclusion === 'cancelled';
  return {
    conclusion: outcome.conclusion,
    'pull-request-number': String(pullRequest?.number ?? ''),
    'pull-request-url': pullRequest?.url ?? '',
    'pull-request-operation': pullRequest?.operation ?? 'none',
    branch: outcome.branch ?? report?.task.branch ?? '',
    verification: report ? verificationOf(report) : 'none',
    proof: report ? proofOf(report) : 'none',
    'config-guard': report?.guard.status ?? 'unknown',
    'cost-usd': cost === null ? '' : String(Number(cost.toFixed(6))),
    'output-dir': outcome.outputDir ?? '',
    'final-message': (failedOutright ? '' : report?.summary) || outcome.message,
  };
}
