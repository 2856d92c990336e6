import { rm } from 'node:fs/promises';
import { proposalFiles } from '../core/proposal.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { Workspace } from '../core/workspace.ts';
import { commitMessageFor } from '../report/titles.ts';
import type { Run } from './context.ts';
import { Blocked } from './result.ts';

/** The part of a run that settling needs, which can also be rebuilt from what a killed one left. */
export type Settling = Pick<Run, 'report' | 'masker' | 'emit' | 'proposalDir' | 'unsettled'> & {
  readonly settings: Pick<Settings, 'commitMessage' | 'configGuard' | 'readOnly'>;
};

/** Compares the repository's configuration with the snapshot, and throws `Blocked` unless the run may go on. */
export async function checkGuard(run: Settling, workspace: Workspace): Promise<void> {
  Object.assign(run.report.guard, await workspace.guard());
  const objection = guardObjection(run);
  if (objection) throw new Blocked(objection);
}

export function guardObjection({ report: { guard }, settings }: Settling): string | undefined {
  if (guard.status === 'unknown')
    return `The config guard cannot vouch for the repository, so nothing is published. ${guard.problem}`;
  if (guard.status === 'clean' || settings.configGuard === 'report') return undefined;
  const keys = guard.changes
    .slice(0, 5)
    .map(({ key }) => key)
    .join(', ');
  return `The repository's git configuration changed (${keys}), so nothing is published. Review it before you use this checkout again.`;
}

/**
 * Makes the agent's files a commit and puts it into the Proposal. That happens in the private store, so even work that
 * the guard then blocks is saved without host git touching the real repository.
 */
export async function settle(
  run: Settling,
  workspace: Workspace,
): Promise<{ commit: string | null; overLimit?: string }> {
  const { report, masker, settings, proposalDir } = run;
  run.unsettled = false;
  Object.assign(report.guard, await workspace.guard());
  const commit = settings.readOnly
    ? null
    : await workspace.commit(masker.maskSecretsAndPatterns(commitMessageFor(settings.commitMessage, report.task)));
  const { changes, sandboxGit, toolFiles, incomplete: overLimit } = await workspace.describe(commit);
  const words = new Set(
    report.verification.commands
      .flatMap((command) => command.split(/[\s;&|()'"]+/))
      .map((word) => word.replace(/^\.\//, '')),
  );
  const named = changes.files.map(({ path }) => path).filter((path) => words.has(path));
  report.changes = { ...changes, changedTestScripts: [...new Set([...changes.changedTestScripts, ...named])] };
  Object.assign(report.guard, { sandboxGit, toolFiles });
  // Results for an earlier commit say nothing about this one.
  if (commit !== report.headCommit) report.verification.checks = [];

  report.headCommit = null;
  const bundle = proposalDir === undefined ? undefined : proposalFiles(proposalDir).bundle;
  if (bundle) await rm(bundle, { force: true });
  if (commit !== null && bundle) {
    if (await workspace.holdsSecret(commit, masker)) {
      throw new Blocked(
        "The change holds one of the run's own secrets, so it was neither saved nor published. Find how the secret got into the worktree, and replace it.",
      );
    }
    await workspace.writeBundle(commit, bundle);
    report.headCommit = commit;
    const count = changes.files.length;
    run.emit({
      type: 'stage',
      stage: 'commit',
      text: `Committed ${count} file${count === 1 ? '' : 's'}; config guard: ${report.guard.status}`,
    });
  }
  const objection = guardObjection(run);
  if (objection) throw new Blocked(objection);
  return { commit, overLimit };
}
