import type { Settings } from '../../core/settings/schema.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import type { Runs } from '../runs.ts';
import type { ReadSpending } from '../spending.ts';

/** All that the API and the pages read and change. */
export interface Records {
  readonly runs: Runs;
  readonly campaigns: Campaigns;
  readonly spending: ReadSpending;
  /** How people ask for a run. */
  readonly words: Pick<Settings, 'label' | 'triggerPhrase'>;
}
