import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../core/errors.ts';
import type { Emit } from '../core/events.ts';
import { createMasker } from '../core/secrets.ts';
import { type Environment, secretsOf } from '../core/settings/environment.ts';
import type { Layer } from '../core/settings/layers.ts';
import { readFallbackComment } from './fallback-comment.ts';
import { readConfig, readInputs } from './inputs.ts';
import { readJob } from './job.ts';
import { createLog } from './log.ts';
import { scratchParts } from './scratch.ts';
import { trustedFiles } from './trusted-files.ts';

/** Finishes what a main step that was killed could not. It never fails the job. */
export async function postStep(env: Environment, scratch: string): Promise<void> {
  if (scratch === '' || !existsSync(scratch)) return;
  const given = await readSettings(env, scratch).catch((): Layer => ({}));
  const masker = createMasker(secretsOf(given, env));
  const log = createLog(masker);

  const mendComment = async (): Promise<void> => {
    const fallbackComment = await readFallbackComment(scratch);
    if (!fallbackComment) return;
    const forge = (await import('./forge.ts')).forgeOf({ env, given }, masker);
    await forge.editComment(fallbackComment, fallbackComment.body);
  };
  const clearRuns = async (): Promise<void> => {
    const { recoverKilledRuns } = await import('../run/recovery.ts');
    const problems: string[] = [];
    const emit: Emit = (event) => {
      if (event.type === 'notice' && event.level === 'warning') problems.push(event.text);
    };
    const removed = await recoverKilledRuns({ scratchRoot: scratchParts(scratch).runs, env, masker, emit });
    // The folder then still holds the work and the record of a container, so it has to stay.
    if (problems.length > 0) throw new Error(problems.join(' '));
    if (removed > 0) log.print('Removed what the run had left. Its work so far is in the Proposal.');
  };

  const results = await Promise.allSettled([mendComment(), clearRuns()]);
  const failures = results.filter((result) => result.status === 'rejected').map(({ reason }) => messageOf(reason));
  if (failures.length === 0)
    await rm(scratch, { recursive: true, force: true }).catch((error: unknown) => failures.push(messageOf(error)));
  for (const failure of failures) log.warning(`Cleaning up failed: ${failure}`);
  log.resume();
}

/** The inputs alone may hold the token, so an operator's file that cannot be read does not stop the cleanup. */
async function readSettings(env: Environment, scratch: string): Promise<Layer> {
  const job = await readJob(env, readInputs(env));
  const config = await readConfig(env, trustedFiles(job, join(scratch, 'trusted'))).catch(() => undefined);
  return { ...config?.settings, ...job.given };
}
