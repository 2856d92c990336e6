import { diskSpace } from '../core/folders.ts';
import { LIMITS } from '../core/limits.ts';
import type { Command, CommandResult } from '../core/runner.ts';

export type Stop = NonNullable<CommandResult['stopped']>;

/**
 * Waits for a command, or for the first reason to stop it. The clock is the host's: nothing inside a sandbox is
 * trusted to end on time.
 */
export async function watch<T>(
  running: Promise<T>,
  { timeoutMs, signal }: Pick<Command, 'timeoutMs' | 'signal'>,
  root: string,
): Promise<T | Stop> {
  let stop: (reason: Stop) => void = () => {};
  const stopped = new Promise<Stop>((resolve) => (stop = resolve));
  const cancel = (): void => stop('cancelled');
  const timer = setTimeout(() => stop('timeout'), timeoutMs);
  const stopWatchingDisk = watchDisk(root, () => stop('disk'));
  if (signal.aborted) cancel();
  signal.addEventListener('abort', cancel);
  try {
    return await Promise.race([running, stopped]);
  } finally {
    clearTimeout(timer);
    stopWatchingDisk();
    signal.removeEventListener('abort', cancel);
  }
}

/** Calls `onFull` while the disk of `root` is nearly full and still filling. Gives the function that ends the watch. */
export function watchDisk(root: string, onFull: () => void): () => void {
  let freeBefore = 0;
  const check = async (): Promise<void> => {
    const { free, total } = await diskSpace(root);
    // Only a command that is using up space is stopped: the one that cleans up must be able to run.
    if (free < freeBefore && free < Math.min(LIMITS.freeDiskBytes, total / 10)) onFull();
    freeBefore = free;
  };
  const poll = setInterval(() => void check().catch(() => {}), 100);
  return () => clearInterval(poll);
}
