// Work that does not start where the agent did: an interrupted attempt's, and commits that people push meanwhile.
import { info, warning } from '../core/events.ts';
import { proposalFiles, readReport } from '../core/proposal.ts';
import type { Workspace } from '../core/workspace.ts';
import type { RunOptions } from './context.ts';

const MOST_MOVES = 2;

/** Puts an interrupted attempt's work into the worktree, and resolves to what the agent should be told. */
export async function resumeWork({ resumeFrom, emit }: RunOptions, workspace: Workspace): Promise<string | undefined> {
  if (resumeFrom === undefined) return undefined;
  const { task, headCommit } = await readReport(resumeFrom);
  if (!task.baseCommit || !headCommit) return undefined;
  if (!(await workspace.applyBundle?.(proposalFiles(resumeFrom).bundle, task.baseCommit, headCommit))) {
    emit(warning("The interrupted attempt's work conflicts with newer commits, so this attempt starts without it."));
    return undefined;
  }
  emit(info('Continuing from the work of the interrupted attempt.'));
  return 'An earlier attempt at this task was interrupted. The workspace holds its work, which `git show` shows. Finish what is missing, then end with a summary of the whole change.';
}

/** Gives a function that moves the work on top of commits pushed since the run began, and says whether it did. */
export function branchFollower({ task, latestHead, emit }: RunOptions, workspace: Workspace): () => Promise<boolean> {
  let [known, moves] = [task.startCommit, 0];
  return async () => {
    // Whatever is not caught here, the publisher marks as not verified.
    const head = moves < MOST_MOVES ? await latestHead?.().catch(() => undefined) : undefined;
    if (head === undefined || head === known || !(await workspace.moveOnto?.(head))) return false;
    [known, moves] = [head, moves + 1];
    emit(
      info(`${task.branch} has newer commits. The work now lies on top of ${head.slice(0, 7)}, and is verified again.`),
    );
    return true;
  };
}
