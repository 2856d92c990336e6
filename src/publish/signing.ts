import { advanceBranch, createCommit, type FileChange } from '../forge/github/git-data.ts';
import { statusOf } from '../forge/github/retries.ts';
import type { Git } from '../workspace/git.ts';
import type { Mirror } from './mirror.ts';
import { type Commit, entriesBetween, isFolder, MODES, readCommit } from './objects.ts';
import type { Move } from './push-plan.ts';
import type { PublishContext } from './context.ts';

/** Makes the commits again through the API and moves the branch. `false` where the forge has no such API. */
export async function pushSigned(
  mirror: Mirror,
  branch: string,
  move: Move,
  publishing: PublishContext,
): Promise<boolean> {
  const { forge, note } = publishing;
  const start = move.commits[0]?.parents[0] ?? '';
  let head = start;
  let verified = true;
  try {
    for (const commit of move.commits) {
      const made = await createCommit(forge, { ...(await describe(mirror.git, commit)), parent: head });
      head = made.id;
      verified &&= made.verified;
    }
  } catch (error) {
    if (statusOf(error) !== 404 && statusOf(error) !== 405) throw error;
    note('The commits are not signed, because this forge cannot make commits through its API.');
    return false;
  }
  if (!verified) note("GitHub did not sign the commits. It signs only for an App's token or the job's.");
  // The API can force a branch, but not on condition that nobody has pushed. Git can.
  if (move.fresh) await mirror.push(start, branch, mirror.tip(branch));
  await advanceBranch(forge, branch, head, mirror.tip(branch) !== undefined);
  return true;
}

async function describe(git: Git, { tree, parents, message }: Commit) {
  const { tree: parentTree } = await readCommit(git, parents[0] ?? '');
  const entries = (await entriesBetween(git, parentTree, tree)).filter((entry) => !isFolder(entry));
  const changes = entries.map(
    ({ path, mode, oldMode, id }): FileChange =>
      mode === MODES.absent ? { path, mode: oldMode } : { path, mode, read: () => git.bytes(['cat-file', 'blob', id]) },
  );
  return { tree, parentTree, message, changes };
}
