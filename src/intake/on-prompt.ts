// A schedule or a dispatch: one task on one stable branch, with no thread to answer on.
import { VibeError } from '../core/errors.ts';
import { type Outcome, skipped } from '../core/outcome.ts';
import { branchFor, type Task, titleOf } from '../core/task.ts';
import { freshTarget, openPullOf } from './choose-branch.ts';
import type { EventJob } from './event-job.ts';
import { openProject } from './project.ts';
import { readPrompt } from './prompt.ts';
import type { Work } from './work.ts';

/** The job that only publishes needs the prompt just to derive the branch, so a missing one fails when the task is made. */
export async function promptWork(job: EventJob): Promise<Work> {
  const { schedule, trigger, host } = job;
  const { event = '', requester } = trigger.kind === 'prompt' ? trigger : {};
  const project = await openProject(job);
  const text = schedule?.prompt ?? (await readPrompt(project, host.files));
  const branch = schedule?.branch ?? project.settings.branch ?? (text && branchFor(text));
  const noTask = new VibeError(
    'settings',
    `A ${event} event needs a task: set prompt or prompt-file, in every job that uses the Action.`,
  );
  if (!branch) throw noTask;
  const target = { ...(await freshTarget(branch, project)), requester };
  const task = async (): Promise<Task> => {
    if (!text) throw noTask;
    const head = await project.headOf(target.baseBranch);
    await project.fetch([head]);
    const commits = { startCommit: head, baseCommit: head, setupCommit: head, trustedCommit: project.trustedCommit };
    return { ...target, ...commits, title: titleOf(text), text };
  };
  return { job, project, target, task };
}

/** Carries the work out, unless the task's last pull request is still open. */
export async function withPromptToRun(job: EventJob, carryOut: (work: Work) => Promise<Outcome>): Promise<Outcome> {
  const work = await promptWork(job);
  const { branch } = work.target;
  const open = await openPullOf(branch, job.forge.until(job.host.signal));
  if (!open) return carryOut(work);
  const waiting = skipped(`Pull request ${open.number} of this task is still open. Merge or close it first.`);
  return { ...waiting, branch, pullRequest: { number: open.number, url: open.url, operation: 'none' } };
}
