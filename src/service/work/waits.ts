// What an attempt waits for, other than its own work. A wait shows on the run, holds no slot, and can be cancelled.
import { info } from '../../core/events.ts';
import { failed, type Outcome } from '../../core/outcome.ts';
import type { Context } from '../context.ts';
import { saveWaiting } from '../store/claims.ts';
import type { Lease } from './lease.ts';
import type { Slot } from './slots.ts';

/** How long the forge may take before the run gives its slot back, and how long it gets once the run must stop. */
const PATIENCE_MS = 5000;

export interface Waits {
  /** The lease's, and it also aborts when the forge has taken too long. */
  readonly signal: AbortSignal;
  /** Aborts when not even the run's comment may be written any more. */
  readonly cutOff: AbortSignal;
  /** Starts a step with the forge, and ends the wait before. `doing` follows "the forge". */
  forForge(doing: string): void;
  /** For a wait that is known to be long. `reason` is a sentence. */
  forOtherRuns(reason: string): void;
  /** Ends the wait, and resolves once the run has a slot. */
  resume(): Promise<void>;
  /** The failure, if the forge took too long. */
  timeout(): Outcome | undefined;
  end(): Promise<void>;
}

export function createWaits(lease: Lease, slot: Slot, { db, options }: Pick<Context, 'db' | 'options'>): Waits {
  const [tooLong, cut] = [new AbortController(), new AbortController()];
  const signal = AbortSignal.any([lease.signal, tooLong.signal]);
  let step = new AbortController();
  let [saving, isShown] = [Promise.resolve(), false];

  function show(reason: string | null, until: Date | null = null): void {
    if (reason === null && !isShown) return;
    isShown = reason !== null;
    if (reason !== null) lease.timeline.emit(info(reason));
    saving = saving.then(() => saveWaiting(db, lease.claim, reason, until)).catch(() => {});
  }

  function after(milliseconds: number, action: () => void): void {
    const timer = setTimeout(action, milliseconds);
    step.signal.addEventListener('abort', () => clearTimeout(timer));
  }

  function endStep(): void {
    step.abort();
    step = new AbortController();
    show(null);
  }

  return {
    signal,
    cutOff: AbortSignal.any([lease.revoked, cut.signal]),
    forForge(doing) {
      endStep();
      const { forgeTimeoutSecs: seconds } = options;
      const until = new Date(Date.now() + seconds * 1000);
      after(PATIENCE_MS, () => {
        slot.giveBack();
        show(`Waiting for the forge ${doing}.`, until);
      });
      const cure = 'Check the forge, or have the operator raise forge-timeout-secs.';
      after(seconds * 1000, () => tooLong.abort(new Error(`The forge took over ${seconds} s ${doing}. ${cure}`)));
      const cutSoon = (): void => after(PATIENCE_MS, () => cut.abort());
      if (signal.aborted) cutSoon();
      else signal.addEventListener('abort', cutSoon, { signal: step.signal });
    },
    forOtherRuns(reason) {
      endStep();
      slot.giveBack();
      show(reason);
    },
    async resume() {
      endStep();
      const turn = slot.takeAgain(signal);
      if (!turn) return;
      // A slot that is free takes a moment to be handed over.
      after(1000, () => show('Waiting until its worker has a free slot.'));
      await turn.finally(endStep);
    },
    timeout: () => (tooLong.signal.aborted && !lease.signal.aborted ? failed(tooLong.signal.reason) : undefined),
    end() {
      step.abort();
      return saving;
    },
  };
}
