import { mkdir, rm, rmdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { saveState } from '@actions/core';
import { messageOf, VibeError } from '../core/errors.ts';
import type { Outcome } from '../core/outcome.ts';
import type { SecretMasker } from '../core/secrets.ts';
import { resolveSettings } from '../core/settings/layers.ts';
import type { Forge } from '../forge/github/client.ts';
import { CANCELLED } from '../intake/early-outcome.ts';
import { type EventHandling, handleEvent } from '../intake/handle-event.ts';
import { renderEnding } from '../report/ending.ts';
import { createBareRepository } from '../workspace/repository.ts';
import { watchForCancellation } from './cancellation.ts';
import { ownCheckout } from './checkout.ts';
import { forgeOf } from './forge.ts';
import { type Job, workspaceOf } from './job.ts';
import { saveFallbackComment } from './fallback-comment.ts';
import type { Log } from './log.ts';
import { logProgress } from './progress.ts';
import { showOutcome } from './results.ts';
import { newScratchPath, scratchParts } from './scratch.ts';
import type { HostFiles } from '../core/host-files.ts';

/** Handles an event that may be ours, and shows how it ended. */
export async function runJob(job: Job, files: HostFiles, masker: SecretMasker, log: Log): Promise<void> {
  const { env, given, event } = job;
  const { mode, outputDir, triggerPhrase } = resolveSettings(given);
  if (mode === 'publish' && outputDir === undefined) {
    throw new VibeError(
      'settings',
      'mode is publish, but output-dir is not set. Name the folder that holds the Proposal.',
    );
  }
  const forge = forgeOf(job, masker);
  const { signal, overdue } = watchForCancellation();
  const scratch = newScratchPath(env);
  await mkdir(scratch, { recursive: true, mode: 0o700 });
  saveState('scratch', scratch);
  const runUrl = runUrlOf(job, forge);
  const handling: EventHandling = {
    event,
    forge,
    mode,
    env,
    masker,
    signal,
    runUrl,
    files,
    emit: logProgress(log),
    outputDir: outputDir === undefined ? `${scratch}-proposal` : resolve(workspaceOf(env), outputDir),
    scratchRoot: scratchParts(scratch).runs,
    catchUp: true,
    rerun: Number(env.GITHUB_RUN_ATTEMPT) > 1 ? 'failed' : undefined,
    settingsFor: (config) => resolveSettings(config?.settings ?? {}, given),
    async openRepository() {
      const checkout = await ownCheckout(env);
      if (checkout) return { repository: checkout };
      return { repository: await createBareRepository(scratchParts(scratch).repository, env), shallow: true };
    },
    onFallbackComment(fallbackComment) {
      try {
        saveFallbackComment(scratch, fallbackComment);
      } catch (error) {
        log.warning(`The post step will not be able to mend the progress comment: ${messageOf(error)}`);
      }
    },
  };

  const finished = await Promise.race([handleEvent(handling), overdue.then(() => undefined)]);
  const outcome: Outcome = finished ?? { ...CANCELLED, outputDir: handling.outputDir };
  const maskSecretsAndPatterns = (text: string): string => masker.maskSecretsAndPatterns(text);
  showOutcome(outcome, log, env, renderEnding(outcome, { triggerPhrase, wholeReport: true, maskSecretsAndPatterns }));
  // What is still under way is for the post step to clear.
  if (!finished) process.exit();
  await tidy(scratch);
}

/** The folder stays while it holds anything that the post step has to see to. */
async function tidy(scratch: string): Promise<void> {
  const { runs, repository } = scratchParts(scratch);
  try {
    await mkdir(runs, { recursive: true });
    await rmdir(runs);
    await rm(repository, { recursive: true, force: true });
    await rmdir(scratch);
  } catch {}
}

function runUrlOf({ env }: Job, { serverUrl, owner, repo }: Forge): string | undefined {
  // Gitea's pages go by a run's number.
  const id = env.GITEA_ACTIONS ? env.GITHUB_RUN_NUMBER : env.GITHUB_RUN_ID;
  return id ? `${serverUrl}/${owner}/${repo}/actions/runs/${encodeURIComponent(id)}` : undefined;
}
