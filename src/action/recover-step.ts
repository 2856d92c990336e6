// `mode: recover`. A post step runs after the step that uploads the Proposal, so a killed step's work is saved here first.
import { createHash } from 'node:crypto';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing } from '../core/errors.ts';
import { type Outcome, skipped } from '../core/outcome.ts';
import type { SecretMasker } from '../core/secrets.ts';
import { secretsOf } from '../core/settings/environment.ts';
import type { Job } from './job.ts';
import type { Log } from './log.ts';
import { logProgress } from './progress.ts';
import { scratchFolders, scratchParts } from './scratch.ts';

const fileIn = (scratch: string): string => join(scratch, 'secret-digests');

/** The runner's own tokens differ from step to step. */
function digestsOf({ env, given }: Job, scratch: string): string[] {
  const lasting = Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('ACTIONS_')));
  return secretsOf(given, lasting).map((secret) => createHash('sha256').update(scratch).update(secret).digest('hex'));
}

/** Lets a later step tell whether it knows all the secrets that this step's work has to be searched for. */
export async function noteSecrets(job: Job, scratch: string): Promise<void> {
  await writeFile(fileIn(scratch), digestsOf(job, scratch).join('\n'), { mode: 0o600 });
}

export async function forgetSecrets(scratch: string): Promise<void> {
  await rm(fileIn(scratch), { force: true });
}

export async function recoverStep(job: Job, masker: SecretMasker, log: Log): Promise<Outcome> {
  const { recoverKilledRuns } = await import('../run/recovery.ts');
  let count = 0;
  for (const scratch of await scratchFolders(job.env)) {
    const needed = await unlessMissing(readFile(fileIn(scratch), 'utf8'));
    if (needed === undefined) continue;
    const known = digestsOf(job, scratch);
    if (needed.split('\n').some((digest) => digest !== '' && !known.includes(digest))) {
      log.warning(
        "An earlier step's work is not saved here, because it cannot be searched for that step's secrets. Give this step the same api-key, github-token and setup-secrets.",
      );
      continue;
    }
    const scratchRoot = scratchParts(scratch).runs;
    count += await recoverKilledRuns({ scratchRoot, env: job.env, masker, emit: logProgress(log) });
  }
  return skipped(count > 0 ? 'The Proposal of the step that was killed is complete now.' : 'There is no work to save.');
}
