import { lstat } from 'node:fs/promises';
import { messageOf, unlessMissing } from '../core/errors.ts';
import type { Emit } from '../core/events.ts';
import { type Outcome, skipped } from '../core/outcome.ts';
import { proposalFiles, readReport } from '../core/proposal.ts';
import type { Task } from '../core/task.ts';
import { publish, type PublishRequest } from '../publish/publish.ts';
import type { Target } from '../publish/context.ts';
import { runTask } from '../run/run.ts';
import type { EventHandling } from './event-job.ts';
import type { Project } from './project.ts';

const NO_PROPOSAL =
  'The job that runs the agent left no Proposal: it was cancelled, or it failed early. Read its log, check that its output-dir is handed to this job, and re-run all jobs.';

export interface Work extends Pick<PublishRequest, 'reply' | 'jobToken'> {
  readonly target: Target;
  /** Not called in mode `publish`. */
  task(): Promise<Task>;
}

/** Takes the halves of the pipeline that the mode asks for. */
export async function carryOut(work: Work, project: Project, handling: EventHandling): Promise<Outcome> {
  const { mode, forge, env, masker, signal, emit, outputDir, scratchRoot, runUrl, files } = handling;
  const { settings, repository } = project;
  const { target, reply, jobToken } = work;
  let ran: Outcome | undefined;
  if (mode === 'publish') {
    if (!(await unlessMissing(lstat(proposalFiles(outputDir).report))))
      return { conclusion: 'error', message: NO_PROPOSAL };
  } else {
    const refusal = await handling.admit?.({ settings, target });
    if (refusal !== undefined) return skipped(refusal);
    const task = await work.task();
    ran = await runTask({ task, settings, repository, env, masker, signal, emit, outputDir, scratchRoot, files });
    await handling.onProposal?.(ran).catch((error: unknown) => warnUnstored(error, emit));
    // A run that could not even write its Proposal knows best why.
    if (mode === 'run' || ran.outputDir === undefined) return ran;
  }
  const request = { forge, target, settings, env, masker, emit, signal, runUrl, jobToken, reply };
  return { ...(await publish({ ...request, proposalDir: outputDir })), ...(ran?.badSettings && { badSettings: true }) };
}

/** Whether the folder holds the Proposal of a run, and not that of a refusal. */
export async function holdsRun(outputDir: string): Promise<boolean> {
  const report = await readReport(outputDir).catch(() => undefined);
  return report !== undefined && report.conclusion !== 'skipped';
}

function warnUnstored(error: unknown, emit: Emit | undefined): void {
  emit?.({ type: 'notice', level: 'warning', text: `The Proposal could not be stored: ${messageOf(error)}` });
}
