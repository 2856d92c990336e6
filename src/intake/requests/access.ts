import { messageOf } from '../../core/errors.ts';
import type { Settings } from '../../core/settings/schema.ts';
import { type Actor, sameName } from '../../forge/events.ts';
import type { Forge } from '../../forge/forge.ts';

/** Who may do what, by what the forge says of their permissions. */
export interface AccessRules {
  /** Why this actor may not start a run. Throws where the forge would not say. */
  refusal(actor: Actor | undefined): Promise<string | undefined>;
  /** Whether the actor may start a run. In doubt, no. */
  mayAsk(actor: Actor | undefined): Promise<boolean>;
  /** Whether the actor is a person with write access. In doubt, no. */
  isWriter(actor: Actor | undefined): Promise<boolean>;
}

export function createAccessRules(forge: Forge, allowed: Pick<Settings, 'allowUsers' | 'allowBots'>): AccessRules {
  const known = new Map<string, Promise<boolean>>();
  const writes = (login: string): Promise<boolean> => {
    const answer = known.get(login) ?? forge.hasWriteAccess(login);
    known.set(login, answer);
    return answer;
  };
  const refusal: AccessRules['refusal'] = async (actor) => {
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
