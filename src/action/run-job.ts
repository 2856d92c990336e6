import { mkdir, rm, rmdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { saveState } from '@actions/core';
import { messageOf, VibeError } from '../core/errors.ts';
import type { HostFiles } from '../core/host.ts';
import type { Outcome } from '../core/outcome.ts';
import type { SecretMasker } from '../core/secrets.ts';
import { resolveSettings } from '../core/settings/layers.ts';
import type { Forge } from '../forge/forge.ts';
import { CANCELLED } from '../intake/early-outcome.ts';
import type { Caller, EventJob } from '../intake/event-job.ts';
import { handleEvent } from '../intake/handle-event.ts';
import { renderEnding } from '../report/ending.ts';
import { createBareRepository } from '../workspace/repository.ts';
import { watchForCancellation } from './cancellation.ts';
import { ownCheckout } from './checkout.ts';
import { saveFallbackComment } from './fallback-comment.ts';
import { forgeOf } from './forge.ts';
import { type Job, workspaceOf } from './job.ts';
import type { Log } from './log.ts';
import { logProgress } from './progress.ts';
import { forgetSecrets, noteSecrets, recoverStep } from './recover-step.ts';
import { showOutcome } from './results.ts';
import { newScratchPath, scratchParts } from './scratch.ts';

/** Handles an event that may be ours, and shows how it ended. */
export async function runJob(job: Job, files: HostFiles, masker: SecretMasker, log: Log): Promise<void> {
  const { env, given, trigger } = job;
  const { mode, outputDir, triggerPhrase } = resolveSettings(given);
  if (mode === 'recover')
    return showOutcome(await recoverStep(job, masker, log), log, { ...env, GITHUB_STEP_SUMMARY: '' });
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
  await noteSecrets(job, scratch);
  const caller: Caller = {
    settingsFor: (config) => resolveSettings(config?.settings ?? {}, given),
    tokenReadsSubmodules: true,
    async openRepository() {
      const checkout = await ownCheckout(env);
      log.print(
        checkout
          ? `Using the checkout in ${checkout.workTree}.`
          : 'The workspace holds no checkout of this repository, so its commits are fetched.',
      );
      if (checkout) return { repository: checkout };
      return { repository: await createBareRepository(scratchParts(scratch).repository, env), shallow: true };
    },
    onFallbackComment(fallbackComment) {
      try {
        saveFallbackComment(scratch, fallbackComment);
      } catch (error) {
        log.warning(`The post step will not be able to update the progress comment: ${messageOf(error)}`);
      }
    },
  };

  const cache = { repositoryId: forge.url, shared: true };
  const event: EventJob = {
    trigger,
    forge,
    caller,
    host: { env, masker, signal, files, cache, emit: logProgress(log), scratchRoot: scratchParts(scratch).runs },
    outputDir: outputDir === undefined ? `${scratch}-proposal` : resolve(workspaceOf(env), outputDir),
    runUrl: runUrlOf(job, forge),
    proposalPlace: {
      repository: forge.repository,
      host: forge.url.startsWith('https://github.com/') ? undefined : new URL(forge.url).host,
      runId: outputDir === undefined ? undefined : env.GITHUB_RUN_ID || 'RUN',
    },
    catchUp: true,
    rerun: Number(env.GITHUB_RUN_ATTEMPT) > 1 ? 'failed' : undefined,
  };

  const finished = await Promise.race([handleEvent(mode, event), overdue.then(() => undefined)]);
  const outcome: Outcome = finished ?? { ...CANCELLED, outputDir: event.outputDir };
  const { maskSecretsAndPatterns } = masker;
  const { proposalPlace } = event;
  const summary = renderEnding(outcome, { triggerPhrase, wholeReport: true, proposalPlace, maskSecretsAndPatterns });
  showOutcome(outcome, log, env, summary);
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
    await forgetSecrets(scratch);
    await rm(repository, { recursive: true, force: true });
    await rmdir(scratch);
  } catch {}
}

function runUrlOf({ env }: Job, { url }: Forge): string | undefined {
  // Gitea's pages go by a run's number.
  const id = env.GITEA_ACTIONS ? env.GITHUB_RUN_NUMBER : env.GITHUB_RUN_ID;
  return id ? `${url}/actions/runs/${encodeURIComponent(id)}` : undefined;
}
