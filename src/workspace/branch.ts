// The task's branch and its worktree's entry in the real repository. Nothing here checks out a file.
import { existsSync } from 'node:fs';
import { readdir, readFile, rmdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { makeRetriable } from 'p-retry';
import { unlessMissing, VibeError } from '../core/errors.ts';
import { removeFolder } from '../core/folders.ts';
import { BUNDLE_REF } from '../core/proposal.ts';
import { OFFLINE } from './git.ts';
import { pointerTo } from './guard/watch.ts';
import { isAncestor, type Repository, resolveCommit } from './repository.ts';
import { isScratchName } from './scratch.ts';

export function branchTip(repository: Repository, branch: string): Promise<string | undefined> {
  return resolveCommit(repository, `refs/heads/${branch}`);
}

/** Git names this folder after the worktree's own, which is unique. */
export function adminDirOf({ commonDir }: Repository, root: string): string {
  return join(commonDir, 'worktrees', basename(root));
}

/** Registers an empty worktree at `commit`, on `branch` or else detached. */
export async function addWorktree(
  repository: Repository,
  root: string,
  commit: string,
  branch?: string,
): Promise<void> {
  const where = branch === undefined ? ['--detach'] : ['--no-track', '-B', branch];
  const args = ['worktree', 'add', '--quiet', '--no-checkout', ...where, root, commit];
  const add = async (): Promise<void> => {
    const { status, stderr } = await repository.git.attempt(args, OFFLINE);
    if (status !== 0) throw new VibeError('git', `The task's worktree could not be made: ${stderr.trim()}`);
  };
  const onFailedAttempt = () => (branch === undefined ? undefined : refuseCheckedOut(repository, branch));
  // Git fails when it meets the half-written entry of another task that starts at the same moment.
  await makeRetriable(add, { retries: 3, minTimeout: 50, onFailedAttempt })();
  const pointer = pointerTo(adminDirOf(repository, root));
  if ((await readFile(join(root, '.git'), 'utf8')) !== pointer)
    await writeFile(join(root, '.git'), pointer, { flag: 'r+' });
}

/** Without git, which must stay out of a repository whose configuration has changed. */
export async function removeWorktreeEntry(repository: Repository, root: string): Promise<void> {
  const adminDir = adminDirOf(repository, root);
  await removeFolder(adminDir);
  await rmdir(dirname(adminDir)).catch(() => {});
}

/** A reboot empties the temporary folder, and git goes on counting the run's branch as checked out there. */
async function removeLostWorktrees({ commonDir }: Repository): Promise<void> {
  const entries = join(commonDir, 'worktrees');
  for (const name of (await unlessMissing(readdir(entries))) ?? []) {
    const pointer = isScratchName(name) && (await unlessMissing(readFile(join(entries, name, 'gitdir'), 'utf8')));
    if (pointer && !existsSync(dirname(resolve(entries, name, pointer.trim()))))
      await removeFolder(join(entries, name));
  }
}

export async function refuseCheckedOut(repository: Repository, branch: string): Promise<void> {
  await removeLostWorktrees(repository);
  if (!(await isCheckedOut(repository, branch))) return;
  const cure = 'Wait for that run, switch to another branch, or choose one with the branch setting.';
  throw new VibeError('git', `The branch ${branch} is checked out already, by you or by another run. ${cure}`);
}

/** Imports a bundle and moves the branch forward to its head. False when that would drop a commit from the branch. */
export async function advanceBranch(repository: Repository, branch: string, bundle: string): Promise<boolean> {
  const { git } = repository;
  const [head = ''] = (await git.run(['bundle', 'unbundle', bundle, BUNDLE_REF], OFFLINE)).split(' ');
  const tip = await branchTip(repository, branch);
  if (tip && !(await isAncestor(repository, tip, head))) return false;
  // If the branch was made a symbolic ref, following it would move some other branch.
  await git.run(['update-ref', '--no-deref', `refs/heads/${branch}`, head, tip ?? ''], OFFLINE);
  return true;
}

/** Deletes the branch if it is still at `commit` and nobody has it checked out. Tells whether it did. */
export async function deleteBranch(repository: Repository, branch: string, commit: string): Promise<boolean> {
  if (await isCheckedOut(repository, branch)) return false;
  const args = ['update-ref', '--no-deref', '-d', `refs/heads/${branch}`, commit];
  return (await repository.git.attempt(args, OFFLINE)).status === 0;
}

async function isCheckedOut({ git }: Repository, branch: string): Promise<boolean> {
  const { stdout } = await git.attempt(['worktree', 'list', '--porcelain'], OFFLINE);
  return stdout.toString().split('\n').includes(`branch refs/heads/${branch}`);
}
