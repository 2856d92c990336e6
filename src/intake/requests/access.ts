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
  /** The same for the authors of a whole thread, at a bounded cost. */
  whoMayAsk(actors: readonly (Actor | undefined)[]): Promise<(actor: Actor | undefined) => boolean>;
  /** Whether the actor is a person with write access. In doubt, no. */
  isWriter(actor: Actor | undefined): Promise<boolean>;
}

/** Each person costs a call to the permission API. Among more than a few, those who can be assigned are picked out first. */
const FEW_PEOPLE = 20;
const MOST_PEOPLE = 300;

export function createAccessRules(forge: Forge, allowed: Pick<Settings, 'allowUsers' | 'allowBots'>): AccessRules {
  const known = new Map<string, Promise<boolean>>();
  const writes = (login: string): Promise<boolean> => {
    const answer = known.get(login) ?? forge.hasWriteAccess(login);
    known.set(login, answer);
    return answer;
  };
  const isAllowedUser = (login: string): boolean =>
    allowed.allowUsers.some((name) => sameName(name.replace(/^@/, ''), login));
  let assignable: Promise<string[]> | undefined;
  const worthAsking = async (people: readonly Actor[]): Promise<readonly Actor[]> => {
    if (people.length <= FEW_PEOPLE) return people;
    const names = new Set(
      (await (assignable ??= forge.assignable().catch(() => []))).map((name) => name.toLowerCase()),
    );
    if (names.size > 0) return people.filter(({ login }) => names.has(login.toLowerCase()));
    return people.filter((_, index) => index < MOST_PEOPLE / 2 || index >= people.length - MOST_PEOPLE / 2);
  };
  const refusal: AccessRules['refusal'] = async (actor) => {
    if (!actor) return 'The account that asked no longer exists.';
    const { login, isBot } = actor;
    if (isBot) return isListed(allowed.allowBots, login) ? undefined : `${login} is a bot, and is not in allow-bots.`;
    if (isAllowedUser(login) || (await writes(login))) return undefined;
    return `${login} has no write access, and is not in allow-users.`;
  };
  const mayAsk: AccessRules['mayAsk'] = async (actor) => (await refusal(actor).catch(messageOf)) === undefined;
  return {
    refusal,
    mayAsk,
    async whoMayAsk(actors) {
      const distinct = [
        ...new Map(actors.filter((actor) => actor !== undefined).map((actor) => [actor.login, actor])).values(),
      ];
      const isFree = ({ login, isBot }: Actor): boolean => isBot || isAllowedUser(login) || known.has(login);
      const trusted = new Set<string | undefined>();
      for (const actor of [
        ...distinct.filter(isFree),
        ...(await worthAsking(distinct.filter((each) => !isFree(each)))),
      ])
        if (await mayAsk(actor)) trusted.add(actor.login);
      return (actor) => trusted.has(actor?.login);
    },
    isWriter: async (actor) => actor !== undefined && !actor.isBot && (await writes(actor.login).catch(() => false)),
  };
}

function isListed(bots: readonly string[], login: string): boolean {
  const bare = (name: string): string => name.replace(/^@|\[bot\]$/gi, '');
  return bots.some((name) => sameName(bare(name), bare(login)));
}
