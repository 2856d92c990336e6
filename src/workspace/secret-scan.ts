import { createReadStream } from 'node:fs';
import { readlink, unlink } from 'node:fs/promises';
import { posix } from 'node:path';
import { removeFolder } from '../core/folders.ts';
import type { Git } from './git.ts';
import { onDisk, readable } from './raw-paths.ts';
import { walk, withAccess } from './walk.ts';

/** Finds any of `secrets` in a stream of any length, also where one straddles two chunks. */
function scanner(secrets: readonly string[]): (chunk: Buffer) => boolean {
  const overlap = Math.max(...secrets.map((secret) => Buffer.byteLength(secret)));
  let carried: Buffer = Buffer.alloc(0);
  return (chunk) => {
    const window = Buffer.concat([carried, chunk]);
    carried = window.subarray(-overlap);
    return secrets.some((secret) => window.includes(secret));
  };
}

/** Reads every new object whole, so binary files, file names and commit messages are covered. */
export async function commitsHold(
  git: Git,
  base: string,
  commit: string,
  secrets: readonly string[],
): Promise<boolean> {
  if (secrets.length === 0) return false;
  const input = await git.bytes(['rev-list', '--objects', '--no-object-names', commit, `^${base}`]);
  const scan = scanner(secrets);
  let found = false;
  await git.bytes(['cat-file', '--batch'], { input, onOutput: (chunk) => (found ||= scan(chunk)) });
  return found;
}

/** Deletes whatever under `root` holds a secret in its content, name or link target, and returns the paths. */
export async function purgeSecrets(root: string, secrets: readonly string[]): Promise<string[]> {
  const removed: string[] = [];
  const suspects: string[] = [];
  const named = (text: string): boolean => secrets.some((secret) => text.includes(secret));
  await walk(root, async (path, entry) => {
    const file = onDisk(root, path);
    if (named(readable(path)) || (entry.isSymbolicLink() && named(await readlink(file)))) {
      await withAccess([onDisk(root, posix.dirname(path))], () => removeFolder(file));
      removed.push(path);
      return false;
    }
    if (entry.isFile()) suspects.push(path);
    return true;
  });
  for (const path of suspects) {
    const around = [onDisk(root, posix.dirname(path)), onDisk(root, path)];
    if (!(await withAccess(around, () => fileHolds(onDisk(root, path), secrets)))) continue;
    await withAccess(around, () => unlink(onDisk(root, path)));
    removed.push(path);
  }
  return removed.map(readable).sort();
}

async function fileHolds(file: Buffer, secrets: readonly string[]): Promise<boolean> {
  const scan = scanner(secrets);
  for await (const chunk of createReadStream(file)) if (scan(chunk as Buffer)) return true;
  return false;
}
