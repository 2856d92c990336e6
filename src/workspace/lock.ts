import { constants } from 'node:os';
import { join } from 'node:path';
import { makeRetriable } from 'p-retry';
import { codeOf, messageOf, VibeError } from '../core/errors.ts';
import type { Repository } from './repository.ts';

/** The lock of a process that was killed is taken over after 10 seconds, well within `maxRetryTime`. */
const WAITING = { retries: Infinity, minTimeout: 10, factor: 1, maxRetryTime: 120_000 };

let library: ReturnType<typeof loadLockfile> | undefined;

/** Git asks whether a branch is checked out and then checks it out, with no lock between: two tasks could both get it. */
export async function withRepositoryLock<T>({ commonDir }: Repository, action: () => Promise<T>): Promise<T> {
  const { lock } = await (library ??= loadLockfile());
  const lockfilePath = join(commonDir, 'vibe.lock');
  // By default a lost lock throws from a timer, which would end every run in this process. Git cannot be undone by then.
  const acquire = () => lock(commonDir, { lockfilePath, onCompromised: () => {} });
  // The library's own retries would also wait on a read-only repository.
  const wait = makeRetriable(acquire, { ...WAITING, shouldRetry: ({ error }) => codeOf(error) === 'ELOCKED' });
  const release = await wait().catch((error: unknown) => {
    const cure = `Check that ${commonDir} is writable, and remove vibe.lock from it if no run is active.`;
    throw new VibeError('git', `The repository could not be locked (${messageOf(error)}). ${cure}`);
  });
  try {
    return await action();
  } finally {
    // This fails if the lock was lost. One that stays behind goes stale.
    await release().catch(() => {});
  }
}

/**
 * Loading proper-lockfile adds signal handlers that end the process whenever they find no other listener, which
 * includes a program that embeds us and cancels its run from `process.once('SIGINT')`. They are removed again.
 */
async function loadLockfile() {
  const signals = Object.keys(constants.signals) as NodeJS.Signals[];
  const before = new Set(signals.flatMap((signal) => process.listeners(signal)));
  const loaded = await import('proper-lockfile');
  for (const signal of signals) {
    for (const listener of process.listeners(signal)) if (!before.has(listener)) process.off(signal, listener);
  }
  // Node ignores this signal until a listener for it is removed. A write over `ulimit -f` must fail, and not end us.
  process.on('SIGXFSZ', () => {});
  return loaded.default;
}
