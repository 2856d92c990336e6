import { readdir } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Environment } from '../core/settings/environment.ts';

/** A new name in the runner's temporary folder, which the runner empties after the job. */
export function newScratchPath(env: Environment): string {
  return resolve(env.RUNNER_TEMP || tmpdir(), `vibe-runner-${crypto.randomUUID().slice(0, 8)}`);
}

/** The scratch folders of this job's steps. */
export async function scratchFolders(env: Environment): Promise<string[]> {
  const parent = resolve(env.RUNNER_TEMP || tmpdir());
  const names = (await readdir(parent)).filter((name) => /^vibe-runner-[\da-f]{8}$/.test(name));
  return names.map((name) => join(parent, name));
}

/** The parts of a step's scratch folder, which the post step removes. */
export function scratchParts(scratch: string): Record<'runs' | 'repository', string> {
  return { runs: join(scratch, 'runs'), repository: join(scratch, 'repository.git') };
}
