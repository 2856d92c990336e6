import { info } from '../core/events.ts';
import type { Task } from '../core/task.ts';
import { isMerge, readCommit } from '../publish/objects.ts';
import { isOwnCommit } from '../publish/push-plan.ts';
import { isAncestor } from '../workspace/repository.ts';
import type { EventJob } from './event-job.ts';
import type { Project } from './project.ts';

const MOST_UNPUBLISHED = 20;

export type Start = Pick<Task, 'startCommit' | 'baseCommit' | 'mergeBase' | 'merge' | 'unpublished'> & {
  /** For the model. */ readonly note?: string;
};

/**
 * Where work starts that has no open pull request: at the base branch's head, unless an earlier run pushed the task's
 * branch and could not open its pull request. That branch is continued.
 */
export async function startWithoutPull(
  branch: string,
  base: string,
  project: Project,
  { forge, host }: EventJob,
): Promise<Start> {
  const fresh = { startCommit: base, baseCommit: base };
  const tip = await project.findHead(branch);
  if (tip === undefined || tip === base) return fresh;
  if ((await forge.listPulls(branch, 'closed')).some(({ headCommit }) => headCommit === tip)) return fresh;
  await project.fetch([tip], MOST_UNPUBLISHED + 1);
  // Somebody may have merged the branch by hand.
  if ((await forge.mergeBase(base, tip)) === tip || (await isAncestor(project.repository, tip, base))) return fresh;
  let fork = await readCommit(project.repository.git, tip);
  for (let count = 0; count < MOST_UNPUBLISHED && isOwnCommit(fork) && !isMerge(fork); count++) {
    if ((await forge.mergeBase(base, fork.id)) === fork.id) break;
    fork = await readCommit(project.repository.git, fork.parents[0] ?? '');
  }
  if (fork.id === tip) return fresh;
  host.emit(info(`Continuing ${branch}, which an earlier run pushed without opening a pull request.`));
  const note = `An earlier run did work on this task and could not open its pull request. The workspace holds that work: \`git diff ${fork.id.slice(0, 12)}\` shows it. Finish what is missing, then end with a summary of the whole change.`;
  return { startCommit: tip, baseCommit: fork.id, unpublished: true, note };
}
