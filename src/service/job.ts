import type { Thread } from '../core/task.ts';
import type { ForgeEvent } from '../forge/events.ts';
import type { RepositoryRef } from '../forge/github/app.ts';

/** All that a worker needs to carry out a run. */
export interface Job {
  readonly source: RepositoryRef;
  readonly event: ForgeEvent;
  readonly thread?: Thread;
  readonly schedule?: { readonly prompt: string; readonly branch: string; readonly once?: boolean };
}
