import { existsSync } from 'node:fs';
import { VibeError } from '../core/errors.ts';
import type { Emit } from '../core/events.ts';
import type { RunContext } from '../core/host.ts';
import type { Remote } from '../core/remote.ts';
import { blankReport } from '../core/report.ts';
import type { Seams } from '../core/seams.ts';
import { cleanStrings } from '../core/secrets.ts';
import { secretsOf } from '../core/settings/environment.ts';
import type { Workspace } from '../core/workspace.ts';
import { checkProvider } from '../models/provider.ts';
import type { Repository } from '../workspace/repository.ts';
import { createScratch, defaultScratchRoot, type Scratch } from '../workspace/scratch.ts';
import { ProposalWriter } from './proposal-writer.ts';
import { ReportBuilder } from './report-builder.ts';

export interface RunOptions extends RunContext, Seams {
  /** It must hold the task's commits already. */
  readonly repository: Repository;
  /** Where to fetch the history, tags and submodules that the repository lacks. */
  readonly remote?: Remote;
  /** The remote's token may be sent for submodules in other repositories of the forge. */
  readonly tokenReadsSubmodules?: boolean;
  /** Gets a Proposal for every ending. Without it, `output-dir` or a temporary folder gets one once the run can start. */
  readonly outputDir?: string;
  /** Gives the name to use for an image that the repository chose. Throws where the operator does not permit it. */
  readonly permitImage?: (image: string) => string;
  /** Leave the work on a local branch too. */
  readonly keepBranch?: boolean;
  /** The Proposal of an attempt that was interrupted. The agent goes on from its work. */
  readonly resumeFrom?: string;
  /** Fetches the head of the branch that the work is added to, for work that must be verified on top of it. */
  readonly latestHead?: () => Promise<string | undefined>;
}

/** What a run has open. All of it is closed before host git collects the work. */
export class Resources extends Set<{ close(): Promise<void> }> {
  /** Closed last, after its work is saved. */
  workspace: Workspace | undefined;

  async closeAll(): Promise<void> {
    const results = await Promise.allSettled([...this].map((resource) => resource.close()));
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }
}

/** A run under way. Its steps get only `context`. */
export interface Run {
  readonly context: RunOptions;
  readonly scratch: Scratch;
  readonly resources: Resources;
  readonly report: ReportBuilder;
  readonly proposal: ProposalWriter;
}

export async function beginRun(options: RunOptions): Promise<Run> {
  const { task, masker, settings, env } = options;
  for (const secret of secretsOf(settings, env)) masker.add(secret);
  const scratch = await createScratch(options.scratchRoot ?? defaultScratchRoot(env));
  const { title, requester = null, thread = null, branch, baseBranch, baseCommit } = task;
  const report = new ReportBuilder(
    blankReport({ title, requester, thread, branch, baseBranch, baseCommit }),
    Date.now(),
  );
  if (task.withheld) report.setConversation({ withheld: task.withheld });
  const proposal = new ProposalWriter({
    report,
    masker,
    settings,
    scratch: scratch.dir,
    wanted: options.outputDir ?? settings.outputDir,
  });
  const emit: Emit = (raw) => {
    const event = cleanStrings(raw, masker.maskSecretsAndPatterns);
    report.observe(event);
    proposal.transcript.add(event);
    options.emit(event);
  };
  return { context: { ...options, emit }, scratch, resources: new Resources(), report, proposal };
}

/** Refuses what it can before a worktree is made or an image pulled. */
export async function checkSettings({ model, settings, env }: RunOptions): Promise<void> {
  if (!model) checkProvider(settings, env);
  const missing = settings.extraReadPaths.find((path) => !existsSync(path));
  if (missing)
    throw new VibeError(
      'settings',
      `extra-read-paths names ${missing}, which does not exist. Create it, or correct the path.`,
    );
}
