import { messageOf, VibeError } from '../core/errors.ts';
import { sideBranchesOf } from '../core/task.ts';
import { failureOf } from '../forge/forge.ts';
import type { Pull } from '../forge/pulls.ts';
import type { PublishContext } from './context.ts';
import { type Mirror, PushRefused } from './mirror.ts';
import type { ProposedCommits } from './proposed-commits.ts';
import { isUnasked, type Move, onNewBase, planFor, type PushPlan, type PushTarget } from './push-plan.ts';
import { pushSigned } from './signing.ts';

const ATTEMPTS = 3;

const REBASED =
  'The base branch changed a workflow file during the run, so the work was moved to its newest commit. The checks ran on the older one.';

/** Work that nobody asked for, and that its branch can no longer take. */
export class Outdated extends Error {}

export interface PushResult extends PushTarget {
  /** Whether this publishing moved the branch. */
  readonly pushed: boolean;
  /** A later run has added to the branch, so the pull request should keep that run's report. */
  readonly superseded: boolean;
  /** The work lies on other commits than those that it was verified on. */
  readonly replayed?: boolean;
  /** The merged or closed pull request that had this work before. */
  readonly settled?: Pull;
  /** The branch's head, where that is this work's last commit. */
  readonly head?: string;
}

/** Gets the work onto the task's branch, or else onto the first side branch that can take it. */
export async function pushWork(mirror: Mirror, work: ProposedCommits, publishing: PublishContext): Promise<PushResult> {
  const { target, note } = publishing;
  const defaultBranch = await mirror.defaultBranch();
  let diverted: string | undefined;
  for (const place of targetsFor(mirror, publishing)) {
    const because = await whyNever(mirror, place.branch, defaultBranch, publishing);
    const { plan, pushed } = because
      ? { plan: { kind: 'elsewhere', because } as const, pushed: false }
      : await pushTo(mirror, work, place, publishing);
    if (plan.kind === 'elsewhere') {
      if (isUnasked(work, publishing))
        throw new Outdated(`\`${target.branch}\` ${plan.because}, so nothing was pushed. The work is in the Proposal.`);
      diverted ??= `\`${target.branch}\` ${plan.because}`;
      continue;
    }
    if (plan.kind === 'settled') return { ...place, pushed, superseded: false, settled: plan.pull };
    if (diverted) note(`${diverted}, so the work is on the side branch \`${place.branch}\`.`);
    if (plan.replayed)
      note('The branch had newer commits. The work lies on top of them, and was not verified together with them.');
    if (plan.rebased) note(REBASED);
    return { ...place, pushed, superseded: plan.superseded ?? false, replayed: plan.replayed, head: plan.head };
  }
  throw new VibeError(
    'forge',
    `${diverted}, and no side branch can take the work either. Set \`branch\` to a new name.`,
  );
}

/** Always the same names in the same order, so that a second publishing ends where the first did. */
function targetsFor(
  mirror: Mirror,
  { target: { branch, baseBranch, thread }, sideBranch }: PublishContext,
): PushTarget[] {
  // Work that was asked for on a pull request is offered to that pull request's branch.
  const into = thread?.kind === 'pull' && mirror.tip(branch) ? branch : baseBranch;
  return [{ branch, into: baseBranch }, ...sideBranchesOf(branch, sideBranch).map((name) => ({ branch: name, into }))];
}

async function whyNever(mirror: Mirror, branch: string, defaultBranch: string | undefined, publishing: PublishContext) {
  if (branch === defaultBranch) return 'is the default branch';
  if (branch === publishing.target.baseBranch) return 'is the base branch';
  return mirror.tip(branch) && (await publishing.forge.isProtected(branch)) ? 'is protected' : undefined;
}

/** After a failed push the branch is looked at afresh: the push may have worked, or a person may have been faster. */
async function pushTo(
  mirror: Mirror,
  work: ProposedCommits,
  place: PushTarget,
  publishing: PublishContext,
): Promise<{ plan: PushPlan; pushed: boolean }> {
  const { branch } = place;
  const { onlyOn } = publishing.target;
  let needsNewBase = false;
  for (let attempt = 1; ; attempt++) {
    const planned = await planFor(mirror, work, place, publishing);
    if (planned.kind !== 'move') return { plan: planned, pushed: false };
    if (planned.commits.length === 0) return { plan: planned, pushed: attempt > 1 };
    const before = mirror.tip(branch);
    if (onlyOn !== undefined && (before !== onlyOn || planned.replayed))
      return { plan: { kind: 'elsewhere', because: 'has newer commits' }, pushed: false };
    const plan: Move = (needsNewBase && (await onNewBase(mirror, work, planned, publishing))) || planned;
    try {
      return { plan: { ...plan, head: await push(mirror, branch, plan, publishing) }, pushed: true };
    } catch (error) {
      await publishing.forge.backOff(attempt);
      await mirror.refresh();
      const moved = mirror.tip(branch) !== before;
      if (!moved && isProtection(error) && before)
        return { plan: { kind: 'elsewhere', because: 'is protected' }, pushed: false };
      if (!needsNewBase && isFinal(error) && (await onNewBase(mirror, work, planned, publishing))) needsNewBase = true;
      else if (moved ? attempt > ATTEMPTS : attempt >= ATTEMPTS || isFinal(error)) throw error;
    }
  }
}

/** Resolves to the branch's new head. */
async function push(mirror: Mirror, branch: string, move: Move, publishing: PublishContext): Promise<string> {
  const signed = publishing.settings.signCommits && (await pushSigned(mirror, branch, move, publishing));
  if (signed) return signed;
  const head = move.commits.at(-1)?.id ?? '';
  await mirror.push(head, branch, mirror.tip(branch));
  return head;
}

/** Git has no code for this, and a forge need not tell of every rule through its API. */
function isProtection(error: unknown): boolean {
  return (
    error instanceof PushRefused &&
    /protected (branch|ref)|GH006|Cannot force-push|made through a pull request/i.test(error.message)
  );
}

function isFinal(error: unknown): boolean {
  // GitHub words this as a refusal, and takes the same push a moment later.
  if (/Unable to determine if workflow can be created or updated/i.test(messageOf(error))) return false;
  if (error instanceof PushRefused) return true;
  return failureOf(error) !== 'uncertain' && !(error instanceof VibeError && error.kind === 'git');
}
