import { createReadStream } from 'node:fs';
import { readlink } from 'node:fs/promises';
import { removeFolder } from '../core/folders.ts';
import { ENCODING } from './conversion/attributes.ts';
import { withCopies } from './conversion/copies.ts';
import type { Git } from './git.ts';
import { onDisk, rawPaths, readable } from './raw-paths.ts';
import { regainAccess, walk } from './walk.ts';

/** Drops spaces and control bytes, so that neither the line breaks that `base64` adds nor UTF-16 hides a secret. */
function compact(bytes: Buffer): Buffer {
  const kept = Buffer.allocUnsafe(bytes.length);
  let length = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index] ?? 0;
    if (byte > 0x20) kept[length++] = byte;
  }
  return kept.subarray(0, length);
}

/** Finds any of `secrets` in a stream of any length, also where one straddles two chunks. */
function scanner(secrets: readonly string[]): (chunk: Buffer) => boolean {
  const needles = secrets.map((secret) => compact(Buffer.from(secret)));
  const overlap = Math.max(...needles.map(({ length }) => length));
  let carried: Buffer = Buffer.alloc(0);
  return (chunk) => {
    const window = Buffer.concat([carried, compact(chunk)]);
    carried = window.subarray(-overlap);
    return needles.some((needle) => window.includes(needle));
  };
}

/**
 * Reads every new object whole, so binary files, file names and commit messages are covered. What the history of `base`
 * or of `merged` holds is not new.
 */
export async function commitsHold(
  git: Git,
  base: string,
  commit: string,
  secrets: readonly string[],
  merged = base,
): Promise<boolean> {
  if (secrets.length === 0) return false;
  const input = await git.bytes(['rev-list', '--objects', '--no-object-names', commit, `^${base}`, `^${merged}`]);
  const scan = scanner(secrets);
  let found = false;
  await git.bytes(['cat-file', '--batch'], { input, onOutput: (chunk) => (found ||= scan(chunk)) });
  return found || reencodedFilesHold(git, base, commit, secrets);
}

/** With `working-tree-encoding`, a secret can be unreadable in the stored file and plain in every checkout. */
async function reencodedFilesHold(
  git: Git,
  base: string,
  commit: string,
  secrets: readonly string[],
): Promise<boolean> {
  const search = ['grep', '--quiet', '--fixed-strings', ENCODING, commit, '--', ':(glob)**/.gitattributes'];
  // It exits with 1 when nothing matches.
  if ((await git.attempt(search, { variables: { GIT_LITERAL_PATHSPECS: '0' } })).status === 1) return false;
  const changed = rawPaths(await git.bytes(['diff-tree', '-r', '-z', '--name-only', '--no-renames', base, commit]));
  return withCopies(
    git,
    commit,
    changed,
    // Git refuses the attribute without a value, so such a file was stored as it is.
    (attributes) => (attributes[ENCODING] ?? 'set') !== 'set',
    async (folder, copied) => {
      for (const path of copied) if (await fileHolds(onDisk(folder, path), secrets)) return true;
      return false;
    },
  );
}

/** Deletes whatever under `root` holds a secret in its content, name or link target, and returns the paths. */
export async function purgeSecrets(root: string, secrets: readonly string[]): Promise<string[]> {
  if (secrets.length === 0) return [];
  const removed: string[] = [];
  const named = (text: string): boolean => secrets.some((secret) => text.includes(secret));
  await walk(root, async (path, entry) => {
    const file = onDisk(root, path);
    const holds =
      named(readable(path)) ||
      (entry.isSymbolicLink() && named(await readlink(file))) ||
      (entry.isFile() && (await fileHolds(file, secrets)));
    if (!holds) return true;
    await removeFolder(file);
    removed.push(path);
    return false;
  });
  return removed.map(readable).sort();
}

async function fileHolds(file: Buffer, secrets: readonly string[]): Promise<boolean> {
  const scan = scanner(secrets);
  await regainAccess(file);
  for await (const chunk of createReadStream(file)) if (scan(chunk as Buffer)) return true;
  return false;
}
