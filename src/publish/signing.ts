import type { FileChange } from '../forge/pulls.ts';
import type { Git } from '../workspace/git.ts';
import type { PublishContext } from './context.ts';
import type { Mirror } from './mirror.ts';
import { type Commit, entriesBetween, isFolder, MODES, readCommit } from './objects.ts';
import type { Move } from './push-plan.ts';

/** Makes the commits again through the API, moves the branch, and gives its head. `undefined` without such an API. */
export async function pushSigned(
  mirror: Mirror,
  branch: string,
  move: Move,
  publishing: PublishContext,
): Promise<string | undefined> {
  const { forge, note } = publishing;
  const start = move.commits[0]?.parents[0] ?? '';
  let head = start;
  let verified = true;
  for (const commit of move.commits) {
    const parents = commit.parents.with(0, head);
    const made = await forge.createCommit({ ...(await describe(mirror.git, commit)), parents });
    if (!made) {
      note('The commits are not signed, because this forge cannot make commits through its API.');
      return undefined;
    }
    head = made.id;
    verified &&= made.verified;
  }
  if (!verified) note("GitHub did not sign the commits. It signs only for an App's token or the job's.");
  // The API can force a branch, but not on condition that nobody has pushed. Git can.
  if (move.fresh) await mirror.push(start, branch, mirror.tip(branch));
  await forge.advanceBranch(branch, head, mirror.tip(branch) !== undefined);
  return head;
}

/** A merge is described from its second parent, since a pull request changes few files and its base branch may change all. */
async function describe(git: Git, { tree, parents: [first = '', from = first], message }: Commit) {
  const { tree: parentTree } = await readCommit(git, from);
  const entries = (await entriesBetween(git, parentTree, tree)).filter((entry) => !isFolder(entry));
  const isNew = new Set((from === first ? entries : await entriesBetween(git, first, tree)).map(({ path }) => path));
  const changes = entries.map(({ path, mode, oldMode, id }): FileChange => {
    if (mode === MODES.absent) return { path, mode: oldMode };
    return isNew.has(path) ? { path, mode, read: () => git.bytes(['cat-file', 'blob', id]) } : { path, mode, id };
  });
  return { tree, parentTree, message, changes };
}
