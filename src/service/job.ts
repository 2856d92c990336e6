import type { Thread } from '../core/task.ts';
import type { ForgeEvent } from '../intake/handle-event.ts';

/** A repository, as far as a signed payload may say. Its addresses come from the operator alone. */
export interface Source {
  /** `owner/name` */
  readonly repository: string;
  /** Tells a repository from a later one that took its name. */
  readonly id?: number;
  readonly installation?: number;
}

/** All that a worker needs to carry out a run. */
export interface Job {
  readonly source: Source;
  readonly event: ForgeEvent;
  readonly thread?: Thread;
  readonly schedule?: { readonly prompt: string; readonly branch: string };
}

/** Runs in one concurrency key take turns. A side branch shares the concurrency key of the branch that it stands in for. */
export function concurrencyKeyOf(branch: string): string {
  return branch.replace(/^vibe\//, '').replace(/-side$/, '');
}
