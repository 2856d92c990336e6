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
