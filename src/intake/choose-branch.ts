// Where an event's work goes. It comes from the event, the settings and the forge, never from a Proposal.
import { VibeError } from '../core/errors.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { Thread } from '../core/task.ts';
import type { RunRequest } from '../forge/events.ts';
import type { Forge } from '../forge/forge.ts';
import type { PinnedPull, Pull } from '../forge/pulls.ts';
import type { Target } from '../publish/context.ts';
import { checkBranchName } from '../workspace/repository.ts';
import { allowedBranchName } from '../publish/branch-name.ts';
import type { Project } from './project.ts';
import { pullsOfTask } from './task-pulls.ts';

export interface Destination {
  readonly target: Target;
  /** The pull request that the work is added to. */
  readonly pull?: PinnedPull;
  /** That pull request with its description, where the request is on its issue. */
  readonly described?: Pull;
  /** The issue's earlier pull requests, newest first. */
  readonly closed?: readonly Pull[];
}

export function issueBranch(thread: Thread, { branch }: Partial<Settings>): string {
  return branch ?? `vibe/issue-${thread.number}`;
}

/** A name that we chose gives way to the repository's rules. One that a setting gives does not. */
export async function taskBranch(wanted: string, project: Project, forge: Forge): Promise<string> {
  return wanted === project.settings.branch ? wanted : allowedBranchName(wanted, await project.branches(), forge);
}

export async function destinationOf(request: RunRequest, project: Project, forge: Forge): Promise<Destination> {
  const { thread, actor } = request;
  const asked = { thread, requester: actor?.login };
  if (thread.kind === 'pull') {
    const pull = await located(await forge.pinPull(thread.number), project);
    return { pull, target: { ...asked, branch: pull.branch, baseBranch: pull.baseBranch } };
  }
  const fresh = await freshTarget(await taskBranch(issueBranch(thread, project.settings), project, forge), project);
  const { open, closed } = await pullsOfTask(fresh.branch, project, forge);
  if (!open) return { closed, target: { ...asked, ...fresh } };
  const { number, headBranch: branch, headCommit: head } = open;
  const baseBranch = open.baseBranch || fresh.baseBranch;
  const pull: PinnedPull = { number, isOpen: true, origin: 'here', branch, head, baseBranch };
  return { pull, closed, described: open, target: { ...asked, branch, baseBranch } };
}

/** A head of unknown origin is ours only where our branch of that name is at that very commit. */
async function located(pull: PinnedPull, project: Project): Promise<PinnedPull> {
  if (pull.origin !== 'untold' || pull.head === undefined) return pull;
  const tip = await project.headOf(pull.branch).catch(() => undefined);
  return tip === pull.head ? { ...pull, origin: 'here' } : pull;
}

/** The target of work that starts from the base branch. */
export async function freshTarget(branch: string, { settings, defaultBranch, repository }: Project): Promise<Target> {
  const baseBranch = settings.base ?? defaultBranch;
  await Promise.all([checkBranchName(repository, branch), checkBranchName(repository, baseBranch)]);
  if (branch !== baseBranch && branch !== defaultBranch) return { branch, baseBranch };
  throw new VibeError('settings', `branch is ${branch}, to which nothing is ever pushed. Name another, or unset it.`);
}

export function whyNotOn({ isOpen, origin }: PinnedPull): string | undefined {
  if (!isOpen) return 'This pull request is closed, so nothing can be added to it. Reopen it, or ask on an issue.';
  if (origin === 'deleted') return 'The fork that this pull request came from was deleted. Ask on an issue instead.';
  if (origin === 'here') return undefined;
  return 'This pull request comes from a fork, whose code is neither run nor pushed to. Review it, push it to a branch of this repository, and ask there.';
}
