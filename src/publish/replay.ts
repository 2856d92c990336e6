// Puts commits on top of a branch that has moved since the run started.
import type { Git } from '../workspace/git.ts';
import { mergeTrees } from '../workspace/merge-tree.ts';
import { forbiddenChange } from './inspection.ts';
import { type Commit, entriesBetween, isMerge, readCommit, writeCommit } from './objects.ts';

/** A replayed commit has a new id and a new tree. By this line, a later publishing knows it again. */
export function replayLine(original: Commit): string {
  return `Replayed-from: ${original.id}`;
}

/** The same for a commit that was only moved to a newer commit of the base branch. */
export function rebaseLine(original: Commit): string {
  return `Rebased-from: ${original.id}`;
}

/** The commits as they would follow `tip`, without those that add nothing there. `undefined` on a conflict. */
export async function replay(
  git: Git,
  commits: readonly Commit[],
  tip: Commit,
  protectedFiles: readonly string[],
  lineFor = replayLine,
): Promise<Commit[] | undefined> {
  // A merge would come out as one commit that holds all the base branch's work.
  if (commits.some(isMerge)) return undefined;
  const result: Commit[] = [];
  for (const commit of commits) {
    const parent = result.at(-1) ?? tip;
    const tree = await mergedTree(git, commit, parent);
    // A merge follows renames, which could carry a change into a protected file.
    if (!tree || forbiddenChange(await entriesBetween(git, parent.tree, tree), protectedFiles)) return undefined;
    if (tree === parent.tree) continue;
    const message = `${commit.message.trimEnd()}\n\n${lineFor(commit)}\n`;
    result.push(await writeCommit(git, { ...commit, tree, parents: [parent.id], message }));
  }
  return result;
}

async function mergedTree(git: Git, commit: Commit, onto: Commit): Promise<string | undefined> {
  const { tree: before } = await readCommit(git, commit.parents[0] ?? '');
  return before === onto.tree ? commit.tree : mergeTrees(git, before, onto.tree, commit.tree);
}
