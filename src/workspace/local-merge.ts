import { VibeError } from '../core/errors.ts';
import type { ConfigChange } from '../core/report.ts';
import { type ConfigEntry, type Git, records } from './git.ts';
import { isEveryday } from './guard/everyday.ts';
import { guardDiff, hasHeldWork, noteMerge, requireBranch } from './guard/review.ts';
import { mergeCommits } from './merge-tree.ts';
import { isAncestor, type Repository, resolveCommit } from './repository.ts';

export type MergeResult = 'merged' | 'fast-forwarded' | 'already merged';

/**
 * Merges a task branch into the checkout. Whatever refuses it, the checkout is left as it was. `onEveryday` hears of
 * the changes to git's configuration that do not stop it.
 */
export async function mergeBranch(
  repository: Repository,
  branch: string,
  onEveryday: (change: ConfigChange) => void = () => {},
): Promise<MergeResult> {
  const { git } = repository;
  if (!repository.workTree)
    throw refusal('This repository is bare, so there is nothing to merge into. Run this in a checkout.');
  for (const change of await requireCleanGuard(repository, branch)) onEveryday(change);
  const tip = await requireBranch(repository, branch);
  const head = await resolveCommit(repository, 'HEAD');
  if (!head) throw refusal('The checkout has no commit to merge into. Switch to a branch that has one.');

  const options = { config: await withoutDrivers(git) };
  const dirty = await git.run(['status', '--porcelain', '--untracked-files=no', '--ignore-submodules=dirty'], options);
  if (dirty !== '')
    throw refusal('The checkout is dirty: it has uncommitted changes. Commit or stash them, then merge again.');
  if (await isAncestor(repository, tip, head)) return 'already merged';

  const forward = await isAncestor(repository, head, tip);
  const merge = forward ? { commit: tip } : await mergeCommits(git, head, tip, `Merge branch '${branch}'`, options);
  if (merge.conflicts) {
    throw refusal(
      `${branch} conflicts with the checkout in ${merge.conflicts.join(', ')}, so nothing was changed. Resolve it with \`git merge\`.`,
    );
  }
  const flags = [
    '--ff-only',
    '--no-overwrite-ignore',
    '--no-autostash',
    '--no-verify-signatures',
    '--no-stat',
    '--quiet',
  ];
  const { status, stderr } = await git.attempt(['merge', ...flags, merge.commit], options);
  if (status !== 0) throw refusal(`Nothing was merged. Git says: ${stderr.trim().replace(/\s+/g, ' ')}`);
  await noteMerge(repository, branch);
  return forward ? 'fast-forwarded' : 'merged';
}

/** Resolves to the everyday changes, which are the only ones that it lets pass. */
async function requireCleanGuard(repository: Repository, branch: string): Promise<readonly ConfigChange[]> {
  const { status, changes, problem } = await guardDiff(repository, branch);
  const accept = `\`vibe-runner guard accept ${branch}\``;
  if (status === 'unknown') throw refusal(`${problem} Review the repository's git configuration, then run ${accept}.`);
  // A remote that was added since is a change of its own.
  const remotes = status === 'changed' ? (await repository.git.attempt(['remote'])).stdout.toString().split('\n') : [];
  if (!changes.every((change) => isEveryday(change, remotes))) {
    const keys = changes.map(({ key }) => key).join(', ');
    throw refusal(
      `The git configuration has changed since the task began (${keys}). Review it with \`vibe-runner guard diff ${branch}\`, then run ${accept}.`,
    );
  }
  if (await hasHeldWork(repository, branch))
    throw refusal(`The config guard is holding this branch's work back. Run ${accept} to release it.`);
  return changes;
}

/**
 * The branch may bring a `.gitattributes` that names one of the repository's drivers, and the script that the driver
 * runs. Git has no switch for drivers, so each one that is configured is overridden by name.
 */
async function withoutDrivers(git: Git): Promise<ConfigEntry[]> {
  const keys = records(await git.run(['config', '--list', '--name-only', '-z']));
  return keys.flatMap((key): ConfigEntry[] => {
    if (/^filter\..+\.(clean|smudge|process)$/s.test(key)) return [[key, '']];
    if (/^filter\..+\.required$/s.test(key)) return [[key, 'false']];
    // Such as --squash, with which git would stop half way and report success.
    if (/^branch\..+\.mergeoptions$/s.test(key)) return [[key, '']];
    return /^merge\..+\.driver$/s.test(key) ? [[key, 'git merge-file --quiet %A %O %B']] : [];
  });
}

function refusal(message: string): VibeError {
  return new VibeError('refused', message);
}
