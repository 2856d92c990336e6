import { createMasker } from '../../core/secrets.ts';
import { secretsOf } from '../../core/settings/environment.ts';
import { createForge, forgeAddresses } from '../../forge/github/client.ts';
import type { EventHandling } from '../../intake/handle-event.ts';
import { settingsUnder } from '../operator-limits.ts';
import type { WorkContext } from '../context.ts';
import type { Tokens } from '../../forge/github/app.ts';
import type { Source } from '../job.ts';
import type { MirrorHandle } from './mirrors.ts';

/** One job's way into one repository. The caller ends the handle. */
export interface RepositoryAccess {
  readonly handling: Pick<EventHandling, 'forge' | 'openRepository' | 'env' | 'masker' | 'signal'>;
  readonly tokens: Tokens;
  readonly mirror: MirrorHandle;
}

/** Once `revoked` has aborted there is no token to be had, so the job can write nothing more to the forge. */
export function accessTo(
  source: Source,
  context: WorkContext,
  signal: AbortSignal,
  revoked = signal,
): RepositoryAccess {
  const { env, operator, credentials, mirrors } = context;
  const masker = createMasker(secretsOf(settingsUnder(operator), env));
  const tokens = credentials.tokensFor(source);
  const token = async (): Promise<string> => {
    revoked.throwIfAborted();
    return tokens.get();
  };
  const forge = createForge({
    ...forgeAddresses(env),
    repository: source.repository,
    token,
    masker,
    signal: revoked,
  });
  const mirror = mirrors.borrow(source);
  const openRepository = async () => ({ repository: await mirror.open(forge.remote, signal) });
  return { handling: { forge, openRepository, env, masker, signal }, tokens, mirror };
}
