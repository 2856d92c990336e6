import { constants, open } from 'node:fs/promises';
import { codeOf, messageOf, VibeError } from '../core/errors.ts';
import { requireSuccess, runProgram } from '../core/process.ts';

export type Unlock = () => Promise<void>;

/** macOS takes the lock as part of `open`. Node does not name the flag. */
const O_EXLOCK = 0x20;

/**
 * Takes the kernel's lock on a file, which ends with this process however it dies. `undefined` if another holds it.
 * A proper-lockfile lock would outlive `kill -9` until it is stale, and a paused service would lose it to a second
 * one, which corrupts the embedded database.
 */
export async function tryLock(path: string): Promise<Unlock | undefined> {
  const atOpen = process.platform === 'darwin' ? O_EXLOCK | constants.O_NONBLOCK : 0;
  try {
    const file = await open(path, constants.O_RDWR | constants.O_CREAT | atOpen, 0o600);
    let held = false;
    try {
      held = atOpen !== 0 || (await flock(file.fd));
    } finally {
      if (!held) await file.close();
    }
    return held ? () => file.close() : undefined;
  } catch (error) {
    if (codeOf(error) === 'EAGAIN') return undefined;
    const cure = 'Keep data-dir on a local disk, and install flock (util-linux).';
    throw new VibeError('environment', `${path} cannot be locked (${messageOf(error)}). ${cure}`);
  }
}

/** Node has no flock(2). The lock belongs to the open file, not to the child that asks for it, so it stays with us. */
async function flock(descriptor: number): Promise<boolean> {
  const result = await runProgram('flock', ['-n', '0'], { stdin: descriptor });
  // 1 means that another process holds it.
  if (result.status !== 1) requireSuccess(result);
  return result.status === 0;
}
