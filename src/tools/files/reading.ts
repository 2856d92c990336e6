import { closeSync, constants, fstatSync, lstatSync, readSync, type Stats } from 'node:fs';
import { refusal, type ToolFailure } from '../failure.ts';
import type { ResolvedPath } from './containment.ts';
import { closing, type Folder, openFolder } from './folder.ts';
import { systemError, withToolErrors } from './system-errors.ts';

export interface OpenFile {
  readonly stats: Pick<Stats, 'size'>;
  /** Up to `length` bytes. Fewer come only at the end of the file. */
  read(position: number, length: number): Buffer;
  close(): void;
}

const { O_NOCTTY, O_NONBLOCK, O_RDONLY } = constants;

export function openFile(resolved: ResolvedPath): OpenFile {
  return withToolErrors(resolved.shown, () => {
    const name = resolved.parts.at(-1) ?? '.';
    return closing(openFolder(resolved.base, resolved.parts.slice(0, -1)), (folder) => {
      requireRegular(lstatSync(folder.entry(name)), resolved.shown);
      return openEntry(folder, name, resolved.shown);
    });
  });
}

/** For an entry that was just seen to be a file. It may be a FIFO by now, so the open must not wait. */
export function openEntry(folder: Folder, name: string, shown: string): OpenFile & { readonly stats: Stats } {
  const fd = folder.open(name, O_RDONLY | O_NONBLOCK | O_NOCTTY);
  try {
    const stats = fstatSync(fd);
    requireRegular(stats, shown);
    // The size is fixed here, so that a file which keeps growing still has an end.
    const read = (position: number, length: number): Buffer =>
      withToolErrors(shown, () => readFully(fd, position, Math.max(0, Math.min(length, stats.size - position))));
    return { stats, read, close: () => closeSync(fd) };
  } catch (error) {
    closeSync(fd);
    throw error;
  }
}

export function statsOf({ base, parts, shown }: ResolvedPath): Stats {
  return withToolErrors(shown, () =>
    closing(openFolder(base, parts.slice(0, -1)), (folder) => lstatSync(folder.entry(parts.at(-1) ?? '.'))),
  );
}

export function requireRegular(stats: Stats, shown: string): void {
  if (stats.isDirectory()) throw systemError('EISDIR');
  if (stats.isSymbolicLink()) throw systemError('ELOOP');
  if (!stats.isFile()) throw specialFile(shown);
}

export function specialFile(shown: string): ToolFailure {
  return refusal('special-file', `${shown} is a pipe, socket or device; use a regular file.`);
}

function readFully(fd: number, position: number, length: number): Buffer {
  const bytes = Buffer.allocUnsafe(length);
  let filled = 0;
  while (filled < length) {
    const count = readSync(fd, bytes, filled, length - filled, position + filled);
    if (count === 0) break;
    filled += count;
  }
  return bytes.subarray(0, filled);
}
