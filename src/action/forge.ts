import type { SecretMasker } from '../core/secrets.ts';
import type { Forge } from '../forge/forge.ts';
import { forgeConnection } from '../forge/github/addresses.ts';
import { createForge } from '../forge/github/forge.ts';
import { type Job, required, tokenOf } from './job.ts';

export function forgeOf(job: Pick<Job, 'env' | 'given'>, masker: SecretMasker): Forge {
  const repository = required(job.env, 'GITHUB_REPOSITORY');
  return createForge({ ...forgeConnection(job.env), repository, token: tokenOf(job), masker });
}
