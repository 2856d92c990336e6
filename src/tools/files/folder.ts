import { closeSync, constants, existsSync, fstatSync, lstatSync, openSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { VibeError } from '../../core/errors.ts';
import { systemError } from './system-errors.ts';

/**
 * An open folder. Commands can rename things at any moment, so a checked path must never be walked again by name.
 * Everything is reached from the folder that holds it, one name at a time, following no link.
 */
export interface Folder {
  /** A path for one entry, good for calls that do not follow a link in the last component. `.` is the folder. */
  entry(name: string): string;
  enter(name: string): Folder;
  /** Opens a file of this folder with exactly these flags, failing on a link. */
  open(name: string, flags: number, mode?: number): number;
  /** Only where folders have descriptors. */
  readonly fd?: number;
  close(): void;
}

const { O_DIRECTORY, O_NOFOLLOW, O_RDONLY } = constants;

/** `base` is a real path, which the sandbox cannot change. */
export function openBase(base: string): Folder {
  if (process.platform !== 'linux') return namedFolder(base);
  if (!existsSync('/proc/self/fd'))
    throw new VibeError('environment', 'The file tools cannot open files safely without /proc. Mount it.');
  return anchoredFolder(base);
}

/** Node has no `openat`. The kernel resolves `/proc/self/fd/N/name` from the descriptor, which comes to the same. */
function anchoredFolder(path: string): Folder {
  const fd = openSync(path, O_RDONLY | O_DIRECTORY | O_NOFOLLOW);
  const entry = (name: string): string => `/proc/self/fd/${fd}/${name}`;
  return {
    fd,
    entry,
    enter: (name) => anchoredFolder(entry(name)),
    open: (name, flags, mode) => openSync(entry(name), flags | O_NOFOLLOW, mode),
    close: () => closeSync(fd),
  };
}

/** Elsewhere the path is checked again before each use and after each open. That narrows the race, and cannot end it. */
function namedFolder(path: string): Folder {
  const entry = (name: string): string => {
    if (realpathSync(path) !== path) throw systemError('ELOOP');
    return join(path, name);
  };
  if (!lstatSync(entry('.')).isDirectory()) throw systemError('ENOTDIR');
  return {
    entry,
    enter: (name) => namedFolder(entry(name)),
    open(name, flags, mode) {
      const fd = openSync(entry(name), flags | O_NOFOLLOW, mode);
      try {
        const [opened, named] = [fstatSync(fd), lstatSync(entry(name))];
        if (named.isSymbolicLink() || opened.ino !== named.ino || opened.dev !== named.dev) throw systemError('ELOOP');
        return fd;
      } catch (error) {
        closeSync(fd);
        throw error;
      }
    },
    close() {},
  };
}

/** Goes down from `base`, and returns the last folder open. `step` may do more than enter, such as create. */
export function openFolder(
  base: string,
  names: readonly string[],
  step = (parent: Folder, name: string): Folder => parent.enter(name),
): Folder {
  return names.reduce((parent, name) => closing(parent, () => step(parent, name)), openBase(base));
}

export function closing<Open extends { close(): void }, T>(open: Open, use: (open: Open) => T): T {
  try {
    return use(open);
  } finally {
    open.close();
  }
}
