import { rm } from 'node:fs/promises';
import { failed, skipped } from '../core/outcome.ts';
import { createMasker } from '../core/secrets.ts';
import { type Environment, secretsOf } from '../core/settings/environment.ts';
import { whySkip } from './gate.ts';
import { handOverFolder, readConfig, readInputs } from './inputs.ts';
import { readJob } from './job.ts';
import { createLog } from './log.ts';
import { showOutcome } from './results.ts';
import { newScratchPath } from './scratch.ts';
import { trustedFiles } from './trusted-files.ts';

export async function mainStep(env: Environment): Promise<void> {
  const masker = createMasker(secretsOf({}, env));
  const log = createLog(masker);
  const trustedCopy = newScratchPath(env);
  let outputDir = handOverFolder(env);
  try {
    const withInputs = await readJob(env, readInputs(env));
    const files = trustedFiles(withInputs, trustedCopy);
    // Even a refusal is written to `output-dir`, so that folder is checked first.
    await files.refuseLinks({ outputDir }).catch((error: unknown) => {
      outputDir = undefined;
      throw error;
    });
    const config = await readConfig(env, files);
    const job = { ...withInputs, given: { ...config?.settings, ...withInputs.given } };
    for (const secret of new Set(secretsOf(job.given, env))) log.mask(secret);
    for (const warning of config?.warnings ?? []) log.warning(warning);
    const reason = await whySkip(job, log);
    if (reason !== undefined) return showOutcome(skipped(reason), log, env);
    await files.refuseLinks(job.given);
    const { runJob } = await import('./run-job.ts');
    await runJob(job, files, masker, log);
  } catch (error) {
    const outcome = failed(error);
    if (outputDir === undefined) return showOutcome(outcome, log, env);
    const { saveEarlyOutcome } = await import('../intake/early-outcome.ts');
    showOutcome(await saveEarlyOutcome(outcome, outputDir, masker).catch(() => outcome), log, env);
  } finally {
    await rm(trustedCopy, { recursive: true, force: true });
  }
}
