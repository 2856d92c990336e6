// Puts commits on top of a branch that has moved since the run started.
import type { Git } from '../workspace/git.ts';
import { forbiddenChange } from './inspection.ts';
import { type Commit, entriesBetween, readCommit, writeCommit } from './objects.ts';

/** A replayed commit has a new id and a new tree. By this line, a later publishing knows it again. */
export function replayLine(original: Commit): string {
  return `Replayed-from: ${original.id}`;
}

/** The commits as they would follow `tip`, without those that add nothing there. `undefined` on a conflict. */
export async function replay(
  git: Git,
  commits: readonly Commit[],
  tip: Commit,
  protectedFiles: readonly string[],
): Promise<Commit[] | undefined> {
  const result: Commit[] = [];
  for (const commit of commits) {
    const parent = result.at(-1) ?? tip;
    const tree = await mergedTree(git, commit, parent);
    // A merge follows renames, which could carry a change into a protected file.
    if (!tree || forbiddenChange(await entriesBetween(git, parent.tree, tree), protectedFiles)) return undefined;
    if (tree === parent.tree) continue;
    const message = `${commit.message.trimEnd()}\n\n${replayLine(commit)}\n`;
    result.push(await writeCommit(git, { ...commit, tree, parents: [parent.id], message }));
  }
  return result;
}

async function mergedTree(git: Git, commit: Commit, onto: Commit): Promise<string | undefined> {
  const { tree: before } = await readCommit(git, commit.parents[0] ?? '');
  if (before === onto.tree) return commit.tree;
  // Three stand-in commits fix the merge base, which git could not find in a shallow history.
  const root = await writeCommit(git, { ...commit, tree: before, parents: [] });
  const ours = await writeCommit(git, { ...commit, parents: [root.id] });
  const theirs = await writeCommit(git, { ...commit, tree: onto.tree, parents: [root.id] });
  // Git before 2.38 cannot do this. That counts as a conflict, and the work goes to a side branch.
  const { status, stdout } = await git.attempt(['merge-tree', '--write-tree', '--no-messages', theirs.id, ours.id]);
  return status === 0 ? stdout.toString().trim() : undefined;
}
