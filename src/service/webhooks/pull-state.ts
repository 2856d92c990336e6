import * as z from 'zod';
import type { ForgeEvent } from '../../forge/events.ts';
import type { RepositoryRef } from '../../forge/github/app.ts';
import type { Database } from '../database/database.ts';
import { setPullState } from '../store/pulls.ts';
import { repositoryKeys } from '../store/repositories.ts';

const change = z.object({
  action: z.enum(['closed', 'reopened']),
  pull_request: z.object({ number: z.int(), merged: z.boolean().nullish() }),
});

/** Resolves to whether the event closed, merged or reopened a pull request that the service opened. */
export async function notePullState({ name, payload }: ForgeEvent, source: RepositoryRef, db: Database) {
  const sent = name === 'pull_request' ? change.safeParse(payload).data : undefined;
  if (!sent) return false;
  const { number, merged } = sent.pull_request;
  const [repoKey = ''] = await repositoryKeys(db, [source]);
  return setPullState(db, { repoKey, number }, sent.action === 'reopened' ? 'open' : merged ? 'merged' : 'closed');
}
