// Decides, for one branch, how the work gets there without costing anybody a commit.
import type { Pull } from '../forge/pulls.ts';
import { IDENTITY } from '../workspace/git.ts';
import { needsDraft } from './admission.ts';
import type { PublishContext } from './context.ts';
import { findBlock } from './description.ts';
import { DEPTHS, type Mirror } from './mirror.ts';
import { type Commit, entriesBetween, isMerge, readCommit } from './objects.ts';
import type { ProposedCommits } from './proposed-commits.ts';
import { rebaseLine, replay, replayLine } from './replay.ts';

export interface Move {
  readonly kind: 'move';
  /** What has to be added, oldest first. None when the branch holds the work already. */
  readonly commits: readonly Commit[];
  /** The branch's old commits are dropped. */
  readonly fresh?: boolean;
  /** The work lies on other commits than those that it was verified on. */
  readonly replayed?: boolean;
  /** A later run has added to the branch since. */
  readonly superseded?: boolean;
  /** The work lies on a newer commit of the base branch than the one that it was verified on. */
  readonly rebased?: boolean;
  /** Where nothing has to be added: the branch's head, if that is this work's last commit. */
  readonly head?: string;
}

export type PushPlan =
  | Move
  | { readonly kind: 'elsewhere'; readonly because: string }
  /** This Proposal was published before, and people have since merged or closed it. */
  | { readonly kind: 'settled'; readonly pull: Pull };

export interface PushTarget {
  readonly branch: string;
  /** The branch that a new pull request aims at. */
  readonly into: string;
}

export async function planFor(
  mirror: Mirror,
  work: ProposedCommits,
  place: PushTarget,
  publishing: PublishContext,
): Promise<PushPlan> {
  const { forge, report, target } = publishing;
  const { branch } = place;
  const [open] = await forge.listPulls(branch, 'open');
  const closed = open ? [] : await forge.listPulls(branch, 'closed');
  const earlier = closed.find(({ body }) => [findBlock(body)?.run, findBlock(body)?.opener].includes(report.id));
  if (earlier) return { kind: 'settled', pull: earlier };
  if (!open && isUnasked(work, publishing)) return { kind: 'elsewhere', because: 'has no open pull request any more' };

  // A person's pull request cannot be made a draft, so it takes only work that is ready as it lands.
  const isTheirs = open !== undefined && findBlock(open.body)?.opener === undefined;
  if (isTheirs && needsDraft(report))
    return { kind: 'elsewhere', because: "is a person's, and this work is not ready to merge" };

  const tip = mirror.tip(branch);
  const whole: Move = { kind: 'move', commits: work.commits };
  if (tip === undefined || tip === work.base) return whole;
  const index = work.commits.findIndex(({ id }) => id === tip);
  if (index !== -1) return { kind: 'move', commits: work.commits.slice(index + 1), head: tip };

  const descends = (await mirror.holder(work.base, [tip], DEPTHS.recent)) !== undefined;
  const history = await readHistory(mirror, tip, descends ? work.base : undefined);
  const signedCopy = descends && history[0]?.tree === work.commits.at(-1)?.tree;
  if (closed.length > 0 && !signedCopy && !(work.continues && branch === target.branch)) {
    if (await isDisposable(mirror, tip, closed, place.into)) return { ...whole, fresh: true };
    return { kind: 'elsewhere', because: 'holds commits that a person pushed, and its pull request is closed' };
  }
  if (!descends && (await mirror.holder(tip, [work.base], DEPTHS.recent))) return whole;
  if (!descends && !open) return { kind: 'elsewhere', because: 'holds other work' };
  const plan = await onTop(mirror, work, { tip, history, descends }, publishing);
  const unverified = plan.kind === 'move' && plan.replayed && report.verification.commands.length > 0;
  return isTheirs && unverified
    ? { kind: 'elsewhere', because: 'has newer commits, which this work was not verified with' }
    : plan;
}

