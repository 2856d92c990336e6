// A move to a path that cannot be committed must not become a commit that only deletes.
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { lstat, readFile, readlink } from 'node:fs/promises';
import { posix } from 'node:path';
import { readBlobs } from '../changes/diff.ts';
import type { Git } from '../git.ts';
import { lines } from '../history/packs.ts';
import type { RawChange } from '../index-entries.ts';
import { onDisk } from '../raw-paths.ts';
import { regainAccess } from '../walk.ts';

export interface Destinations {
  /** Raw paths of files that are left out. One that is only similar, or has the same name, counts as moved. */
  readonly leftOut: readonly string[];
  /** Files that are mostly build output. Only the very same content counts. */
  readonly generated: readonly string[];
}

/** Similarity is judged for so many files on each side, of at most this size. */
const COMPARED_FILES = 200;
const COMPARED_BYTES = 512 * 1024;

/** Where each of the `deleted` files went, for those that went to one of the destinations. */
export async function findMoves(
  git: Git,
  root: string,
  deleted: readonly RawChange[],
  { leftOut, generated }: Destinations,
): Promise<Map<RawChange, string>> {
  const moves = new Map<RawChange, string>();
  if (deleted.length === 0 || leftOut.length + generated.length === 0) return moves;
  const input = lines(deleted.map(({ oldId }) => oldId));
  const sizes = (await git.run(['cat-file', '--batch-check=%(objectsize)'], { input })).split('\n').map(Number);
  const wantedSizes = new Set(sizes.filter((size) => size > 0));
  const algorithm = deleted[0]?.oldId.length === 64 ? 'sha256' : 'sha1';

  const byId = new Map<string, string>();
  const small = new Set<string>();
  for (const path of [...generated, ...leftOut]) {
    const stats = await regainAccess(onDisk(root, path)).catch(() => undefined);
    if (!stats || stats.isDirectory()) continue;
    if (wantedSizes.has(stats.size)) byId.set(await blobId(onDisk(root, path), algorithm), path);
    if (stats.isFile() && stats.size <= COMPARED_BYTES) small.add(path);
  }
  const byName = new Map(leftOut.map((path) => [posix.basename(path), path]));
  for (const change of deleted) {
    const destination = byId.get(change.oldId) ?? byName.get(posix.basename(change.path));
    if (destination !== undefined) moves.set(change, destination);
  }

  const rest = deleted
    .filter((change, index) => !moves.has(change) && (sizes[index] ?? 0) <= COMPARED_BYTES)
    .slice(0, COMPARED_FILES);
  const blobs = await readBlobs(
    git,
    rest.map(({ oldId }) => oldId),
  );
  const before = rest.map((change) => ({ change, old: linesOf(blobs.get(change.oldId) ?? '') }));
  for (const path of leftOut.filter((file) => small.has(file)).slice(0, COMPARED_FILES)) {
    const now = linesOf(await readFile(onDisk(root, path), 'utf8'));
    for (const { change, old } of before) if (!moves.has(change) && keepsHalf(old, now)) moves.set(change, path);
  }
  return moves;
}

async function blobId(file: Buffer, algorithm: string): Promise<string> {
  const stats = await lstat(file);
  const hash = createHash(algorithm).update(`blob ${stats.size}\0`);
  if (stats.isSymbolicLink()) hash.update(await readlink(file, 'buffer'));
  else for await (const chunk of createReadStream(file)) hash.update(chunk as Buffer);
  return hash.digest('hex');
}

function linesOf(text: string): Set<string> {
  return new Set(
    text
      .split('\n')
      .map((line) => line.trim())
      .filter((line) => line !== ''),
  );
}

/** Git too calls it a rename from half of the content on. */
function keepsHalf(old: ReadonlySet<string>, now: ReadonlySet<string>): boolean {
  let balance = 0;
  for (const line of old) balance += now.has(line) ? line.length : -line.length;
  return old.size > 0 && balance >= 0;
}
