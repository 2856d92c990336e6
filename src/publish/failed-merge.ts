// A scheduled merge that pushes nothing leaves the branch as it was, so only the description can keep the next run from paying again.
import type { Report } from '../core/report.ts';
import type { PublishContext } from './context.ts';
import { findBlock, LONGEST_DESCRIPTION, withFailedMerges } from './description.ts';

/** An error may pass, so a merge is tried this often. The agent's own failure is final at once. */
export const MOST_FAILED_MERGES = 3;

export function failedMergeAdvice(triggerPhrase: string): string {
  return `Write \`${triggerPhrase} update the branch\` on the pull request, merge the base branch yourself, or close it.`;
}

/** For a run whose work was not pushed. `conclusion` is how its publishing ended. */
export async function recordFailedMerge(
  { merge, spend, task }: Report,
  conclusion: Report['conclusion'],
  { forge, target, settings }: Pick<PublishContext, 'forge' | 'target' | 'settings'>,
): Promise<void> {
  if (target.thread || !merge || !spend?.turns) return;
  const [pull] = await forge.listPulls(target.branch, 'open');
  const block = pull && findBlock(pull.body);
  const before = block?.failedMerges ?? 0;
  if (!pull || pull.headCommit !== task.baseCommit || block?.head !== pull.headCommit) return;
  if (before >= MOST_FAILED_MERGES) return;
  const failures = conclusion === 'error' || conclusion === 'cancelled' ? before + 1 : MOST_FAILED_MERGES;
  const notice = `> **The base branch could not be merged, and scheduled runs no longer try.** ${failedMergeAdvice(settings.triggerPhrase)}`;
  const told = withFailedMerges(pull.body, failures, failures === MOST_FAILED_MERGES ? notice : undefined);
  await forge.setDescription(
    pull.number,
    told.length > LONGEST_DESCRIPTION ? withFailedMerges(pull.body, failures) : told,
  );
}
