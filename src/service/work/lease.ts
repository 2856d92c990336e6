import { messageOf } from '../../core/errors.ts';
import type { Context } from '../context.ts';
import { isTransient } from '../database/database.ts';
import { type Claim, heartbeat } from '../store/claims.ts';
import { HEARTBEAT_MS } from '../store/queue.ts';
import { createTimeline, type Timeline } from '../store/timeline.ts';
import { pause, repeat } from '../timing.ts';

const FLUSH_MS = 500;
const RETRY_MS = 1000;

/** A worker's hold on one run. */
export interface Lease {
  readonly claim: Claim;
  readonly timeline: Timeline;
  /** Aborts when the work must stop, for any reason. */
  readonly signal: AbortSignal;
  /** Aborts when the run is no longer ours to end: another worker has it, or will have. */
  readonly revoked: AbortSignal;
  /** Repeats a step that is safe to repeat until the database is back. A run is worth more than a restart. */
  persist<T>(step: () => Promise<T>): Promise<T>;
  /** A heartbeat out of turn, so that a cancellation which has been acknowledged is obeyed before the next step. */
  check(): Promise<void>;
  lose(): void;
  end(): Promise<void>;
}

/** `halted` aborts when the process will wait no longer for its runs. */
export function holdLease(claim: Claim, { db, log }: Pick<Context, 'db' | 'log'>, halted: AbortSignal): Lease {
  const [stop, revoke, ended] = [new AbortController(), new AbortController(), new AbortController()];
  const lose = (): void => {
    revoke.abort();
    stop.abort();
  };
  halted.addEventListener('abort', lose, { signal: ended.signal });
  if (halted.aborted) lose();

  const timeline = createTimeline(db, claim);
  const beat = async (): Promise<void> => {
    const state = await heartbeat(db, claim);
    if (state === 'cancelling') stop.abort();
    if (state === 'lost') lose();
  };
  const warn = (error: unknown): void => log.warn({ run: claim.id, error: messageOf(error) }, 'A heartbeat failed');
  const loops = [
    repeat(HEARTBEAT_MS, ended.signal, beat, warn),
    repeat(FLUSH_MS, ended.signal, timeline.flush.bind(timeline), () => {}),
  ];

  return {
    claim,
    timeline,
    signal: stop.signal,
    revoked: revoke.signal,
    check: () => beat().catch(warn),
    lose,
    async persist(step) {
      for (;;) {
        try {
          return await step();
        } catch (error) {
          if (revoke.signal.aborted || !isTransient(error)) throw error;
          await pause(RETRY_MS, revoke.signal);
        }
      }
    },
    async end() {
      ended.abort();
      await Promise.all(loops);
    },
  };
}
