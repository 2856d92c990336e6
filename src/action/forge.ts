import type { SecretMasker } from '../core/secrets.ts';
import { createForge, type Forge, type ForgeOptions, forgeAddresses } from '../forge/github/client.ts';
import { type Job, required, tokenOf } from './job.ts';

export function forgeOf(job: Pick<Job, 'env' | 'given'>, masker: SecretMasker, sleep?: ForgeOptions['sleep']): Forge {
  const repository = required(job.env, 'GITHUB_REPOSITORY');
  return createForge({ ...forgeAddresses(job.env), repository, token: tokenOf(job), masker, sleep });
}
