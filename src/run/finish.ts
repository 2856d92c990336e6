import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { declaredEnding, isAnswer } from '../core/declared.ts';
import { messageOf } from '../core/errors.ts';
import { warning } from '../core/events.ts';
import { diskSpace } from '../core/folders.ts';
import type { Outcome } from '../core/outcome.ts';
import type { Report } from '../core/report.ts';
import type { Workspace } from '../core/workspace.ts';
import { removeScratch } from '../workspace/scratch.ts';
import { type CommitContext, commitWork, guardObjection, stopIfBlocked } from './commit-work.ts';
import type { Run } from './context.ts';
import { RECOVERY_RECORD } from './proposal-writer.ts';
import { combineResults, resultOfError, type RunResult } from './result.ts';

/** Space that a run holds from its start, so that it can save its work when the disk is full. */
export const DISK_RESERVE = { name: 'ballast', bytes: 2 * 1024 * 1024 } as const;
/** Marks a scratch folder whose run wrote its report but had to leave the worktree alone. */
export const UNCOLLECTED = 'uncollected';

/** What finishing needs. It can also be rebuilt from what a killed run left. */
type Finishing = Omit<Run, 'context'> & { readonly context: CommitContext };

/** Every run ends here, a recovered one too: stop what runs, save the work, write the report, and remove the rest. */
export async function finishRun(run: Finishing, reached: RunResult): Promise<Outcome> {
  const { context, scratch, resources, report, proposal } = run;
  const { workspace } = resources;
  let result = reached;
  let saved: Report | undefined;
  const attempt = (step: () => Promise<unknown>): Promise<boolean> =>
    step().then(
      () => true,
      (error: unknown) => ((result = combineResults(result, resultOfError(error))), (saved = undefined), false),
    );
  const save = async (): Promise<void> => {
    report.setResult(result);
    // A run that could not start leaves a Proposal only for the guard's report.
    if (!saved && (proposal.dir !== undefined || result.conclusion === 'blocked')) saved = await proposal.save();
  };

  const stopped = await attempt(() => resources.closeAll());
  const wasFull = await releaseReserve(scratch.dir).catch(() => false);
  // A commit that was made on a full disk may have left work out.
  if (wasFull && result.conclusion === 'incomplete' && report.current.spend?.turns) report.hasUncommittedWork = true;
  if (!stopped) {
    // With a sandbox that may still be running, host git stays away.
    await attempt(() => writeFile(join(scratch.dir, UNCOLLECTED), ''));
    result = combineResults(result, { conclusion: 'error', reason: 'The next start collects the work.' });
  } else if (workspace) await attempt(() => collectWork(run, workspace));
  result = declaredEnding(result.conclusion, report.current) ?? result;

  // The report comes before the branch moves, so that after a kill both still name the same commit.
  await save().catch(() => {});
  if (stopped) {
    await rm(join(scratch.dir, UNCOLLECTED), { force: true });
    const { headCommit, guard } = report.current;
    const held = guardObjection(guard, context.settings) !== undefined;
    if (workspace && headCommit && !isAnswer(report.current))
      await attempt(() => workspace.deliver(headCommit, { held }));
    await save().catch(() => {});
    await removeRun(scratch.dir, workspace).catch((error: unknown) =>
      context.emit(warning(`Cleanup is left to the next start: ${messageOf(error)}`)),
    );
  }
  // A disk that was full has room again now.
  await attempt(save);
  proposal.transcript.close();
  await scratch.release();

  const {
    conclusion,
    badSettings,
    reason = conclusion === 'success' ? 'The change is ready.' : 'The agent changed nothing.',
  } = result;
  const message = context.masker.maskSecretsAndPatterns(reason);
  return { conclusion, message, badSettings, branch: context.task.branch, report: saved, outputDir: proposal.dir };
}

/** Commits what is not committed yet. Otherwise it only compares again, since verify and the reviewer have run commands. */
async function collectWork({ context, report, proposal }: Finishing, workspace: Workspace): Promise<void> {
  const { headCommit, guard, task } = report.current;
  if (!report.hasUncommittedWork && (!headCommit || guardObjection(guard, context.settings))) return;
  report.setGuard(await workspace.guard());
  const work =
    report.hasUncommittedWork && proposal.dir
      ? await commitWork(context, workspace, proposal.dir, task.subject)
      : undefined;
  if (work) report.setCommit(work);
  stopIfBlocked(report.current.guard, context.settings, work);
}

/** Resolves to whether the disk was full. */
async function releaseReserve(scratch: string): Promise<boolean> {
  const { free } = await diskSpace(scratch);
  await rm(join(scratch, DISK_RESERVE.name), { force: true });
  return free < DISK_RESERVE.bytes;
}

export async function removeRun(scratch: string, workspace: Workspace | undefined): Promise<void> {
  await rm(join(scratch, RECOVERY_RECORD), { force: true });
  await workspace?.close();
  await removeScratch(scratch);
}
