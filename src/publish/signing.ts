import type { FileChange } from '../forge/pulls.ts';
import type { Git } from '../workspace/git.ts';
import type { PublishContext } from './context.ts';
import type { Mirror } from './mirror.ts';
import { type Commit, entriesBetween, isFolder, MODES, readCommit } from './objects.ts';
import type { Move } from './push-plan.ts';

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
  for (const commit of move.commits) {
    const made = await forge.createCommit({ ...(await describe(mirror.git, commit)), parent: head });
    if (!made) {
      note('The commits are not signed, because this forge cannot make commits through its API.');
      return false;
    }
    head = made.id;
    verified &&= made.verified;
  }
  if (!verified) note("GitHub did not sign the commits. It signs only for an App's token or the job's.");
  // The API can force a branch, but not on condition that nobody has pushed. Git can.
  if (move.fresh) await mirror.push(start, branch, mirror.tip(branch));
  await forge.advanceBranch(branch, head, mirror.tip(branch) !== undefined);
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
