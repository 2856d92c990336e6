/** The runner sends SIGINT, SIGTERM 7.5 s later, and kills 2.5 s after that. */
const GRACE_MS = 8500;

export interface Cancellation {
  readonly signal: AbortSignal;
  /** Resolves when the pipeline has had all the time that can be spared to wind down. */
  readonly overdue: Promise<void>;
}

export function watchForCancellation(): Cancellation {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM'] as const) process.on(name, () => controller.abort());
  const overdue = new Promise<void>((resolve) => {
    controller.signal.addEventListener('abort', () => setTimeout(resolve, GRACE_MS).unref());
  });
  return { signal: controller.signal, overdue };
}
