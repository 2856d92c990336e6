// Publishing with no event behind it: for the CLI and the library.
import { resolve } from 'node:path';
import { VibeError } from '../core/errors.ts';
import type { Host } from '../core/host.ts';
import { failed, type Outcome } from '../core/outcome.ts';
import { readReport } from '../core/proposal.ts';
import type { Report } from '../core/report.ts';
import { createMasker, type SecretMasker } from '../core/secrets.ts';
import { parseConfigFile, REPOSITORY_CONFIG } from '../core/settings/config-file.ts';
import { type Environment, secretsOf } from '../core/settings/environment.ts';
import { type Layer, resolveSettings } from '../core/settings/layers.ts';
import type { Settings } from '../core/settings/schema.ts';
import { flatBranchName, isTaskBranch, type Task, type Thread } from '../core/task.ts';
import type { Forge } from '../forge/forge.ts';
import { isMeantToBePushed } from '../publish/admission.ts';
import { withMirror } from '../publish/mirror.ts';
import { publish } from '../publish/publish.ts';
import { type Repository, resolveCommit } from '../workspace/repository.ts';
import { forForge } from './before-paying.ts';
import { replaceFailure } from './progress/republished.ts';
import { requireLocalReadiness } from './readiness.ts';

interface LocalCaller {
  readonly env: Environment;
  readonly cwd: string;
  readonly signal: AbortSignal;
  readonly connect: (repository: string, settings: Settings, masker: SecretMasker, env: Environment) => Forge;
}

interface Given {
  readonly layers: readonly Layer[];
}

/** Publishes a Proposal that any run may have written. It never throws. */
export async function publishFolder(
  { dir, repository, branch: named }: { dir: string; repository: string; branch?: string },
  given: Given,
  { env, cwd, signal, connect }: LocalCaller,
): Promise<Outcome> {
  const own = resolveSettings(...given.layers);
  const masker = createMasker(secretsOf(own, env));
  try {
    const proposalDir = resolve(cwd, dir);
    const report = await readReport(proposalDir);
    const branch = named ?? own.branch ?? proposedBranch(report);
    const forge = connect(repository, own, masker, env).until(signal);
    const settings = await withRepositoryFile(forge, given);
    const baseBranch = settings.base ?? (await withMirror(forge, { env, signal }, (mirror) => mirror.defaultBranch()));
    if (!baseBranch) throw new VibeError('settings', `${repository} has no default branch. Name one with --base.`);
    const target = { branch, baseBranch, thread: issueBehind(branch, report) };
    const { thread } = report.task;
    const reply = thread
      ? (markdown: string, outcome: Outcome) => replaceFailure(forge, outcome, thread, markdown)
      : undefined;
    return await publish({ proposalDir, forge, target, settings, env, masker, signal, reply });
  } catch (error) {
    if (signal.aborted) return { conclusion: 'cancelled', message: 'Publishing was cancelled.' };
    const outcome = failed(error);
    return { ...outcome, message: masker.maskSecretsAndPatterns(outcome.message) };
  }
}

/** For `run --publish`, before any cost: throws unless the forge has the start commit and would take the work. */
export async function publishableTask(
  forge: Forge,
  { task, repository, settings }: { task: Task; repository: Repository; settings: Settings },
  host: Host,
): Promise<Task> {
  const current = await repository.git.attempt(['symbolic-ref', '--quiet', '--short', 'HEAD']);
  const baseBranch = settings.base ?? current.stdout.toString().trim();
  const commit = await resolveCommit(repository, settings.base ?? 'HEAD');
  if (!baseBranch || !commit)
    throw new VibeError('settings', 'A pull request needs a base branch. Check one out, or name one with --base.');
  const intention = { branch: task.branch, baseBranch, commit, settings };
  return forForge(task, await requireLocalReadiness(forge.until(host.signal), intention, host), settings);
}

/** For `run --publish`, after the run. This process wrote the report, so the branches in it are its own. */
export async function publishLocalRun(
  forge: Forge,
  outcome: Outcome,
  settings: Settings,
  { env, masker, signal }: Host,
): Promise<Outcome> {
  const { report, outputDir } = outcome;
  if (!report || !outputDir || !isMeantToBePushed(report)) return outcome;
  const target = { branch: outcome.branch ?? report.task.branch, baseBranch: report.task.baseBranch };
  return publish({ proposalDir: outputDir, forge, target, settings, env, masker, signal });
}

async function withRepositoryFile(forge: Forge, { layers }: Given): Promise<Settings> {
  const text = await forge.readFile(REPOSITORY_CONFIG);
  const file = text === undefined ? {} : parseConfigFile(text, { name: REPOSITORY_CONFIG, trusted: false }).settings;
  return resolveSettings(file, ...layers);
}

function proposedBranch({ task: { branch } }: Report): string {
  if (isTaskBranch(branch)) return branch;
  throw new VibeError(
    'settings',
    `The Proposal names the branch ${JSON.stringify(branch.slice(0, 200))}, which is not under vibe/. Name the branch with --branch.`,
  );
}

/** A retry closes an issue only where the branch is named after it. */
function issueBehind(branch: string, { task: { thread } }: Report): Thread | undefined {
  const name = flatBranchName(branch).split('/').at(-1);
  return thread?.kind === 'issue' && name === `vibe-issue-${thread.number}` ? thread : undefined;
}
