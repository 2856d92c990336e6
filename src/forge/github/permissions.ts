import { sameName } from '../events.ts';
import type { Client } from './client.ts';
import { statusOf } from './errors.ts';

/** GitHub folds `maintain` into `write`; Gitea adds `owner`. */
const WRITING = ['admin', 'maintain', 'write', 'owner'];

/** `author_association` hides private members, so it is never used. */
export async function hasWriteAccess(client: Client, username: string): Promise<boolean> {
  const { octokit, owner, repo, kind } = client;
  try {
    const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username });
    return WRITING.includes(data.permission);
  } catch (error) {
    if (statusOf(error) === 404) return false;
    const writes =
      statusOf(error) === 403 && kind === 'gitea'
        ? await amongAssignees(client, username).catch(() => undefined)
        : undefined;
    if (writes === undefined) throw error;
    return writes;
  }
}

export async function assignable({ octokit, owner, repo }: Client): Promise<string[]> {
  const people = await octokit.paginate(octokit.rest.issues.listAssignees, { owner, repo, per_page: 100 });
  return people.map(({ login }) => login);
}

/**
 * Gitea tells permissions only to an administrator, but tells everybody who can be assigned. In a person's repository
 * those are the writers. In an organisation's they include teams that only read, so there a yes proves nothing.
 */
async function amongAssignees(client: Client, username: string): Promise<boolean | undefined> {
  const { octokit, owner, repo } = client;
  if (!(await assignable(client)).some((login) => sameName(login, username))) return false;
  // 405 is Gitea's "not owned by an organization".
  const status = await octokit.rest.repos.listTeams({ owner, repo }).then(() => 200, statusOf);
  return status === 405 ? true : undefined;
}