/** Adds to the branch whatever of the work it does not hold yet. */
async function onTop(
  { git }: Mirror,
  work: ProposedCommits,
  { tip, history, descends }: { tip: string; history: readonly Commit[]; descends: boolean },
  { settings }: PublishContext,
): Promise<PushPlan> {
  // An equal tree is a signed copy only after the base. Before it, the work would be a revert.
  const placeOf = (commit: Commit): number =>
    history.findIndex(
      ({ tree, parents, message }) =>
        (descends && tree === commit.tree && parents[1] === commit.parents[1]) ||
        [replayLine, rebaseLine].some((lineFor) => message.includes(lineFor(commit))),
    );
  const lastThere = work.commits.findLastIndex((commit) => placeOf(commit) !== -1);
  const missing = work.commits.slice(lastThere + 1);
  const head = work.commits.at(-1);
  if (head && missing.length === 0) {
    const [replayed, rebased] = [replayLine, rebaseLine].map((lineFor) =>
      history.some(({ message }) => message.includes(lineFor(head))),
    );
    const later = history.slice(0, placeOf(head));
    const isHead = later.length === 0 && history[0] !== undefined && isOwnCommit(history[0]);
    const superseded = later.some(isOwnCommit);
    return { kind: 'move', commits: [], replayed, rebased, superseded, head: isHead ? tip : undefined };
  }
  if (missing.some(isMerge)) return { kind: 'elsewhere', because: 'has newer commits, and a merge is never replayed' };
  const commits = await replay(git, missing, await readCommit(git, tip), settings.protectedFiles);
  if (!commits) return { kind: 'elsewhere', because: 'has newer commits that conflict with this work' };
  return { kind: 'move', commits, replayed: true };
}

/** Work that nobody asked for on a thread is worth no second pull request, and no place on top of a person's commit. */
export function isUnasked(work: ProposedCommits, { target }: PublishContext): boolean {
  return target.onlyOn !== undefined || work.merge?.alone === true;
}

/**
 * New work on the base branch's present head, where that has changed a workflow file since the run began. GitHub takes
 * the older file on a new branch for our change, and refuses it from a token without the `workflows` permission.
 */
export async function onNewBase(
  mirror: Mirror,
  work: ProposedCommits,
  refused: Move,
  { target, settings }: PublishContext,
): Promise<Move | undefined> {
  const { git } = mirror;
  const tip = mirror.tip(target.baseBranch);
  if (work.continues || refused.commits !== work.commits || tip === undefined || tip === work.base) return undefined;
  if (!(await mirror.holder(work.base, [tip], DEPTHS.all))) return undefined;
  const changed = await entriesBetween(git, work.base, tip);
  if (!changed.some(({ path }) => path.startsWith('.github/workflows/'))) return undefined;
  const commits = await replay(git, work.commits, await readCommit(git, tip), settings.protectedFiles, rebaseLine);
  return commits?.length ? { ...refused, commits, rebased: true } : undefined;
}

/** Newest first, along first parents, as far as was fetched or down to `after`. */
async function readHistory({ git }: Mirror, tip: string, after: string | undefined): Promise<Commit[]> {
  const range = after ? ['--ancestry-path', `${after}..${tip}`] : ['--first-parent', tip];
  const ids = await git.run(['rev-list', '--topo-order', `--max-count=${DEPTHS.recent[0]}`, ...range]);
  const commits: Commit[] = [];
  for (const id of ids.split('\n')) commits.push(await readCommit(git, id));
  return commits;
}

/** Whether the branch was merged as it is, or holds only our commits on top of the base branch's. */
async function isDisposable(mirror: Mirror, tip: string, closed: readonly Pull[], into: string) {
  const endedHere = closed.filter(({ headCommit }) => headCommit === tip);
  if (endedHere.some(({ merged }) => merged)) return true;
  if (endedHere.some(({ body }) => (findBlock(body)?.head ?? tip) !== tip)) return false;
  const history = await readHistory(mirror, tip, undefined);
  const beneath = history.find((commit) => !isOwnCommit(commit))?.id ?? history.at(-1)?.parents[0];
  return beneath !== undefined && (await mirror.holder(beneath, [mirror.tip(into)], DEPTHS.far)) !== undefined;
}

/**
 * Looks made by us, or signed for a bot. A person who amends or rebases one becomes its committer. Anybody can write
 * these names, so work that nobody asked for goes by the `head` that the pull request records.
 */
export function isOwnCommit({ author, committer, parents }: Commit): boolean {
  const isBot = (who: string): boolean =>
    who.startsWith(`${IDENTITY.name} <`) || who.includes('[bot]@users.noreply.github.com>');
  return parents.length > 0 && isBot(author) && (isBot(committer) || committer.includes('<noreply@github.com>'));
}
