import type { Channel } from './channel.ts';

export interface Timeouts {
  /** For each request at start-up. A launcher such as npx may have to download the server first. */
  readonly startMs: number;
  readonly hookMs: number;
  readonly toolMs: number;
}

export const TIMEOUTS: Timeouts = { startMs: 30_000, hookMs: 10_000, toolMs: 120_000 };

/** A plugin whose process has been started. */
export interface RunningPlugin {
  readonly name: string;
  readonly channel: Channel;
  readonly timeouts: Timeouts;
  /** Masks the run's secrets, and the plugin's own. */
  readonly maskSecrets: (text: string) => string;
  readonly signal: AbortSignal;
}
