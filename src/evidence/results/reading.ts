import { posix } from 'node:path';
import type { Allowance, SandboxFiles } from './sandbox-files.ts';

/** What every reader is given. */
export interface Reading {
  readonly home: SandboxFiles;
  readonly repository: SandboxFiles;
  readonly allowance: Allowance;
  /** The names under which commands see the repository's root. */
  readonly roots: readonly string[];
}

/** A path that a report gives, from the repository's root, which is `.` itself. Nothing for a path outside. */
export function inRepository({ roots }: Reading, path: string): string | undefined {
  const plain = posix.normalize(path).replace(/(?<=.)\/$/, '');
  if (!posix.isAbsolute(plain)) return plain === '..' || plain.startsWith('../') ? undefined : plain;
  const root = roots.find((folder) => plain === folder || plain.startsWith(`${folder}/`));
  return root === undefined ? undefined : plain.slice(root.length + 1) || '.';
}

/** The first of these paths that is a file of the repository. */
export async function firstFile(reading: Reading, paths: readonly string[]): Promise<string | undefined> {
  for (const path of paths) {
    const file = inRepository(reading, path);
    if (file !== undefined && (await reading.repository.isFile(file))) return file;
  }
  return undefined;
}

/** `a/b` gives `a/b`, `a` and `.`. */
export function foldersUpFrom(folder: string): string[] {
  const parts = folder === '.' ? [] : folder.split('/').slice(0, 50);
  return [...parts.map((_, index) => parts.slice(0, parts.length - index).join('/')), '.'];
}

export function remembering<T>(find: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => {
    const value = known.get(key) ?? find(key);
    known.set(key, value);
    return value;
  };
}
