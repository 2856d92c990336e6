import { type Host, ownFiles } from '../../core/host.ts';
import { createMasker } from '../../core/secrets.ts';
import { secretsOf } from '../../core/settings/environment.ts';
import type { Forge } from '../../forge/forge.ts';
import { forgeConnection } from '../../forge/github/addresses.ts';
import type { RepositoryRef, Tokens } from '../../forge/github/app.ts';
import { createForge } from '../../forge/github/forge.ts';
import type { Caller } from '../../intake/event-job.ts';
import type { WorkContext } from '../context.ts';
import { settingsUnder } from '../operator-limits.ts';
import { unlessAborted } from '../timing.ts';
import type { MirrorHandle } from './mirrors.ts';

/** One job's access to one repository. After `openRepository`, the caller must call `mirror.release()`. */
export interface RepositoryAccess extends Pick<Caller, 'openRepository'> {
  readonly forge: Forge;
  readonly host: Host;
  readonly tokens: Tokens;
  readonly mirror: MirrorHandle;
}

/** Once `revoked` has aborted there is no token to be had, so the job can write nothing more to the forge. */
export function accessTo(
  source: RepositoryRef,
  context: WorkContext,
  signal: AbortSignal,
  revoked = signal,
): RepositoryAccess {
  const { env, operator, credentials, mirrors, dataDir } = context;
  const masker = createMasker(secretsOf(settingsUnder(operator), env));
  const tokens = credentials.tokensFor(source);
  const token = async (): Promise<string> => {
    revoked.throwIfAborted();
    return unlessAborted(tokens.get(), revoked);
  };
  const forge = createForge({ ...forgeConnection(env), repository: source.repository, token, masker, signal: revoked });
  const mirror = mirrors.acquire(source);
  const openRepository = async () => ({ repository: await mirror.open(forge.remote, signal) });
  // A name can pass to another repository, and an id cannot.
  const repositoryId = `${new URL(forge.url).origin} ${source.id ?? source.repository}`;
  const cache = { defaultDir: dataDir.cache, repositoryId };
  const host = { env, masker, signal, emit() {}, files: ownFiles(context.cwd), scratchRoot: dataDir.scratch, cache };
  return { forge, host, openRepository, tokens, mirror };
}

/** Whoever asked in one repository may have no rights in a later one of the same name. */
export async function isSameRepository({ id }: RepositoryRef, forge: Forge): Promise<boolean> {
  return id === undefined || (await forge.info())?.id === id;
}
