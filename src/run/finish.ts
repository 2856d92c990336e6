import { rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, unlessMissing } from '../core/errors.ts';
import { diskSpace } from '../core/folders.ts';
import type { Outcome } from '../core/outcome.ts';
import type { Report } from '../core/report.ts';
import type { Workspace } from '../core/workspace.ts';
import { openProposal, type Run } from './context.ts';
import { type Ending, endingFor } from './result.ts';
import { saveReport, WILL } from './proposal-writer.ts';
import { removeScratch } from '../workspace/scratch.ts';
import { checkGuard, guardObjection, type Settling, settle } from './commit-work.ts';
import { BALLAST } from './start-up.ts';

/** Marks a scratch folder whose run wrote its report but had to leave the worktree alone. */
export const UNCOLLECTED = 'uncollected';

/** Every ending comes through here: stop what runs, save the work, write the report, and remove the rest. */
export async function finishRun(run: Run, reached: Ending): Promise<Outcome> {
  const { scratch, workspace, report, masker } = run;
  let ending = reached;
  let saved: Report | undefined;
  const attempt = (step: () => Promise<unknown>): Promise<boolean> =>
    step().then(
      () => true,
      (error: unknown) => ((ending = worse(ending, endingFor(error))), (saved = undefined), false),
    );
  const write = async (): Promise<void> => {
    Object.assign(report, {
      conclusion: ending.conclusion,
      reason: ending.reason ?? null,
      spend: run.spend?.() ?? null,
      seconds: (Date.now() - run.startedAt) / 1000,
    });
    if (run.proposalDir !== undefined) saved = await saveReport(run.proposalDir, report, masker, run.settings);
  };

  const stopped = await attempt(() => closeAll(run));
  await attempt(() => dropBallast(run, reached));
  // With a sandbox that may still be running, host git stays away.
  if (!stopped) await attempt(() => writeFile(join(scratch.dir, UNCOLLECTED), ''));
  if (!stopped) ending = worse(ending, { conclusion: 'error', reason: 'The next start collects the work.' });
  else if (workspace) await attempt(() => collectWork(run, workspace));
  if (run.proposalDir === undefined && ending.conclusion === 'blocked') await attempt(() => openProposal(run));

  // The report comes before the branch moves, so that after a kill both still name the same commit.
  await write().catch(() => {});
  if (stopped && workspace) await attempt(() => deliverWork(run, workspace));
  if (!saved) await write().catch(() => {});
  if (stopped)
    await cleanUp(run).catch((error: unknown) =>
      run.emit({ type: 'notice', level: 'warning', text: `Cleanup is left to the next start: ${messageOf(error)}` }),
    );
  // A disk that was full has room again now.
  if (!saved) await attempt(write);
  run.transcript.close();
  await scratch.release();

  const message = masker.maskSecretsAndPatterns(
    ending.reason ?? (ending.conclusion === 'success' ? 'The change is ready.' : 'The agent changed nothing.'),
  );
  return {
    conclusion: ending.conclusion,
    message,
    badSettings: ending.badSettings,
    branch: run.task.branch,
    report: saved,
    outputDir: run.proposalDir,
  };
}

/** Commits what is not committed yet, and puts it into the Proposal. */
export async function collectWork(run: Settling, workspace: Workspace): Promise<void> {
  if (run.unsettled) await settle(run, workspace);
  // Verify and the reviewer have run commands since the last comparison.
  else if (run.report.headCommit && guardObjection(run) === undefined) await checkGuard(run, workspace);
}

/** Puts the Proposal's commit on the task's branch, if the guard allows. Doing it twice changes nothing. */
export async function deliverWork(run: Settling, workspace: Workspace): Promise<void> {
  const commit = run.report.headCommit;
  if (commit) await workspace.deliver(commit, { held: guardObjection(run) !== undefined });
}

/** A commit that was tried on a full disk failed or left work out, so it is tried again with the room that this gives. */
async function dropBallast(run: Run, { conclusion }: Ending): Promise<void> {
  const ballast = join(run.scratch.dir, BALLAST);
  const [stats, { free }] = await Promise.all([unlessMissing(stat(ballast)), diskSpace(run.scratch.dir)]);
  const cutShort = (conclusion === 'error' || conclusion === 'incomplete') && Boolean(run.spend?.().turns);
  if (cutShort && free < (stats?.size ?? 0)) run.unsettled = true;
  await rm(ballast, { force: true });
}

/** A refusal outranks every other ending; otherwise the first failure is the cause, and a later one is added to it. */
export function worse(first: Ending, later: Ending): Ending {
  if (later.conclusion === 'blocked' || !['blocked', 'error', 'cancelled'].includes(first.conclusion)) return later;
  return first.reason === later.reason ? first : { ...first, reason: `${first.reason} ${later.reason}` };
}

async function closeAll({ open }: Run): Promise<void> {
  const results = await Promise.allSettled([...open].map((resource) => resource.close()));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}

async function cleanUp({ scratch, workspace }: Run): Promise<void> {
  await rm(join(scratch.dir, WILL), { force: true });
  await workspace?.close();
  await removeScratch(scratch.dir);
}
