import { createReadStream } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { messageOf, unlessMissing } from '../core/errors.ts';
import type { Emit, RunEvent } from '../core/events.ts';
import { proposalFiles, readReport } from '../core/proposal.ts';
import type { Report } from '../core/report.ts';
import type { Scrubber } from '../core/secrets.ts';
import type { Environment } from '../core/settings/environment.ts';
import { removeContainersOf } from '../sandbox/container/removal.ts';
import { reopenWorkspace } from '../workspace/provider.ts';
import type { GitWorkspace } from '../workspace/workspace.ts';
import { type Ending, endingFor } from './steps/ending.ts';
import { removeScratch, saveWork, worse } from './steps/finish.ts';
import { saveReport, WILL, type Will } from './steps/proposal-folder.ts';
import { claimAbandoned } from './steps/scratch.ts';
import { BALLAST } from './steps/site.ts';
import { tallyInto } from './steps/tally.ts';

export interface LeftoverOptions {
  readonly scratchRoot: string;
  readonly env: Environment;
  readonly scrubber: Scrubber;
  readonly emit?: Emit;
}

/**
 * Finishes the runs under `scratchRoot` whose process died: removes their containers, saves their work into their
 * Proposals, and removes their worktrees. Living runs are not touched. Resolves to how many there were.
 */
export async function removeLeftovers({ scratchRoot, env, scrubber, emit }: LeftoverOptions): Promise<number> {
  const tell = (level: 'info' | 'warning', text: string): void =>
    emit?.({ type: 'notice', level, text: scrubber.scrub(text) });
  let count = 0;
  for await (const scratch of claimAbandoned(scratchRoot)) {
    try {
      await removeContainersOf(scratch.dir, env);
      await rm(join(scratch.dir, BALLAST), { force: true });
      const workspace = await reopenWorkspace(scratch.dir, env);
      const saved = await salvage(scratch.dir, workspace, scrubber);
      if (saved) tell('info', `The work of a run that was killed is saved in ${saved}`);
      await workspace?.close();
      await removeScratch(scratch.dir);
      count++;
    } catch (error) {
      tell('warning', `What a killed run left in ${scratch.dir} could not be removed yet: ${messageOf(error)}`);
      await scratch.release();
    }
  }
  return count;
}

/** Resolves to the Proposal's folder, if there was work to put there. */
async function salvage(
  dir: string,
  workspace: GitWorkspace | undefined,
  scrubber: Scrubber,
): Promise<string | undefined> {
  const text = await unlessMissing(readFile(join(dir, WILL), 'utf8'));
  const will = text ? (JSON.parse(text) as Will) : undefined;
  const report = will && (await readReport(will.outputDir).catch(() => undefined));
  // The folder may hold a later run's Proposal by now.
  if (!will || !report || report.id !== will.id) return undefined;

  let ending: Ending = { conclusion: 'cancelled', reason: 'The run was killed before it could finish.' };
  await replay(proposalFiles(will.outputDir).transcript, report);
  if (workspace?.ready) {
    const run = { report, scrubber, settings: will, proposalDir: will.outputDir, unsettled: true, emit: () => {} };
    await saveWork(run, workspace).catch((error: unknown) => (ending = worse(ending, endingFor(error))));
  }
  await saveReport(
    will.outputDir,
    { ...report, conclusion: ending.conclusion, reason: ending.reason ?? null },
    scrubber,
    will,
  );
  await rm(join(dir, WILL));
  return report.headCommit ? will.outputDir : undefined;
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
  try {
    for await (const line of createInterface({ input: createReadStream(transcript) })) {
      const event = JSON.parse(line) as RunEvent;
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
