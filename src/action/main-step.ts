import { failed, skipped } from '../core/outcome.ts';
import { createScrubber } from '../core/secrets.ts';
import { type Environment, secretsOf } from '../core/settings/environment.ts';
import { whySkip } from './gate.ts';
import { handOverFolder, readInputs } from './inputs.ts';
import { readJob } from './job.ts';
import { createLog } from './log.ts';
import { showOutcome } from './results.ts';

export async function mainStep(env: Environment): Promise<void> {
  const scrubber = createScrubber(secretsOf({}, env));
  const log = createLog(scrubber);
  try {
    const inputs = await readInputs(env);
    for (const secret of new Set(secretsOf(inputs.given, env))) log.mask(secret);
    for (const warning of inputs.warnings) log.warning(warning);
    const job = await readJob(env, inputs.given);
    const reason = await whySkip(job, log);
    if (reason !== undefined) return showOutcome(skipped(reason), log, env);
    const { runJob } = await import('./run-job.ts');
    await runJob(job, scrubber, log);
  } catch (error) {
    const outcome = failed(error);
    const outputDir = handOverFolder(env);
    if (outputDir === undefined) return showOutcome(outcome, log, env);
    const { leaveEnding } = await import('../pipeline/events/ending.ts');
    showOutcome(await leaveEnding(outcome, { outputDir, scrubber }).catch(() => outcome), log, env);
  }
}
