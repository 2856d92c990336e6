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

const UNKNOWN_SECRETS =
  "An earlier step's work is not saved here, because it cannot be searched for that step's secrets. Give this step the same api-key, github-token and setup-secrets.";

const fileIn = (scratch: string): string => join(scratch, 'secret-digests');
const digestOf = (secret: string, scratch: string): string =>
  createHash('sha256').update(scratch).update(secret).digest('hex');

/** Lets a later step tell whether it has all the secrets that this step's work has to be searched for. */
export async function noteSecrets({ env, given }: Job, scratch: string): Promise<void> {
  // The runner's own tokens may differ from step to step.
  const lasting = Object.fromEntries(Object.entries(env).filter(([name]) => !name.startsWith('ACTIONS_')));
  const digests = secretsOf(given, lasting).map((secret) => digestOf(secret, scratch));
  await writeFile(fileIn(scratch), digests.join('\n'), { mode: 0o600 });
}

export async function forgetSecrets(scratch: string): Promise<void> {
  await rm(fileIn(scratch), { force: true });
}

export async function recoverStep({ env, given }: Job, masker: SecretMasker, log: Log): Promise<Outcome> {
  const { recoverKilledRuns } = await import('../run/recovery.ts');
  // This step need not name the provider, whose keys are among the job's variables.
  const values = [...secretsOf(given, env), ...Object.values(env).flatMap((value) => value ?? [])];
  let count = 0;
  for (const scratch of await scratchFolders(env)) {
    const digests = await unlessMissing(readFile(fileIn(scratch), 'utf8'));
    if (digests === undefined) continue;
    const byDigest = new Map(values.map((value) => [digestOf(value, scratch), value]));
    const secrets = (digests.match(/\w+/g) ?? []).map((digest) => byDigest.get(digest));
    if (secrets.includes(undefined)) {
      log.warning(UNKNOWN_SECRETS);
      continue;
    }
    for (const secret of secrets) masker.add(secret);
    count += await recoverKilledRuns({ scratchRoot: scratchParts(scratch).runs, env, masker, emit: logProgress(log) });
  }
  return skipped(count > 0 ? 'The Proposal of the step that was killed is complete now.' : 'There is no work to save.');
}
