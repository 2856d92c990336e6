import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../../core/errors.ts';
import { removeFolder } from '../../core/folders.ts';
import type { Outcome } from '../../core/outcome.ts';
import type { Report } from '../../core/report.ts';
import type { Workspace } from '../../core/workspace.ts';
import { openProposal, type Run } from './begin.ts';
import { type Ending, endingFor } from './ending.ts';
import { saveReport, WILL } from './proposal-folder.ts';
import { checkGuard, guardObjection, type Settling, settle } from './settle.ts';
import { BALLAST } from './site.ts';

/** Every ending comes through here: stop what runs, save the work, write the report, and remove the rest. */
export async function finishRun(run: Run, reached: Ending): Promise<Outcome> {
  const { scratch, workspace, report, scrubber } = run;
  let ending = reached;
  const attempt = (step: () => Promise<unknown>): Promise<boolean> =>
    step().then(
      () => true,
      (error: unknown) => ((ending = worse(ending, endingFor(error))), false),
    );

  const stopped = await attempt(() => closeAll(run));
  await attempt(() => rm(join(scratch.dir, BALLAST), { force: true }));
  // With a sandbox that may still be running, host git stays away; the next start collects the work.
  if (workspace && stopped) await attempt(() => saveWork(run, workspace));
  if (run.proposalDir === undefined && ending.conclusion === 'blocked') await attempt(() => openProposal(run));

  let saved: Report | undefined;
  const write = async (): Promise<void> => {
    Object.assign(report, {
      conclusion: ending.conclusion,
      reason: ending.reason ?? null,
      spend: run.spend?.() ?? null,
      seconds: (Date.now() - run.startedAt) / 1000,
    });
    if (run.proposalDir !== undefined) saved = await saveReport(run.proposalDir, report, scrubber, run.settings);
  };
  await write().catch(() => {});
  if (stopped)
    await cleanUp(run).catch((error: unknown) =>
      run.emit({ type: 'notice', level: 'warning', text: `Cleanup is left to the next start: ${messageOf(error)}` }),
    );
  // A disk that was full has room again now.
  if (!saved) await attempt(write);
  run.transcript.close();
  await scratch.release();

  const message = scrubber.scrub(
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

/** Commits what is not committed yet, and puts the result on the task's branch if the guard allows. */
export async function saveWork(run: Settling, workspace: Workspace): Promise<void> {
  try {
    if (run.unsettled) await settle(run, workspace);
    // Verify and the reviewer have run commands since the last comparison.
    else if (run.report.headCommit) await checkAgain(run, workspace);
  } finally {
    const commit = run.report.headCommit;
    if (commit) await workspace.deliver(commit, { held: guardObjection(run) !== undefined });
  }
}

async function checkAgain(run: Settling, workspace: Workspace): Promise<void> {
  if (guardObjection(run) === undefined) await checkGuard(run, workspace);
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

/** The owner's mark goes last, so that a removal which is itself cut short is taken up again. */
export async function removeScratch(dir: string): Promise<void> {
  const names = (await readdir(dir)).filter((name) => !name.startsWith('owner.'));
  await Promise.all(names.map((name) => removeFolder(join(dir, name))));
  await removeFolder(dir);
}
