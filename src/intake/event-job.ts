import type { Host } from '../core/host.ts';
import type { Outcome } from '../core/outcome.ts';
import type { ConfigFile } from '../core/settings/config-file.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { Trigger } from '../forge/events.ts';
import type { Forge } from '../forge/forge.ts';
import type { Target } from '../publish/context.ts';
import type { ProposalPlace } from '../report/kept-work.ts';
import type { Repository } from '../workspace/repository.ts';
import type { Rerun } from './progress/history.ts';
import type { FallbackComment } from './progress/progress-comment.ts';

/** What intake asks of the Action or the service, and tells it, while an event is handled. */
export interface Caller {
  /** The repository to fetch into, which may be empty and bare. Called at most once, and only for a permitted actor. */
  openRepository(): Promise<{ repository: Repository; shallow?: boolean }>;
  /**
   * The repository's own workflow chose the token, so its submodules may be fetched with it. A token that serves many
   * repositories must not be: one of them could name another as a submodule, and read it.
   */
  readonly tokenReadsSubmodules?: boolean;
  /** The settings, given the default branch's `.vibe/config.toml`. Without one, the operator's own. */
  settingsFor(config?: ConfigFile): Settings;
  /** Asked just before a run. It gives the settings to run with, or a reason to skip the run, which is posted. */
  admit?(settings: Settings, target: Target): Promise<Settings | string>;
  /** Awaited when all has been read from the forge, and the run is about to begin. */
  onStart?(): Promise<void>;
  /** Gives the name to use for an image that the repository chose. Throws where the operator does not permit it. */
  readonly permitImage?: (image: string) => string;
  /** Awaited when a run has left its Proposal, whatever its conclusion, before anything is published. */
  onProposal?(outcome: Outcome): Promise<void>;
  /** Told what the progress comment should say if this process dies, and `undefined` once it holds its ending. */
  onFallbackComment?(comment: FallbackComment | undefined): void;
}

/** One event to handle. */
export interface EventJob {
  readonly trigger: Trigger;
  readonly forge: Forge;
  readonly host: Host;
  readonly caller: Caller;
  /** The Proposal's folder. It is made when there is something to put in it. */
  readonly outputDir: string;
  /** The Proposal of an attempt that was interrupted. */
  readonly resumeFrom?: string;
  readonly runUrl?: string;
  /** Where people find a Proposal whose work reached no pull request. */
  readonly proposalPlace?: ProposalPlace;
  /** Takes the place of the settings `prompt`, `prompt-file` and `branch`. With `once`, no later run does the rest. */
  readonly schedule?: { readonly prompt: string; readonly branch: string; readonly once?: boolean };
  /** By default a request that has a progress comment is skipped. */
  readonly rerun?: Rerun;
  /** Also answers the thread's comments whose jobs were dropped. Their Proposals go below `outputDir`. */
  readonly catchUp?: boolean;
  /** How often a run looks whether somebody has stopped it. By default once a minute. */
  readonly lookEveryMs?: number;
  /** The login that the token writes as, such as `my-app[bot]`. By default the forge is asked. */
  readonly account?: string;
}
