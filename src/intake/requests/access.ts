import { messageOf, VibeError } from '../../core/errors.ts';
import type { Settings } from '../../core/settings/schema.ts';
import { type Forge, isGitea, statusOf } from '../../forge/github/client.ts';
import { type Actor, sameName } from '../../forge/events.ts';

/** Who may do what, by the permission API. `author_association` hides private members, so it is never used. */
export interface AccessRules {
  /** Why this actor may not start a run. Throws where the forge would not say. */
  refusal(actor: Actor | undefined): Promise<string | undefined>;
  /** Whether the actor may start a run. In doubt, no. */
  mayAsk(actor: Actor | undefined): Promise<boolean>;
  /** Whether the actor is a person with write access. In doubt, no. */
  isWriter(actor: Actor | undefined): Promise<boolean>;
}

/** GitHub folds `maintain` into `write`; Gitea adds `owner`. */
const WRITING = ['admin', 'maintain', 'write', 'owner'];

export function createAccessRules(forge: Forge, allowed: Pick<Settings, 'allowUsers' | 'allowBots'>): AccessRules {
  const known = new Map<string, Promise<boolean>>();
  const writes = (login: string): Promise<boolean> => {
    const answer = known.get(login) ?? askForge(forge, login);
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

async function askForge(forge: Forge, username: string): Promise<boolean> {
  const { octokit, owner, repo } = forge;
  try {
    const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username });
    return WRITING.includes(data.permission);
  } catch (error) {
    if (statusOf(error) === 404) return false;
    if (statusOf(error) === 403 && isGitea(forge)) {
      const writes = await amongAssignees(forge, username).catch(() => undefined);
      if (writes !== undefined) return writes;
    }
    const cure = isGitea(forge)
      ? 'Use a valid github-token of an administrator of this repository, or name the people in allow-users.'
      : 'Check that github-token is valid for this repository, and try again.';
    throw new VibeError('forge', `The permission of ${username} could not be read (${messageOf(error)}). ${cure}`);
  }
}

/**
 * Gitea tells permissions only to an administrator, but tells everybody who can be assigned. In a person's repository
 * those are the writers. In an organisation's they include teams that only read, so there a yes proves nothing.
 */
async function amongAssignees({ octokit, owner, repo }: Forge, username: string): Promise<boolean | undefined> {
  const assignees = await octokit.paginate(octokit.rest.issues.listAssignees, { owner, repo });
  if (!assignees.some(({ login }) => sameName(login, username))) return false;
  // 405 is Gitea's "not owned by an organization".
  const status = await octokit.rest.repos.listTeams({ owner, repo }).then(() => 200, statusOf);
  return status === 405 ? true : undefined;
}
