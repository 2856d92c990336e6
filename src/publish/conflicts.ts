// A pull request that still conflicts with its base is never called done.
import { VibeError } from '../core/errors.ts';
import { namePaths } from '../core/merge.ts';
import type { Report } from '../core/report.ts';
import { mergeAutomatically } from '../workspace/merge/automatic.ts';
import type { PublishContext } from './context.ts';
import type { Mirror } from './mirror.ts';
import type { ProposedCommits } from './proposed-commits.ts';
import type { PushResult } from './push.ts';

/** The paths in which the work conflicts with the base branch as it is now. `ancestor` is where it left that branch. */
export async function conflictsWithBase(
  mirror: Mirror,
  work: ProposedCommits,
  ancestor: string | undefined,
  { target }: PublishContext,
): Promise<string[]> {
  const [ours, theirs] = [work.commits.at(-1)?.id, mirror.tip(target.baseBranch)];
  if (!ours || !theirs || !ancestor || ancestor === theirs) return [];
  try {
    return (await mergeAutomatically(mirror.git, { ours, theirs, ancestor })).conflicts.map(({ path }) => path);
  } catch (error) {
    // Publishing itself works with a git that is too old to merge.
    if (error instanceof VibeError && error.kind === 'environment') return [];
    throw error;
  }
}

/** The report of pushed work. A new pull request has had no chance to follow its base, so it only gets a note. */
export function afterConflicts(
  report: Report,
  { work, pushed, conflicts }: { work: ProposedCommits; pushed: PushResult; conflicts: readonly string[] },
  { target, settings, note }: PublishContext,
): Report {
  if (pushed.settled || pushed.superseded) return report;
  const cure = `Write \`${settings.triggerPhrase} resolve the conflicts\` on the pull request.`;
  const conflict = `\`${target.baseBranch}\` has commits that this branch lacks, and the work conflicts with them in ${namePaths(conflicts)}. ${cure}`;
  const isAside = work.merge !== undefined && pushed.branch !== target.branch;
  if (!isAside && conflicts.length === 0) return report;
  if (!work.continues && !work.merge) {
    note(conflict);
    return report;
  }
  const aside = `The merge is on \`${pushed.branch}\`, so \`${target.branch}\` is not up to date until that is merged into it, with a merge commit.`;
  const reason = [report.reason, isAside && aside, conflicts.length > 0 && conflict].filter(Boolean).join(' ');
  return { ...report, conclusion: 'incomplete', reason };
}
