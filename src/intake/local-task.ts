// A task on a local repository: the part that the CLI and the library share.
import { resolve } from 'node:path';
import { isAnswer } from '../core/declared.ts';
import { VibeError } from '../core/errors.ts';
import { type Emit, info } from '../core/events.ts';
import { failingChecks } from '../core/evidence.ts';
import type { Host } from '../core/host.ts';
import type { Outcome } from '../core/outcome.ts';
import type { Seams } from '../core/seams.ts';
import { secretsOf } from '../core/settings/environment.ts';
import { type Layer, resolveSettings } from '../core/settings/layers.ts';
import type { Settings } from '../core/settings/schema.ts';
import { branchFor, flatBranchName, isTaskBranch, type Task, titleOf } from '../core/task.ts';
import { readTextFile } from '../core/text-file.ts';
import { recoverKilledRuns } from '../run/recovery.ts';
import { runTask } from '../run/run.ts';
import { branchTip, refuseCheckedOut } from '../workspace/branch.ts';
import { OFFLINE } from '../workspace/git.ts';
import { isSquashed } from '../workspace/merged.ts';
import { completePartialClone } from '../workspace/remote.ts';
import { isAncestor, openRepository, readTextAt, type Repository, resolveCommit } from '../workspace/repository.ts';
import { defaultScratchRoot } from '../workspace/scratch.ts';
import { loadTaskRecord, saveTaskRecord, type TaskRecord } from '../workspace/task-record.ts';
import { followUpText, withRun } from './context/local-follow-up.ts';
import { repositoryConfig } from './repository-settings.ts';

export interface LocalRequest {
  readonly text: string | undefined;
  readonly dir: string;
  readonly layers: readonly Layer[];
}

export interface LocalTask {
  readonly task: Task;
  readonly settings: Settings;
  readonly repository: Repository;
  /** Tells this task from another with the same slug. */
  readonly key: string;
  /** The record of the branch that the task continues. */
  readonly earlier?: TaskRecord;
}

export async function prepareLocalTask({ text, dir, layers }: LocalRequest, host: Host): Promise<LocalTask> {
  const { env, masker, emit, files } = host;
  const repository = await openRepository(dir, env);
  // A killed run may still hold this task's branch, and have work to add to it.
  await recoverKilledRuns({ scratchRoot: defaultScratchRoot(env), env, masker, emit });
  const given = resolveSettings(...layers);
  const [first, current, inTheWay] = await Promise.all([
    commitOf(repository, given.base),
    repository.git.attempt(['symbolic-ref', '--quiet', '--short', 'HEAD']),
    branchTip(repository, 'vibe'),
  ]);
  // Git cannot make `vibe/NAME` beside a branch `vibe`.
  const nameOf = (wanted: string): string => (inTheWay ? flatBranchName(wanted) : wanted);
  const settings = resolveSettings((await repositoryConfig(repository, first))?.settings ?? {}, ...layers);
  const base = settings.base === given.base ? first : await commitOf(repository, settings.base);

  const fromFile = given.promptFile
    ? await readTextFile(resolve(files.cwd, given.promptFile), 'prompt-file')
    : await promptAt(repository, first, settings.promptFile);
  // The first line names the branch, in a spelling that masking would no longer recognise.
  for (const secret of secretsOf(settings, env)) masker.add(secret);
  const parts = [text, settings.prompt, fromFile]
    .map((part) => masker.maskSecrets(part?.trim() ?? ''))
    .filter((part) => part !== '');
  const [subject] = parts;
  if (subject === undefined)
    throw new VibeError('settings', 'There is no task. Give it as an argument, or set prompt or prompt-file.');
  const key = branchFor(subject, true);
  const usual = branchFor(subject);
  const isAnothers = ![key, undefined].includes((await loadTaskRecord(repository, nameOf(usual)))?.task);
  const branch = settings.branch ?? nameOf(isAnothers ? key : usual);
  const baseBranch = settings.base ?? current.stdout.toString().trim();
  const record = await loadTaskRecord(repository, branch);
  if (branch === baseBranch) throw sameAsBase(branch, settings, record);

  const commits = await startOf(repository, branch, base, emit);
  await completePartialClone(repository, [base, commits.baseCommit, commits.startCommit], undefined, host.signal);
  const asked = parts.join('\n\n');
  const continues = commits.startCommit !== base;
  const earlier = continues ? record : undefined;
  const background = continues ? masker.maskSecrets(await followUpText(repository.git, commits, asked, earlier)) : '';
  return {
    repository,
    settings,
    key,
    earlier,
    task: {
      title: titleOf(subject),
      text: [asked, background].filter(Boolean).join('\n\n'),
      peoplesWords: asked,
      branch,
      baseBranch,
      trustedCommit: base,
      setupCommit: base,
      ...commits,
    },
  };
}

