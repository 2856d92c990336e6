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
  let freeBefore = 0;
  const checkDisk = async (): Promise<void> => {
    const { free, total } = await diskSpace(root);
    // Only a command that is using up space is stopped: the one that cleans up must be able to run.
    if (free < freeBefore && free < Math.min(LIMITS.freeDiskBytes, total / 10)) stop('disk');
    freeBefore = free;
  };
  const poll = setInterval(() => void checkDisk().catch(() => {}), 100);
  if (signal.aborted) cancel();
  signal.addEventListener('abort', cancel);
  try {
    return await Promise.race([running, stopped]);
  } finally {
    clearTimeout(timer);
    clearInterval(poll);
    signal.removeEventListener('abort', cancel);
  }
}
