import { codeOf } from '../../core/errors.ts';
import { refusal, ToolFailure } from '../failure.ts';

const FULL = 'could not be written because the disk is full, and is as it was. Delete files that you made, then retry.';

const MEANINGS: Readonly<Record<string, string>> = {
  ENOENT: 'does not exist. Find the right path with glob or list_dir.',
  ENOTDIR: 'needs a folder where there is a file. Check the path with list_dir.',
  EISDIR: 'is a folder. Use list_dir to see what it holds.',
  EACCES: 'cannot be accessed: permission denied.',
  EPERM: 'cannot be accessed: operation not permitted.',
  ENAMETOOLONG: 'is too long a name. Use a shorter one.',
  EROFS: 'is on a read-only file system.',
  EFBIG: 'would be larger than a file may be here, and is as it was.',
  ENOSPC: FULL,
  EDQUOT: FULL,
};

/** Runs file operations, and rewrites their error messages: Node's own messages hold host paths. */
export function withToolErrors<T>(shown: string, operations: () => T): T {
  try {
    return operations();
  } catch (error) {
    throw toolError(shown, error);
  }
}

/** A system error in words for the model. Any other error stays as it is. */
export function toolError(shown: string, error: unknown): unknown {
  const code = codeOf(error);
  if (code === undefined || code.startsWith('ERR_')) return error;
  if (code === 'ELOOP') return refusal('symlink', `${shown} became a link while it was opened; use the real path.`);
  return new ToolFailure(`${shown} ${MEANINGS[code] ?? `could not be used (${code}).`}`);
}

export function systemError(code: string): Error {
  return Object.assign(new Error(code), { code });
}
