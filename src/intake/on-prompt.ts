import { VibeError } from '../core/errors.ts';
import { type Outcome, skipped } from '../core/outcome.ts';
import { branchFor, type Task, titleOf } from '../core/task.ts';
import { carryOut } from './modes.ts';
import { freshTarget, openPullOf } from './choose-branch.ts';
import type { EventHandling } from './event-job.ts';
import { openProject } from './project.ts';
import { readPrompt } from './prompt.ts';

/** A schedule or a dispatch: one task on one stable branch, with no thread to answer on. */
export async function onPrompt(requester: string | undefined, handling: EventHandling): Promise<Outcome> {
  const { schedule, event, mode, forge, signal } = handling;
  const project = await openProject(handling);
  const text = schedule?.prompt ?? (await readPrompt(project, handling.files));
  const branch = schedule?.branch ?? project.settings.branch ?? (text && branchFor(text));
  // The job that publishes needs the prompt only to derive the branch.
  if (!branch || (!text && mode !== 'publish')) {
    const where = mode === 'publish' ? ', as in the job that runs the agent' : '';
    throw new VibeError('settings', `A ${event.name} event needs a task: set prompt or prompt-file${where}.`);
  }
  const target = { ...(await freshTarget(branch, project)), requester };

  const open = mode === 'publish' ? undefined : await openPullOf(branch, forge.until(signal));
  if (open) {
    const waiting = skipped(`Pull request ${open.number} of this task is still open. Merge or close it first.`);
    return { ...waiting, branch, pullRequest: { number: open.number, url: open.url, operation: 'none' } };
  }
  const task = async (): Promise<Task> => {
    const { trustedCommit } = project;
    const startCommit = await project.headOf(target.baseBranch);
    await project.fetch([startCommit]);
    return {
      ...target,
      title: titleOf(text ?? ''),
      text: text ?? '',
      startCommit,
      trustedCommit,
      setupCommit: startCommit,
    };
  };
  return carryOut({ target, task }, project, handling);
}
