import type { Scrubber } from '../core/secrets.ts';
import { createForge, type Forge, type ForgeOptions, forgeAddresses } from '../github/forge.ts';
import { type Job, required, tokenOf } from './job.ts';

export function forgeOf(job: Pick<Job, 'env' | 'given'>, scrubber: Scrubber, sleep?: ForgeOptions['sleep']): Forge {
  const repository = required(job.env, 'GITHUB_REPOSITORY');
  return createForge({ ...forgeAddresses(job.env), repository, token: tokenOf(job), scrubber, sleep });
}
