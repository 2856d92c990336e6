import { VibeError } from '../core/errors.ts';
import { type Git, type GitOptions, records } from './git.ts';

export const OLD_GIT = 'Merging needs git 2.38 or later. Upgrade git.';

export type Merge = { commit: string; conflicts?: undefined } | { conflicts: string[] };

/** Merges two commits without a worktree, so a conflict leaves nothing to clean up. */
export async function mergeCommits(
  git: Git,
  ours: string,
  theirs: string,
  message: string,
  options?: GitOptions,
): Promise<Merge> {
  const args = ['merge-tree', '--write-tree', '--name-only', '--no-messages', '-z', ours, theirs];
  const { status, stdout, stderr } = await git.attempt(args, options);
  const [tree, ...conflicts] = records(stdout.toString());
  if (status === 129) throw new VibeError('environment', OLD_GIT);
  if (tree === undefined || status > 1) throw new VibeError('git', `The merge failed: ${stderr.trim()}`);
  if (status === 1) return { conflicts: conflicts.length > 0 ? conflicts : ['(a renamed folder)'] };
  return { commit: await git.run(['commit-tree', tree, '-p', ours, '-p', theirs], { input: `${message}\n` }) };
}

/** The tree that has the changes from `base` to both sides, or `undefined` on a conflict. Each is a commit or a tree. */
export async function mergeTrees(git: Git, base: string, ours: string, theirs: string): Promise<string | undefined> {
  const sides = await standInsFor(git, base, ours, theirs);
  // Git before 2.38 cannot do this, which counts as a conflict.
  const { status, stdout } = await git.attempt(['merge-tree', '--write-tree', '--no-messages', ...sides]);
  return status === 0 ? stdout.toString().trim() : undefined;
}

/** A commit for each side, on a stand-in for `base`. That fixes the merge base, which a shallow history may not show. */
export async function standInsFor(git: Git, base: string, ours: string, theirs: string): Promise<[string, string]> {
  const standIn = (id: string, ...parent: string[]): Promise<string> =>
    git.run(['commit-tree', `${id}^{tree}`, ...parent], { input: 'Merge input\n' });
  const root = await standIn(base);
  return Promise.all([standIn(ours, '-p', root), standIn(theirs, '-p', root)]);
}
