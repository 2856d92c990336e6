// What the API and the pages both say.
import type { CampaignRefusal } from '../campaigns/campaigns.ts';
import type { Action, RunState } from '../run-states.ts';

export const NO_SUCH_RUN = 'No run has this id. Old runs are pruned.';
export const NO_SUCH_CAMPAIGN = 'No campaign has this id or name. Old campaigns are pruned.';

export const REFUSAL_STATUS = { 'not-served': 400, 'name-taken': 409, unchecked: 502 } as const satisfies Record<
  CampaignRefusal['refused'],
  number
>;

export const LARGEST_CAMPAIGN = {
  bytes: 1024 * 1024,
  error: 'A campaign can be 1 MB at most. Shorten it, or split it.',
};

export function whyRefused(action: Action, state: RunState): string {
  if (action === 'cancel') return 'This run had already ended, so there was nothing to cancel.';
  if (state === 'retried') return 'This run was retried, so its own work is not published. Follow the retry.';
  if (action === 'accept')
    return 'There is nothing to accept: that takes work which the config guard is holding back, on a branch that no other run has published to since.';
  return state === 'done'
    ? 'There is nothing to retry: this run did not fail, or its campaign was cancelled.'
    : 'This run has not ended, so it cannot be retried.';
}
