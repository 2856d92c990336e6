// What a person does with the guard after a local run: look at the difference, and accept it.
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf, unlessMissing, VibeError } from '../../core/errors.ts';
import { BUNDLE_REF } from '../../core/proposal.ts';
import type { Comparison } from '../../core/workspace.ts';
import { advanceBranch, branchTip, refuseCheckedOut } from '../branch.ts';
import { createGit, type Git, OFFLINE } from '../git.ts';
import { ABSENT } from '../index-entries.ts';
import { readable } from '../raw-paths.ts';
import { type Repository, resolveCommit } from '../repository.ts';
import { baselineFiles, loadSnapshot, NO_SNAPSHOT, saveSnapshot } from './baseline.ts';
import { compare, type Snapshot, sha256, takeSnapshot, unknown } from './snapshot.ts';
import { changedGitFiles, type GitFileChange } from './tracked.ts';

export async function guardDiff(repository: Repository, branch: string): Promise<Comparison> {
  const snapshot = await loadSnapshot(baselineFiles(repository, branch).snapshot);
  if (snapshot) return (await review(repository, branch, snapshot)).comparison;
  await requireBranch(repository, branch);
  return unknown(NO_SNAPSHOT);
}

/**
 * Takes a new baseline, and puts work that the guard held back on its branch. `accepted` is exactly what changed.
 * Hooks in that work are not accepted with it, since `guard diff` could not show them yet.
 */
export async function guardAccept(
  repository: Repository,
  branch: string,
): Promise<{ accepted: Comparison; released: boolean }> {
  const files = baselineFiles(repository, branch);
  const [before, present] = await Promise.all([loadSnapshot(files.snapshot), presentSnapshot(repository)]);
  const { comparison, onBranch } = await review(repository, branch, before ?? present, present);
  const released = await hasHeldWork(repository, branch);
  if (released) await release(repository, branch, files.held);
  else await requireBranch(repository, branch);
  await saveSnapshot(files.snapshot, { ...present, accepted: onBranch.map(identityOf) });
  await rm(files.held, { force: true });
  return { accepted: before ? comparison : { ...unknown(NO_SNAPSHOT), changes: comparison.changes }, released };
}

/** A merge puts the accepted files on disk, where they must not count as a change once more. */
export async function noteMerge(repository: Repository, branch: string): Promise<void> {
  const file = baselineFiles(repository, branch).snapshot;
  const accepted = (await loadSnapshot(file))?.accepted ?? [];
  if (accepted.length > 0) await saveSnapshot(file, { ...(await presentSnapshot(repository)), accepted });
}

/** What differs on disk, and what the branch would change of the files that git obeys. */
async function review(
  repository: Repository,
  branch: string,
  snapshot: Snapshot,
  present?: Snapshot,
): Promise<{ comparison: Comparison; onBranch: GitFileChange[] }> {
  const { version, entries, accepted = [] } = snapshot;
  const onDisk = await compare(entries, async () =>
    present?.version === version ? present.entries : (await presentSnapshot(repository, version)).entries,
  );
  if (onDisk.status === 'unknown') return { comparison: onDisk, onBranch: [] };
  let onBranch: GitFileChange[];
  try {
    onBranch = await changesOnBranch(repository, branch);
  } catch (error) {
    return { comparison: unknown(`The branch's changes cannot be read (${messageOf(error)}).`), onBranch: [] };
  }
  const shown = (mode: string, id: string): string | null =>
    mode === ABSENT ? null : `mode ${mode}, blob ${id.slice(0, 12)}`;
  const waiting = onBranch
    .filter((change) => !accepted.includes(identityOf(change)))
    .map(({ path, reason, oldMode, oldId, newMode, newId }) => ({
      key: `${readable(path)} (on the branch; ${reason})`,
      before: shown(oldMode, oldId),
      after: shown(newMode, newId),
      runsPrograms: true,
    }));
  const changes = [...waiting, ...onDisk.changes];
  const keysCompared = onDisk.keysCompared + onBranch.length;
  return {
    comparison: { status: changes.length > 0 ? 'changed' : 'clean', keysCompared, changes, problem: null },
    onBranch,
  };
}

/** Judged now and not during the run, since the branch and the configuration may both have changed since. */
async function changesOnBranch(repository: Repository, branch: string): Promise<GitFileChange[]> {
  const [tip, head] = await Promise.all([branchTip(repository, branch), resolveCommit(repository, 'HEAD')]);
  if (tip === undefined || head === undefined) return [];
  const objects = repository.git;
  const base = (await objects.attempt(['merge-base', head, tip], OFFLINE)).stdout.toString().trim() || head;
  return withParser(repository, (parser) => changedGitFiles(repository, { parser, objects }, base, tip));
}

function identityOf({ path, newMode, newId }: GitFileChange): string {
  return sha256(`${newMode} ${newId} ${path}`);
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

function presentSnapshot(repository: Repository, version?: Snapshot['version']): Promise<Snapshot> {
  return withParser(repository, (parser) => takeSnapshot(repository, parser, version));
}

async function withParser<T>(repository: Repository, action: (parser: Git) => Promise<T>): Promise<T> {
  const nowhere = await mkdtemp(join(tmpdir(), 'vibe-guard-'));
  try {
    return await action(createGit({ gitDir: nowhere, env: repository.git.place.env }));
  } finally {
    await rm(nowhere, { recursive: true, force: true });
  }
}
