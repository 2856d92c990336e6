// The lookup and the write of a delivery, shared between deliveries that arrive together. The embedded database works on the
// server's own thread, so without this a burst on a busy machine would fall further and further behind.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../database/database.ts';
import { enqueueAll, type NewRun } from './queue.ts';
import { wordsOf } from './repositories.ts';

const LARGEST_BATCH = 50;
/** In a burst, deliveries go to the database this often. One that comes alone does not wait. */
const BATCH_INTERVAL_MS = 25;

export interface Inbox {
  wordsOf(repository: string): ReturnType<typeof wordsOf>;
  /** Resolves once the run is stored: to its id, or to `undefined` where it was known. */
  enqueue(run: NewRun): Promise<string | undefined>;
}

export function createInbox(db: Database): Inbox {
  const lookups = new Map<string, ReturnType<typeof wordsOf>>();
  let batch: { runs: NewRun[]; ids: Promise<(string | undefined)[]> } | undefined;
  let rested: Promise<void> = Promise.resolve();

  return {
    wordsOf(repository) {
      const lookup =
        lookups.get(repository) ??
        rested.then(nextTurn).then(() => {
          rested = sleep(BATCH_INTERVAL_MS);
          lookups.delete(repository);
          return wordsOf(db, repository);
        });
      lookups.set(repository, lookup);
      return lookup;
    },
    async enqueue(run) {
      if (!batch || batch.runs.length === LARGEST_BATCH) {
        const runs: NewRun[] = [];
        const ids = nextTurn().then(() => {
          if (batch?.runs === runs) batch = undefined;
          return enqueueAll(db, runs);
        });
        batch = { runs, ids };
      }
      const index = batch.runs.push(run) - 1;
      return (await batch.ids)[index];
    },
  };
}
