// Commits that people push to the branch while the agent works.
import { info } from '../core/events.ts';
import type { Workspace } from '../core/workspace.ts';
import type { RunOptions } from './context.ts';

const MOST_MOVES = 2;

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
