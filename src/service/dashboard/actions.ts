import type { Runs } from '../runs.ts';

export const ACTIONS = ['cancel', 'retry', 'accept'] as const;
export type Action = (typeof ACTIONS)[number];

export const NO_SUCH_RUN = 'No run has this id. Old runs are pruned.';

export const REFUSED: Readonly<Record<Action, string>> = {
  cancel: 'This run cannot be cancelled: only a queued or running one can.',
  retry: 'This run cannot be retried in its present state.',
  accept: 'There is nothing to accept: only finished work that the config guard is holding back can be.',
};

/** Resolves to the run to look at next, or to `undefined` if the store refused. The store decides, so a race has one winner. */
export async function act(runs: Runs, action: Action, id: string): Promise<string | undefined> {
  if (action === 'retry') return runs.retry(id);
  return (await runs[action](id)) ? id : undefined;
}
