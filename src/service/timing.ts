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

/** `repeat` for tasks that can hang. `take` gives the next one, if there is one, and up to `most` run at once. */
export async function repeatInParallel(
  { milliseconds, most }: { milliseconds: number; most: number },
  signal: AbortSignal,
  take: () => Promise<(() => Promise<unknown>) | undefined>,
  onError: (error: unknown) => void,
): Promise<void> {
  const running = new Set<Promise<unknown>>();
  let alarm = new AbortController();
  signal.addEventListener('abort', () => alarm.abort());
  while (!signal.aborted) {
    alarm = new AbortController();
    const task = running.size < most && (await take().catch(onError));
    if (!task) {
      await pause(milliseconds, alarm.signal);
      continue;
    }
    const done: Promise<unknown> = task()
      .catch(onError)
      .finally(() => {
        running.delete(done);
        alarm.abort();
      });
    running.add(done);
  }
  await Promise.all(running);
}

/** Stops waiting when `signal` aborts. The work itself goes on, so it must be harmless or end by itself. */
export function unlessAborted<T>(pending: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason as Error);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort);
    void pending.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}
