import type { Report } from '../core/report.ts';
import type { SecretMasker } from '../core/secrets.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { Thread } from '../core/task.ts';
import type { Forge } from '../forge/forge.ts';

/** Where the work goes. It comes from the publisher's own event and settings, never from the Proposal. */
export interface Target {
  readonly branch: string;
  readonly baseBranch: string;
  readonly thread?: Thread;
  readonly requester?: string;
  /** Nobody asked for the work, so it goes on top of this commit of the branch's open pull request, or nowhere. */
  readonly onlyOn?: string;
}

/** What has become of the thread since the request. */
export interface ThreadNews {
  /** Why the run must publish nothing. */
  readonly stopped?: string;
  /** The issue no longer says what the agent was asked to do. */
  readonly edited?: boolean;
}

/** What every step of one publishing shares. */
export interface PublishContext {
  readonly forge: Forge;
  readonly target: Target;
  /** The name of the first side branch, where it may not be the usual one. */
  readonly sideBranch?: string;
  readonly settings: Settings;
  readonly masker: SecretMasker;
  readonly report: Report;
  readonly signal?: AbortSignal;
  /** Records something that the people on the thread should know. */
  readonly note: (text: string) => void;
}
