import type { RunContext } from '../../core/host.ts';
import type { CommandRunner } from '../../core/runner.ts';
import type { RepositoryFiles, Workspace } from '../../core/workspace.ts';
import type { EnvironmentPlan } from '../plan.ts';

/** What the cache needs from a run, besides its context. */
export interface CacheAccess {
  readonly runner: Pick<CommandRunner, 'identify'>;
  /** The repository's git directory and checkout on this machine. */
  readonly repository: { readonly commonDir: string; readonly workTree?: string };
  /** The run's private folder. */
  readonly scratch: string;
  /** The files of the commit that setup runs on. */
  files(): Promise<RepositoryFiles>;
  /** Text that changes when the tags do, or the depth of a shallow clone. */
  history(): Promise<string>;
  /** The run waits for this before it removes its folders. It must not reject. */
  inBackground(work: Promise<void>): void;
}

export interface CacheTarget {
  readonly plan: EnvironmentPlan;
  readonly workspace: Workspace;
  readonly cacheAccess: CacheAccess;
}

/** Tells the repository's entries from those of every other. */
export function repositoryIdOf({ cache }: RunContext, { repository }: CacheAccess): string {
  return cache?.repositoryId ?? repository.commonDir;
}
