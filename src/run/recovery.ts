import { createReadStream, existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { messageOf, unlessMissing } from '../core/errors.ts';
import type { Emit, RunEvent } from '../core/events.ts';
import { BUNDLE_REF, proposalFiles, readReport } from '../core/proposal.ts';
import { blankReport, type Report } from '../core/report.ts';
import type { SecretMasker } from '../core/secrets.ts';
import type { Environment } from '../core/settings/environment.ts';
import { removeContainersOf } from '../sandbox/container/removal.ts';
import { removeAliasesOf } from '../sandbox/host/alias.ts';
import { reopenWorkspace } from '../workspace/provider.ts';
import { treePaths } from '../workspace/tree.ts';
import type { GitWorkspace } from '../workspace/workspace.ts';
import { type Ending, endingFor } from './result.ts';
import { collectWork, deliverWork, UNCOLLECTED, worse } from './finish.ts';
import { saveReport, WILL, type Will } from './proposal-writer.ts';
import { claimAbandoned, removeScratch } from '../workspace/scratch.ts';
import { BALLAST } from './start-up.ts';
import { tallyInto } from './report-builder.ts';

export interface LeftoverOptions {
  readonly scratchRoot: string;
  readonly env: Environment;
  readonly masker: SecretMasker;
  readonly emit?: Emit;
}

/**
 * Finishes the runs under `scratchRoot` whose process died: removes their containers, saves their work into their
 * Proposals, and removes their worktrees. Living runs are not touched. Resolves to how many there were.
 */
export async function recoverKilledRuns({ scratchRoot, env, masker, emit }: LeftoverOptions): Promise<number> {
  const tell = (level: 'info' | 'warning', text: string): void =>
    emit?.({ type: 'notice', level, text: masker.maskSecretsAndPatterns(text) });
  let count = 0;
  for await (const scratch of claimAbandoned(scratchRoot)) {
    try {
      await removeContainersOf(scratch.dir, env);
      await removeAliasesOf(scratch.dir);
      await rm(join(scratch.dir, BALLAST), { force: true });
      const workspace = await reopenWorkspace(scratch.dir, env);
      const saved = await salvage(scratch.dir, workspace, masker);
      if (saved) tell('info', `The work of a run that was killed is saved in ${saved}`);
      // Closing keeps the branch for `guard diff` only when it knows of a change.
      if (workspace?.ready) await workspace.guard().catch(() => {});
      await workspace?.close();
      await removeScratch(scratch.dir);
      count++;
    } catch (error) {
      tell('warning', `What a killed run left in ${scratch.dir} could not be removed yet: ${messageOf(error)}`);
    } finally {
      await scratch.release();
    }
  }
  return count;
}

/** Finishes the Proposal. Resolves to its folder, if there was work to put there. */
async function salvage(
  dir: string,
  workspace: GitWorkspace | undefined,
  masker: SecretMasker,
): Promise<string | undefined> {
  const text = await unlessMissing(readFile(join(dir, WILL), 'utf8'));
  const will = text ? (JSON.parse(text) as Will) : undefined;
  const report = will && (await readReport(will.outputDir).catch(() => undefined));
  // The folder may hold a later run's Proposal by now.
  if (!will || !report || report.id !== will.id) return undefined;

  // A run that died after its last report keeps its conclusion and its commit.
  const finished = report.reason !== blankReport(report.task).reason;
  const unsettled = !finished || existsSync(join(dir, UNCOLLECTED));
  const run = { report, masker, settings: will, proposalDir: will.outputDir, unsettled, emit: () => {} };
  const save = (): Promise<Report> => saveReport(will.outputDir, report, masker, will);
  const note = (error: unknown): void => {
    const { conclusion, reason = null } = worse(endingOf(report), endingFor(error));
    Object.assign(report, { conclusion, reason });
  };

  if (!finished) {
    await replay(proposalFiles(will.outputDir).transcript, report);
    Object.assign(report, { conclusion: 'cancelled', reason: 'The run was killed before it could finish.' });
  }
  await removeLocks(dir, will.outputDir);
  if (unsettled) {
    if (workspace?.ready) await collectWork(run, workspace).catch(note);
    await save();
    await rm(join(dir, UNCOLLECTED), { force: true });
  }
  if (workspace) await deliverWork(run, workspace).catch((error: unknown) => (note(error), save()));
  await rm(join(dir, WILL));
  return report.headCommit ? will.outputDir : undefined;
}

function endingOf({ conclusion, reason }: Report): Ending {
  return { conclusion: conclusion === 'skipped' ? 'no-changes' : conclusion, reason: reason ?? undefined };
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

/** The report on disk is from the last time that a sandbox opened. The transcript knows what was said and spent since. */
async function replay(transcript: string, report: Report): Promise<void> {
  const tally = tallyInto(report);
  const { spend, sandbox } = report;
  if (sandbox) sandbox.denials = [];
  if (spend)
    Object.assign(spend, {
      turns: 0,
      inputTokens: 0,
      outputTokens: 0,
      cacheReadTokens: 0,
      cacheWriteTokens: 0,
      costUsd: 0,
    });
  let first: number | undefined;
  try {
    for await (const line of createInterface({ input: createReadStream(transcript) })) {
      const event = JSON.parse(line) as RunEvent & { at: string };
      first ??= Date.parse(event.at);
      report.seconds = Math.max(0, (Date.parse(event.at) - first) / 1000) || 0;
      tally(event);
      if (event.type !== 'reply' || !spend) continue;
      spend.turns++;
      for (const key of ['inputTokens', 'outputTokens', 'cacheReadTokens', 'cacheWriteTokens'] as const)
        spend[key] += event.usage[key];
      spend.costUsd = event.costUsd === null || spend.costUsd === null ? null : spend.costUsd + event.costUsd;
    }
  } catch {
    // The kill may have cut the last line short.
  }
}
