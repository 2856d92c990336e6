import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { writeDurably } from '../../core/durable.ts';
import type { Repository } from '../repository.ts';
import { sha256, type Snapshot, snapshotSchema } from './snapshot.ts';

/** Where a local branch's snapshot is kept, and the work that waits for `guard accept`. */
export function baselineFiles({ commonDir }: Repository, branch: string): { snapshot: string; held: string } {
  const name = `${branch.replace(/[^\w-]+/g, '-').slice(0, 80)}-${sha256(branch).slice(0, 12)}`;
  const stem = join(commonDir, 'vibe/guard', name);
  return { snapshot: `${stem}.json`, held: `${stem}.bundle` };
}

export async function saveSnapshot(file: string, snapshot: Snapshot): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeDurably(file, `${JSON.stringify(snapshot, null, 2)}\n`, 0o600);
}

/** `undefined` when it is missing, corrupt or of an unknown version: the caller fails closed on all three. */
export async function loadSnapshot(file: string): Promise<Snapshot | undefined> {
  try {
    return snapshotSchema.parse(JSON.parse(await readFile(file, 'utf8')));
  } catch {
    return undefined;
  }
}

export const NO_SNAPSHOT = "The guard's snapshot is missing, corrupt or was replaced.";
