// What a person does with the guard after a local run: look at the difference, and accept it.
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unlessMissing, VibeError } from '../../core/errors.ts';
import { BUNDLE_REF } from '../../core/proposal.ts';
import type { Comparison } from '../../core/workspace.ts';
import { advanceBranch, branchTip, refuseCheckedOut } from '../branch.ts';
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

/** Takes a new baseline, and puts work that the guard held back on its branch. `accepted` is exactly what changed. */
export async function guardAccept(
  repository: Repository,
  branch: string,
): Promise<{ accepted: Comparison; released: boolean }> {
  const files = baselineFiles(repository, branch);
  const [before, present] = await Promise.all([loadSnapshot(files.snapshot), presentSnapshot(repository)]);
  const released = await hasHeldWork(repository, branch);
  if (released) await release(repository, branch, files.held);
  else await requireBranch(repository, branch);
  await saveSnapshot(files.snapshot, present);
  await rm(files.held, { force: true });
  const accepted = before ? await compare(before.entries, async () => present.entries) : unknown(NO_SNAPSHOT);
  return { accepted, released };
}

async function release(repository: Repository, branch: string, bundle: string): Promise<void> {
  await refuseCheckedOut(repository, branch);
  if (await advanceBranch(repository, branch, bundle)) return;
  const cure = `Fetch ${BUNDLE_REF} from ${bundle} if you want that work, delete the file, and accept again.`;
  throw new VibeError('git', `The branch ${branch} has moved since the guard held its work back. ${cure}`);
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
