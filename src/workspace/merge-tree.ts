import { VibeError } from '../core/errors.ts';
import { type Git, type GitOptions, records } from './git.ts';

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
  if (status === 129) throw new VibeError('environment', 'Merging needs git 2.38 or later. Upgrade git.');
  if (tree === undefined || status > 1) throw new VibeError('git', `The merge failed: ${stderr.trim()}`);
  if (status === 1) return { conflicts: conflicts.length > 0 ? conflicts : ['(a renamed folder)'] };
  return { commit: await git.run(['commit-tree', tree, '-p', ours, '-p', theirs], { input: `${message}\n` }) };
}

/** The tree that has the changes from `base` to both sides, or `undefined` on a conflict. Each is a commit or a tree. */
export async function mergeTrees(git: Git, base: string, ours: string, theirs: string): Promise<string | undefined> {
  // Three stand-in commits fix the merge base, which git could not find in a shallow history.
  const standIn = (id: string, ...parent: string[]): Promise<string> =>
    git.run(['commit-tree', `${id}^{tree}`, ...parent], { input: 'Merge input\n' });
  const root = await standIn(base);
  const sides = await Promise.all([ours, theirs].map((id) => standIn(id, '-p', root)));
  // Git before 2.38 cannot do this, which counts as a conflict.
  const { status, stdout } = await git.attempt(['merge-tree', '--write-tree', '--no-messages', ...sides]);
  return status === 0 ? stdout.toString().trim() : undefined;
}
