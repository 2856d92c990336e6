import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, unlessMissing } from '../core/errors.ts';
import { type Emit, info, warning } from '../core/events.ts';
import type { Host } from '../core/host.ts';
import { BUNDLE_REF, proposalFiles, readReport } from '../core/proposal.ts';
import { cleanStrings } from '../core/secrets.ts';
import { removeContainersOf } from '../sandbox/container/removal.ts';
import { removeAliasesOf } from '../sandbox/host/alias.ts';
import { reopenWorkspace } from '../workspace/provider.ts';
import { claimAbandoned, type Scratch } from '../workspace/scratch.ts';
import { treePaths } from '../workspace/tree.ts';
import { Resources } from './context.ts';
import { finishRun, removeRun, UNCOLLECTED } from './finish.ts';
import { ProposalWriter, RECOVERY_RECORD, type RecoveryRecord } from './proposal-writer.ts';
import { ReportBuilder } from './report-builder.ts';
import type { RunResult } from './result.ts';
import { readTranscript } from './transcript.ts';

type RecoveryHost = Pick<Host, 'env' | 'masker'> & Partial<Pick<Host, 'emit'>> & { readonly scratchRoot: string };

/**
 * Finishes the runs under `scratchRoot` whose process died: removes their containers, saves their work into their
 * Proposals, and removes their worktrees. Living runs are not touched. Resolves to how many there were.
 */
export async function recoverKilledRuns({ scratchRoot, env, masker, emit: given }: RecoveryHost): Promise<number> {
  const emit: Emit = (event) => event.type === 'notice' && given?.(cleanStrings(event, masker.maskSecretsAndPatterns));
  let count = 0;
  for await (const scratch of claimAbandoned(scratchRoot)) {
    try {
      await removeContainersOf(scratch.dir, env);
      await removeAliasesOf(scratch.dir);
      await recover(scratch, { env, masker, emit });
      count++;
    } catch (error) {
      emit(warning(`What a killed run left in ${scratch.dir} could not be removed yet: ${messageOf(error)}`));
    } finally {
      await scratch.release();
    }
  }
  return count;
}

async function recover(scratch: Scratch, { env, masker, emit }: Pick<Host, 'env' | 'masker' | 'emit'>): Promise<void> {
  const workspace = await reopenWorkspace(scratch.dir, env);
  // Closing keeps the branch for `guard diff` only when it knows of a change.
  if (workspace?.ready) await workspace.guard().catch(() => {});
  const text = await unlessMissing(readFile(join(scratch.dir, RECOVERY_RECORD), 'utf8'));
  const record = text ? (JSON.parse(text) as RecoveryRecord) : undefined;
  const stored = record && (await readReport(record.outputDir).catch(() => undefined));
  // The folder may hold a later run's Proposal by now.
  if (!record || stored?.id !== record.id) return removeRun(scratch.dir, workspace);

  // A run that died after its last report keeps its conclusion and its commit.
  const { conclusion, reason, finished = stored.seconds > 0 } = stored;
  const report = new ReportBuilder(stored);
  if (!finished) await report.replay(readTranscript(proposalFiles(record.outputDir).transcript));
  report.hasUncommittedWork = workspace?.ready === true && (!finished || existsSync(join(scratch.dir, UNCOLLECTED)));
  await removeLocks(scratch.dir, record.outputDir);

  const context = { task: stored.task, settings: record, masker, emit };
  const resources = Object.assign(new Resources(), { workspace });
  const proposal = new ProposalWriter({
    report,
    masker,
    settings: record,
    scratch: scratch.dir,
    dir: record.outputDir,
  });
  const result: RunResult =
    finished && conclusion !== 'skipped'
      ? { conclusion, reason: reason ?? undefined }
      : { conclusion: 'cancelled', reason: 'The run was killed before it could finish.' };
  const outcome = await finishRun({ context, scratch, resources, report, proposal }, result);
  if (outcome.report?.headCommit) emit(info(`The work of a run that was killed is saved in ${record.outputDir}`));
}

/** A git that died with the run leaves its lock. These files are the run's alone, so nobody else can hold them. */
async function removeLocks(dir: string, outputDir: string): Promise<void> {
  const files = [
    treePaths(join(dir, 'main'), '').index,
    join(dir, 'store', BUNDLE_REF),
    join(dir, 'branch.bundle'),
    proposalFiles(outputDir).bundle,
  ];
  await Promise.all(files.map((file) => rm(`${file}.lock`, { force: true })));
}
