import type { MergeReport } from '../core/merge.ts';
import { proposalFiles } from '../core/proposal.ts';
import type { Changes } from '../core/report.ts';
import { safeCommitMessage } from '../report/titles.ts';
import { changedFiles } from '../workspace/changes/diff.ts';
import type { Git } from '../workspace/git.ts';
import { importBundle, refusal } from './bundle.ts';
import type { PublishContext } from './context.ts';
import { inspect } from './inspection.ts';
import { DEPTHS, type Mirror } from './mirror.ts';
import { type Commit, isMerge, writeCommit } from './objects.ts';
import { checkMerge } from './proposed-merge.ts';

/** A Proposal's commits, once they have passed every check. */
export interface ProposedCommits {
  readonly base: string;
  /** Whether the work continues the task's branch, and does not start from the base branch. */
  readonly continues: boolean;
  /** Oldest first. */
  readonly commits: readonly Commit[];
  readonly files: Changes['files'];
  /** Where one of the commits merges the base branch. */
  readonly merge?: MergeReport;
}

export async function importCommits(
  mirror: Mirror,
  proposalDir: string,
  publishing: PublishContext,
): Promise<ProposedCommits> {
  const { report, target, signal } = publishing;
  const { git } = mirror;
  const [base, head] = [report.task.baseCommit, report.headCommit];
  if (base === null || head === null) throw refusal('it names no commit');

  // The base is found by walking back from our own branches. Fetched by its id, it could be any commit on the forge,
  // such as a stranger's pull request, and all its history would be pushed unchecked.
  const baseTip = mirror.tip(target.baseBranch);
  const holder = await mirror.holder(base, [baseTip, mirror.tip(target.branch)], DEPTHS.all);
  if (holder === undefined) {
    throw refusal(
      `it starts at ${base.slice(0, 12)}, which is on neither \`${target.baseBranch}\` nor \`${target.branch}\`. Push that commit, set \`base\` to its branch, or start the run again`,
    );
  }
  if (holder === base) await mirror.fetch(base, 1);

  const commits = await importBundle(mirror, proposalFiles(proposalDir).bundle, { base, head, baseTip }, signal);
  const merging = commits.find(isMerge);
  const checked = merging && (await checkMerge(mirror, merging, base, publishing));
  await inspect(git, commits, checked, publishing);
  // As git counts them, in place of the Proposal's own list.
  const files = (await changedFiles(git, base, head)).map(({ path, status, added, removed }) => ({
    path,
    status,
    added,
    removed,
  }));
  // A merge that keeps the pull request's side everywhere still changes its history.
  if (files.length === 0 && !checked) throw refusal('its commits change nothing');
  const merge = checked && { ...checked.report, alone: report.merge?.alone };
  const safe = await withSafeMessages(git, commits, publishing);
  return { base, continues: holder !== baseTip, commits: safe, files, merge };
}

/** Commits keep their ids unless a message would close an issue or mention somebody. */
async function withSafeMessages(git: Git, commits: readonly Commit[], publishing: PublishContext): Promise<Commit[]> {
  const { settings, report, masker } = publishing;
  const result: Commit[] = [];
  for (const commit of commits) {
    const message = safeCommitMessage(
      masker.maskSecretsAndPatterns(commit.message),
      settings.commitMessage,
      report.task,
    );
    const parent = result.at(-1)?.id ?? commit.parents[0] ?? '';
    const same = message === commit.message && parent === commit.parents[0];
    const parents = commit.parents.with(0, parent);
    result.push(same ? commit : await writeCommit(git, { ...commit, parents, message }));
  }
  return result;
}
