import type { Emit } from '../core/events.ts';
import type { Outcome } from '../core/outcome.ts';
import type { SecretMasker } from '../core/secrets.ts';
import type { ConfigFile } from '../core/settings/config-file.ts';
import type { Environment } from '../core/settings/environment.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { Forge } from '../forge/github/client.ts';
import type { Rerun } from './progress/history.ts';
import type { FallbackComment } from './progress/progress-comment.ts';
import type { ForgeEvent } from '../forge/github/events.ts';
import type { Repository } from '../workspace/repository.ts';
import type { Target } from '../publish/context.ts';
import type { HostFiles } from '../core/host-files.ts';

/** One event, and all that differs between the Action and the service in handling it. */
export interface EventHandling {
  /** A schedule of the service is `{ name: 'schedule', payload: {} }`, with `schedule` below. */
  readonly event: ForgeEvent;
  readonly forge: Forge;
  /**
   * `all` runs and publishes. `run` writes nothing to the forge, and leaves a Proposal in `outputDir`. `publish` calls
   * no model: it checks the event again, and publishes the Proposal in `outputDir` into the request's one comment.
   */
  readonly mode: Settings['mode'];
  /**
   * The repository to fetch into, which may be empty and bare. Called at most once, and only for a permitted actor.
   * `shallow` fetches no history.
   */
  openRepository(): Promise<{ repository: Repository; shallow?: boolean }>;
  /**
   * The settings, given the default branch's `.vibe/config.toml`. What it throws for a config is posted as the answer.
   * It is first called with `undefined`, for the operator's own settings.
   */
  settingsFor(config: ConfigFile | undefined): Settings | Promise<Settings>;
  /** The last say before a run, in modes `all` and `run`. A reason that it returns is posted, and the run is skipped. */
  admit?(run: { settings: Settings; target: Target }): Promise<string | undefined>;
  /** Takes the place of the settings `prompt`, `prompt-file` and `branch`. */
  readonly schedule?: { readonly prompt: string; readonly branch: string };
  readonly files: HostFiles;

  /** By default a request that has a progress comment is skipped. Publishing a stored Proposal needs `unfinished`. */
  readonly rerun?: Rerun;
  /** Also answers the thread's comments whose jobs were dropped, in mode `all`. Their Proposals go below `outputDir`. */
  readonly catchUp?: boolean;
  /** The login that the token writes as, such as `my-app[bot]`. By default the forge is asked. */
  readonly account?: string;
  /** Awaited when a run has left its Proposal in `outputDir`, whatever its conclusion, before anything is published. */
  onProposal?(outcome: Outcome): Promise<void>;
  /** Told what the progress comment should say if this process dies, and `undefined` once it holds its ending. */
  readonly onFallbackComment?: (fallbackComment: FallbackComment | undefined) => void;

  /** The Proposal's folder. It is made when there is something to put in it. */
  readonly outputDir: string;
  readonly scratchRoot?: string;
  readonly env: Environment;
  readonly masker: SecretMasker;
  readonly signal: AbortSignal;
  readonly emit?: Emit;
  readonly runUrl?: string;
}
