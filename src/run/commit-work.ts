import { rm } from 'node:fs/promises';
import type { RunContext } from '../core/host.ts';
import { proposalFiles } from '../core/proposal.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { Task } from '../core/task.ts';
import type { Comparison, Description, Workspace } from '../core/workspace.ts';
import { count } from '../report/lists.ts';
import { commitMessageFor, type TitleValues } from '../report/titles.ts';
import { saveLeftOutWork } from './left-out.ts';
import { Blocked } from './result.ts';

export interface CommitContext extends Pick<RunContext, 'masker' | 'emit'> {
  readonly task: TitleValues & Partial<Pick<Task, 'startCommit' | 'unpublished'>>;
  readonly settings: Pick<Settings, 'commitMessage' | 'configGuard' | 'readOnly'>;
}

export interface CommittedWork extends Description {
  /** `null` where nothing changed, or where the change holds a secret. */
  readonly commit: string | null;
  readonly holdsSecret: boolean;
}

/**
 * Makes the agent's files a commit and puts it into the Proposal. That happens in the private store, so even work that
 * the guard blocks is saved without host git touching the real repository.
 */
export async function commitWork(
  context: CommitContext,
  workspace: Workspace,
  proposalDir: string,
  subject: string | undefined,
): Promise<CommittedWork> {
  const { task, masker, settings, emit } = context;
  const message = masker.maskSecretsAndPatterns(commitMessageFor(settings.commitMessage, { ...task, subject }));
  const unpublished = (task.unpublished && task.startCommit) || null;
  const commit = settings.readOnly ? null : ((await workspace.commit(message)) ?? unpublished);
  const found = await workspace.describe(commit);
  const leftOut = await saveLeftOutWork(workspace, found.changes.leftOut, proposalDir, masker);
  const description = { ...found, changes: { ...found.changes, leftOut } };
  const holdsSecret = commit !== null && (await workspace.holdsSecret(commit, masker));
  const { bundle } = proposalFiles(proposalDir);
  if (commit === null || holdsSecret) {
    await rm(bundle, { force: true });
    return { ...description, commit: null, holdsSecret };
  }
  await workspace.writeBundle(commit, bundle);
  emit({ type: 'stage', stage: 'commit', text: `Committed ${count(description.changes.files.length, 'file')}` });
  return { ...description, commit, holdsSecret };
}

export function guardObjection(guard: Comparison, { configGuard }: Pick<Settings, 'configGuard'>): string | undefined {
  if (guard.status === 'unknown')
    return `The config guard cannot vouch for the repository, so nothing is published. ${guard.problem}`;
  if (guard.status === 'clean' || configGuard === 'report') return undefined;
  const keys = guard.changes.slice(0, 5).map(({ key }) => key);
  return `The repository's git configuration changed (${keys.join(', ')}), so nothing is published. Review it before you use this checkout again.`;
}

/** Throws unless the guard and the secret scan let the run go on. `unfinished` says why the agent stopped early. */
export function stopIfBlocked(
  guard: Comparison,
  settings: Pick<Settings, 'configGuard'>,
  work?: CommittedWork,
  unfinished?: string,
): void {
  const objection = work?.holdsSecret
    ? "The change holds one of the run's own secrets, so it was neither saved nor published. Find how the secret got into the worktree, and replace it."
    : guardObjection(guard, settings);
  const reason = unfinished ?? work?.incomplete;
  if (objection) throw new Blocked(objection, work && { conclusion: reason ? 'incomplete' : 'success', reason });
}