/** Leaves the work on the task's branch, with a record of how the run ended. */
export async function runLocalTask({ key, earlier, ...local }: LocalTask, options: Host & Seams): Promise<Outcome> {
  const outcome = await runTask({ ...local, ...options, keepBranch: true });
  const { report } = outcome;
  if (!report?.headCommit || isAnswer(report)) return outcome;
  const { branch, baseBranch, peoplesWords = '' } = local.task;
  await saveTaskRecord(local.repository, branch, {
    version: 1,
    task: earlier?.task ?? key,
    commit: report.headCommit,
    failedChecks: failingChecks(report).map(({ check }) => check.command),
    reason: report.reason,
    baseBranch,
    runs: withRun(earlier, peoplesWords, report.summary),
    remaining: report.declared?.remaining,
  });
  return outcome;
}

function sameAsBase(branch: string, { base }: Settings, record: TaskRecord | undefined): VibeError {
  if (base !== undefined || !(record || isTaskBranch(branch)))
    return new VibeError(
      'settings',
      `branch and base are both ${branch}. Work goes on a branch of its own: unset branch.`,
    );
  const back = record?.baseBranch
    ? `Run \`git switch ${record.baseBranch}\``
    : 'Switch to the branch that it started from';
  return new VibeError(
    'settings',
    `${branch} is checked out, and a run never changes your checkout. ${back}, then give this command again to continue ${branch}.`,
  );
}

/** The same task continues its branch, unless that has been merged in any way. */
async function startOf(repository: Repository, branch: string, base: string, emit: Emit) {
  const fresh = { startCommit: base, baseCommit: base };
  const tip = await branchTip(repository, branch);
  if (tip === undefined || (await isAncestor(repository, tip, base))) return fresh;
  const fork = (await repository.git.attempt(['merge-base', base, tip])).stdout.toString().trim() || tip;
  if (!(await isSquashed(repository, { fork, tip, base }))) {
    emit(info(`Continuing ${branch} from ${tip.slice(0, 7)}. Delete that branch to start afresh.`));
    return { startCommit: tip, baseCommit: fork };
  }
  await refuseCheckedOut(repository, branch);
  await repository.git.run(['update-ref', '--no-deref', `refs/heads/${branch}`, base, tip], OFFLINE);
  emit(info(`The work on ${branch} (${tip.slice(0, 7)}) has been merged, so the task starts afresh.`));
  return fresh;
}

async function commitOf(repository: Repository, base: string | undefined): Promise<string> {
  const commit = await resolveCommit(repository, base ?? 'HEAD');
  if (commit) return commit;
  if (base === undefined)
    throw new VibeError('environment', 'The repository has no commit yet. Make one, then run again.');
  throw new VibeError(
    'settings',
    `base is ${base}, which this repository does not have. Fetch it, or name another branch.`,
  );
}

async function promptAt(repository: Repository, commit: string, path: string | undefined): Promise<string | undefined> {
  const text = path === undefined ? '' : await readTextAt(repository, commit, path);
  if (text !== undefined) return text;
  throw new VibeError(
    'settings',
    `prompt-file names ${path}, which is not in the base commit. Commit it, or correct the path.`,
  );
}
