// What a person does with the guard after a local run: look at the difference, and accept it.
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unlessMissing, VibeError } from '../../core/errors.ts';
import type { Comparison } from '../../core/workspace.ts';
import { advanceBranch, branchTip } from '../branch.ts';
import { createGit } from '../git.ts';
import type { Repository } from '../repository.ts';
import { baselineFiles, loadSnapshot, NO_SNAPSHOT, saveSnapshot } from './baseline.ts';
import { compare, type Snapshot, takeSnapshot, unknown } from './snapshot.ts';

export async function guardDiff(repository: Repository, branch: string): Promise<Comparison> {
  const snapshot = await loadSnapshot(baselineFiles(repository, branch).snapshot);
  if (snapshot) return compare(snapshot.entries, async () => (await presentSnapshot(repository)).entries);
  await requireBranch(repository, branch);
  return unknown(NO_SNAPSHOT);
}

/** Takes a new baseline, and puts work that the guard held back on its branch. */
export async function guardAccept(repository: Repository, branch: string): Promise<{ released: boolean }> {
  await requireBranch(repository, branch);
  const files = baselineFiles(repository, branch);
  const released = await hasHeldWork(repository, branch);
  if (released) await advanceBranch(repository, branch, files.held);
  await saveSnapshot(files.snapshot, await presentSnapshot(repository));
  await rm(files.held, { force: true });
  return { released };
}

export async function hasHeldWork(repository: Repository, branch: string): Promise<boolean> {
  return (await unlessMissing(stat(baselineFiles(repository, branch).held))) !== undefined;
}

export async function requireBranch(repository: Repository, branch: string): Promise<string> {
  const tip = await branchTip(repository, branch);
  if (tip) return tip;
  throw new VibeError(
    'git',
    `There is no branch ${branch} here. \`git branch --list 'vibe/*'\` shows the task branches.`,
  );
}

async function presentSnapshot(repository: Repository): Promise<Snapshot> {
  const nowhere = await mkdtemp(join(tmpdir(), 'vibe-guard-'));
  try {
    return await takeSnapshot(repository, createGit({ gitDir: nowhere, env: repository.git.place.env }));
  } finally {
    await rm(nowhere, { recursive: true, force: true });
  }
}
