// The work of an attempt that was interrupted.
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { info, warning } from '../core/events.ts';
import { proposalFiles, readReport, SAVED_WORK, savedWorkIn } from '../core/proposal.ts';
import type { Remark } from '../core/report.ts';
import type { Workspace } from '../core/workspace.ts';
import { IN_SETUP_FOLDER } from '../workspace/collect.ts';
import { IGNORED } from '../workspace/left-out/ignored.ts';
import type { CommittedWork } from './commit-work.ts';
import type { Run } from './context.ts';

export interface Resumed {
  /** For the agent. */
  readonly note: string;
  /** What that attempt could not commit. This run's Proposal has the content too. */
  readonly leftOut: readonly Remark[];
}

/** Puts the attempt's commit into the worktree, and its other work into the Proposal. */
export async function resumeWork({ context, proposal }: Run, workspace: Workspace): Promise<Resumed | undefined> {
  const { resumeFrom, emit } = context;
  if (resumeFrom === undefined) return undefined;
  const { task, headCommit, changes } = await readReport(resumeFrom);
  const kept = join(await proposal.folder(), SAVED_WORK.earlier);
  for (const file of await savedWorkIn(resumeFrom)) await cp(join(resumeFrom, file), join(kept, file));
  const leftOut = changes.leftOut
    .filter(({ reason }) => !reason.startsWith(IGNORED) && !reason.startsWith(IN_SETUP_FOLDER))
    .map(({ path, reason }) => ({ path, reason: reason.replace('has it as ', `$&${SAVED_WORK.earlier}/`) }));

  const { bundle } = proposalFiles(resumeFrom);
  const applied = task.baseCommit && headCommit && (await workspace.applyBundle?.(bundle, task.baseCommit, headCommit));
  if (applied) emit(info('Continuing from the work of the interrupted attempt.'));
  else if (headCommit) {
    await cp(bundle, join(kept, 'changes.bundle'));
    emit(warning("The interrupted attempt's work conflicts with newer commits, so it is only kept in the Proposal."));
  }
  const sentences = [
    'An earlier attempt at this task was interrupted.',
    applied && 'The workspace holds its committed work, which `git show` shows.',
    leftOut.length > 0 && `This work of it is not in the workspace: ${namesOf(leftOut)}.`,
    'Finish what is missing, then end with a summary of the whole change.',
  ];
  return { note: sentences.filter(Boolean).join(' '), leftOut };
}

export function withEarlierWork(work: CommittedWork, { leftOut = [] }: Partial<Resumed> = {}): CommittedWork {
  if (leftOut.length === 0) return work;
  return {
    ...work,
    changes: { ...work.changes, leftOut: [...work.changes.leftOut, ...leftOut] },
    incomplete: work.incomplete ?? `Some changes of an interrupted attempt were left out: ${namesOf(leftOut)}.`,
  };
}

function namesOf(remarks: readonly Remark[]): string {
  return remarks
    .slice(0, 10)
    .map(({ path }) => JSON.stringify(path.slice(0, 200)))
    .join(', ');
}
