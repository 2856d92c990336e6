import { posix } from 'node:path';

export const WORKSPACE = '/workspace';

/** The characters with which a shell computes a path. A safe path holds none, quoted or not. */
export const PATH_SPECIALS = /[$`*?[{~]/;

const SYSTEM_PROGRAM = /^(?:\/usr(?:\/local)?|\/opt\/homebrew)?\/s?bin\/([^/]+)$/;

/** The absolute, folded form of `path`; undefined when it depends on a directory that is not known. */
export function resolvePath(directory: string | undefined, path: string): string | undefined {
  if (path.startsWith('/')) return posix.resolve(path);
  if (directory === undefined || /^(?:~|[a-z]:[\\/]|\\\\)/i.test(path)) return undefined;
  return posix.resolve(directory, path);
}

export function isWithin(path: string, root: string): boolean {
  return path === root || path.startsWith(`${root}/`);
}

/** The name by which rules know a program. macOS and Windows find `SUDO` and `curl.exe` too. */
export function familiarName(program: string): string {
  const start = Math.max(program.lastIndexOf('/'), program.lastIndexOf('\\')) + 1;
  return program
    .slice(start)
    .toLowerCase()
    .replace(/\.exe$/, '');
}

/** The name by which an allowlist knows a program: `git`, `./gradlew` (from the root) or `/opt/tool`. */
export function listedName(directory: string | undefined, program: string): string | undefined {
  if (!program.includes('/')) return program;
  const system = SYSTEM_PROGRAM.exec(program)?.[1];
  if (system !== undefined) return system;
  const path = resolvePath(directory, program);
  return path !== undefined && isWithin(path, WORKSPACE) ? `.${path.slice(WORKSPACE.length)}` : path;
}
