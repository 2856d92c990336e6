import type { Emit } from '../core/events.ts';
import { failed, type Outcome } from '../core/outcome.ts';
import { proposalFiles } from '../core/proposal.ts';
import { blankReport, type Report, type Spend } from '../core/report.ts';
import type { Seams } from '../core/seams.ts';
import { cleanStrings, type SecretMasker } from '../core/secrets.ts';
import { type Environment, secretsOf } from '../core/settings/environment.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { Task } from '../core/task.ts';
import type { Workspace } from '../core/workspace.ts';
import type { Repository } from '../workspace/repository.ts';
import { claimProposalFolder, saveReport } from './proposal-writer.ts';
import { createScratch, defaultScratchRoot, type Scratch } from '../workspace/scratch.ts';
import { tallyInto } from './report-builder.ts';
import { Transcript } from './transcript.ts';
import type { HostFiles } from '../core/host-files.ts';

export interface RunOptions extends Seams {
  readonly task: Task;
  readonly settings: Settings;
  /** It must hold the task's commits already. */
  readonly repository: Repository;
  readonly env: Environment;
  readonly masker: SecretMasker;
  readonly signal: AbortSignal;
  /** By default, those of the current folder. */
  readonly files?: HostFiles;
  readonly emit?: Emit;
  /** Gets a Proposal for every ending. Without it, the `output-dir` setting or a temporary folder gets one, once the run can start. */
  readonly outputDir?: string;
  /** Where worktrees go. By default, the temporary folder. */
  readonly scratchRoot?: string;
  /** Leave the work on a local branch too. */
  readonly keepBranch?: boolean;
}

/** One run's state: the steps fill it in, and `finishRun` makes a Proposal of whatever they reached. */
export interface Run extends RunOptions {
  readonly emit: Emit;
  readonly scratch: Scratch;
  readonly report: Report;
  readonly transcript: Transcript;
  readonly startedAt: number;
  /** Sandboxes, forks and plugins that are open. They are closed before anything is collected. */
  readonly open: Set<{ close(): Promise<void> }>;
  proposalDir?: string;
  saving?: Promise<void>;
  workspace?: Workspace;
  spend?: () => Spend;
  /** An agent has had the worktree since its files were last committed. */
  unsettled: boolean;
}

export async function beginRun(options: RunOptions): Promise<Run | Outcome> {
  const { task, masker, settings, env } = options;
  for (const secret of secretsOf(settings, env)) masker.add(secret);
  const { title, requester = null, thread = null, branch, baseBranch, baseCommit = task.startCommit } = task;
  const report = blankReport({ title, requester, thread, branch, baseBranch, baseCommit });
  const [transcript, tally] = [new Transcript(), tallyInto(report)];
  const emit: Emit = (raw) => {
    const event = cleanStrings(raw, (text) => masker.maskSecretsAndPatterns(text));
    tally(event);
    transcript.add(event);
    options.emit?.(event);
  };
  try {
    const scratch = await createScratch(options.scratchRoot ?? defaultScratchRoot(env));
    return { ...options, emit, scratch, report, transcript, startedAt: Date.now(), open: new Set(), unsettled: false };
  } catch (error) {
    return cleanStrings(failed(error), (text) => masker.maskSecretsAndPatterns(text));
  }
}

/** From here on a Proposal stands on disk, and says that the run was stopped until it is told better. */
export function openProposal(run: Run): Promise<void> {
  const save = async (): Promise<void> => {
    if (run.proposalDir === undefined) {
      run.proposalDir = await claimProposalFolder(
        run.outputDir ?? run.settings.outputDir,
        run.scratch.dir,
        run.settings,
        run.report.id,
      );
      run.transcript.open(proposalFiles(run.proposalDir).transcript);
    }
    await saveReport(run.proposalDir, { ...run.report, spend: run.spend?.() ?? null }, run.masker);
  };
  // Subtasks get here at the same moment, and must not write one file at once.
  run.saving = run.saving?.then(save, save) ?? save();
  return run.saving;
}
