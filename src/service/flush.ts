import { closeSync, fsyncSync, openSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf } from '../core/errors.ts';

/** A file's content, or a folder's entries. A new file survives a power cut only once both are flushed. */
export function flushPath(path: string): void {
  const descriptor = openSync(path, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function flushTree(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) flushTree(join(folder, entry.name));
    else if (entry.isFile()) flushPath(join(folder, entry.name));
  }
  flushPath(folder);
}

/** The folders that lead to `path`. One that we may not read, or that is on a read-only filesystem, is not of our making. */
export function flushParents(path: string): void {
  const parent = dirname(path);
  if (parent === path) return;
  try {
    flushPath(parent);
  } catch (error) {
    if (!['EACCES', 'EPERM', 'EROFS', 'EINVAL'].includes(codeOf(error) ?? '')) throw error;
  }
  flushParents(parent);
}
