import { sideBranchesOf } from '../core/task.ts';
import type { Forge } from '../forge/forge.ts';
import type { Pull } from '../forge/pulls.ts';
import type { Project } from './project.ts';

export interface TaskPulls {
  readonly open?: Pull;
  /** Newest first. */
  readonly closed: readonly Pull[];
}

/** The pull requests of a task's branch, and of the side branches that took its work because a person had pushed there. */
export async function pullsOfTask(branch: string, project: Project, forge: Forge): Promise<TaskPulls> {
  const found: Pull[] = [];
  for (const name of [branch, ...sideBranchesOf(branch)]) {
    const own = (await Promise.all([forge.listPulls(name, 'open'), forge.listPulls(name, 'closed')])).flat();
    found.push(...own);
    // Side branches are taken in order, so none follows one that was never used.
    if (name !== branch && own.length === 0 && !(await project.findHead(name))) break;
  }
  return {
    open: found.find(({ open }) => open),
    closed: found.filter(({ open }) => !open).sort((a, b) => b.number - a.number),
  };
}
