import { mkdir, rmdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, unlessMissing } from '../core/errors.ts';
import type { Repository } from './repository.ts';

/** It is held for one git command, so a lock this old belongs to a process that was killed. */
const STALE_MS = 10_000;

/** Git asks whether a branch is checked out and then checks it out, with no lock between: two tasks could both get it. */
export async function withRepositoryLock<T>({ commonDir }: Repository, action: () => Promise<T>): Promise<T> {
  const lock = join(commonDir, 'vibe.lock');
  while (!(await acquire(lock))) {
    const stats = await unlessMissing(stat(lock));
    if (stats && Math.abs(Date.now() - stats.mtimeMs) > STALE_MS) await unlessMissing(rmdir(lock));
    else await sleep(10);
  }
  try {
    return await action();
  } finally {
    await unlessMissing(rmdir(lock));
  }
}

async function acquire(lock: string): Promise<boolean> {
  try {
    await mkdir(lock);
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}
