// The forge of a command that a person starts: its token and its addresses come from the environment.
import { VibeError } from '../../core/errors.ts';
import type { SecretMasker } from '../../core/secrets.ts';
import type { Environment } from '../../core/settings/environment.ts';
import type { Settings } from '../../core/settings/schema.ts';
import type { Forge } from '../forge.ts';
import { repositoryOfRemote } from '../origin.ts';
import { forgeAddresses, forgeConnection } from './addresses.ts';
import { createForge } from './forge.ts';

export function connect(repository: string, settings: Settings, masker: SecretMasker, env: Environment): Forge {
  const token = settings.githubToken ?? env.GITHUB_TOKEN?.trim();
  if (!token) throw new VibeError('settings', 'Publishing needs a token. Set GITHUB_TOKEN to one that may push.');
  return createForge({ ...forgeConnection(env), repository, token, masker });
}

/** The origin never chooses the server. It only has to agree with it, so that the token goes where it belongs. */
export function repositoryOf(originUrl: string, env: Environment): string {
  const { serverUrl } = forgeAddresses(env);
  const name = env.GITHUB_REPOSITORY || repositoryOfRemote(originUrl, serverUrl);
  if (name) return name;
  const cure = 'Set GITHUB_REPOSITORY to OWNER/NAME, and for another server also GITHUB_SERVER_URL and GITHUB_API_URL.';
  throw new VibeError('settings', `The checkout has no origin on ${new URL(serverUrl).hostname}. ${cure}`);
}
