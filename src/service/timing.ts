import { setTimeout as sleep } from 'node:timers/promises';

/** Waits, but no longer than until `signal` aborts. */
export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return sleep(milliseconds, undefined, { signal }).catch(() => {});
}

/** Runs `step` now and after each pause, whatever it throws. Resolves once `signal` has aborted and no step runs. */
export async function repeat(
  milliseconds: number,
  signal: AbortSignal,
  step: () => Promise<unknown>,
  onError: (error: unknown) => void,
): Promise<void> {
  while (!signal.aborted) {
    await step().catch(onError);
    await pause(milliseconds, signal);
  }
}
