import { ForgeError } from '../forge.ts';
import type { Pull } from '../pulls.ts';
import type { Client } from './client.ts';
import { isRateLimit, isUncertain, statusOf } from './errors.ts';
import { DRAFT_PREFIX } from './pulls.ts';

export async function setDescription({ octokit, owner, repo, retry }: Client, pull_number: number, body: string) {
  await retry(() => octokit.rest.pulls.update({ owner, repo, pull_number, body }));
}

export async function convertToDraft({ octokit, owner, repo, retry }: Client, pull: Pull): Promise<boolean> {
  const mutation = 'mutation($id: ID!) { convertPullRequestToDraft(input: {pullRequestId: $id}) { clientMutationId } }';
  const title = pull.title.startsWith(DRAFT_PREFIX) ? pull.title : DRAFT_PREFIX + pull.title;
  const convert = (): Promise<unknown> =>
    pull.nodeId
      ? octokit.graphql(mutation, { id: pull.nodeId })
      : octokit.rest.pulls.update({ owner, repo, pull_number: pull.number, title });
  return retry(() => convert().then(() => true)).catch(() => false);
}

export async function addLabels({ octokit, owner, repo, retry }: Client, number: number, labels: readonly string[]) {
  await retry(() => octokit.rest.issues.addLabels({ owner, repo, issue_number: number, labels: [...labels] }), isEarly);
}

export async function requestReviewers(client: Client, pull_number: number, wanted: readonly string[]): Promise<void> {
  const { octokit, owner, repo, retry } = client;
  const isTeam = (name: string): boolean => name.includes('/');
  const ask = (names: readonly string[]) => {
    const reviewers = names.filter((name) => !isTeam(name));
    const team_reviewers = names.filter(isTeam).map((name) => name.slice(name.indexOf('/') + 1));
    return octokit.rest.pulls.requestReviewers({ owner, repo, pull_number, reviewers, team_reviewers });
  };
  const names = wanted.map((name) => name.replace(/^@/, ''));
  const isRefused = (error: unknown): true => {
    if ([403, 404, 422].includes(statusOf(error) ?? 0) && !isRateLimit(error)) return true;
    throw error;
  };
  if (!(await retry(() => ask(names), isEarly).then(() => false, isRefused))) return;

  // One name that cannot be asked fails the whole request.
  const refused: string[] = [];
  for (const name of names) if (await retry(() => ask([name])).then(() => false, isRefused)) refused.push(name);
  if (refused.length === 0) return;
  const forTeams = refused.some(isTeam) ? " A team needs an App's or a person's token with `members: read`." : '';
  const cure = `A reviewer must have access to the repository, and cannot be the pull request's author.${forTeams}`;
  throw new ForgeError('refused', `Could not ask the reviewers ${refused.join(', ')}. ${cure}`);
}

/** For a moment after its creation, a pull request can be unknown to the rest of the API. */
function isEarly(error: unknown): boolean {
  return isUncertain(error) || statusOf(error) === 422 || statusOf(error) === 404;
}
