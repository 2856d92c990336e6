import { createScrubber } from '../../core/secrets.ts';
import { secretsOf } from '../../core/settings/environment.ts';
import { createForge, forgeAddresses } from '../../github/forge.ts';
import type { EventHandling } from '../../pipeline/handle-event.ts';
import { settingsUnder } from '../ceilings.ts';
import type { WorkContext } from '../context.ts';
import type { Tokens } from '../forge/credentials.ts';
import type { Source } from '../job.ts';
import type { Loan } from './mirrors.ts';

/** One job's way into one repository. The caller ends the loan. */
export interface Access {
  readonly handling: Pick<EventHandling, 'forge' | 'openRepository' | 'env' | 'scrubber' | 'signal'>;
  readonly tokens: Tokens;
  readonly mirror: Loan;
}

/** Once `revoked` has aborted there is no token to be had, so the job can write nothing more to the forge. */
export function accessTo(source: Source, context: WorkContext, signal: AbortSignal, revoked = signal): Access {
  const { env, operator, credentials, mirrors } = context;
  const scrubber = createScrubber(secretsOf(settingsUnder(operator), env));
  const tokens = credentials.tokensFor(source);
  const token = async (): Promise<string> => {
    revoked.throwIfAborted();
    return tokens.get();
  };
  const forge = createForge({
    ...forgeAddresses(env),
    repository: source.repository,
    token,
    scrubber,
    signal: revoked,
  });
  const mirror = mirrors.borrow(source);
  const openRepository = async () => ({ repository: await mirror.open(forge.remote, signal) });
  return { handling: { forge, openRepository, env, scrubber, signal }, tokens, mirror };
}
