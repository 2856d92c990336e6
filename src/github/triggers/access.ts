import { messageOf, VibeError } from '../../core/errors.ts';
import type { Settings } from '../../core/settings/schema.ts';
import { type Forge, statusOf } from '../forge.ts';
import { type Actor, sameName } from './request.ts';

/** Who may do what, by the permission API. `author_association` hides private members, so it is never used. */
export interface Access {
  /** Why this actor may not start a run. Throws where the forge would not say. */
  refusal(actor: Actor | undefined): Promise<string | undefined>;
  /** Whether the actor may start a run. In doubt, no. */
  mayAsk(actor: Actor | undefined): Promise<boolean>;
  /** Whether the actor is a person with write access. In doubt, no. */
  isWriter(actor: Actor | undefined): Promise<boolean>;
}

/** GitHub folds `maintain` into `write`; Gitea adds `owner`. */
const WRITING = ['admin', 'maintain', 'write', 'owner'];

export function createAccess(forge: Forge, allowed: Pick<Settings, 'allowUsers' | 'allowBots'>): Access {
  const known = new Map<string, Promise<boolean>>();
  const writes = (login: string): Promise<boolean> => {
    const answer = known.get(login) ?? askForge(forge, login);
    known.set(login, answer);
    return answer;
  };
  const refusal: Access['refusal'] = async (actor) => {
    if (!actor) return 'The account that asked no longer exists.';
    const { login, isBot } = actor;
    if (isBot) return isListed(allowed.allowBots, login) ? undefined : `${login} is a bot, and is not in allow-bots.`;
    if (allowed.allowUsers.some((name) => sameName(name.replace(/^@/, ''), login)) || (await writes(login)))
      return undefined;
    return `${login} has no write access, and is not in allow-users.`;
  };
  return {
    refusal,
    mayAsk: async (actor) => (await refusal(actor).catch(messageOf)) === undefined,
    isWriter: async (actor) => actor !== undefined && !actor.isBot && (await writes(actor.login).catch(() => false)),
  };
}

function isListed(bots: readonly string[], login: string): boolean {
  const bare = (name: string): string => name.replace(/^@|\[bot\]$/gi, '');
  return bots.some((name) => sameName(bare(name), bare(login)));
}

async function askForge({ octokit, owner, repo }: Forge, username: string): Promise<boolean> {
  try {
    const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username });
    return WRITING.includes(data.permission);
  } catch (error) {
    if (statusOf(error) === 404) return false;
    const cure =
      'Check that github-token is valid for this repository (on Gitea, that it administers it), and try again.';
    throw new VibeError('forge', `The permission of ${username} could not be read (${messageOf(error)}). ${cure}`);
  }
}
