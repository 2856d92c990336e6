import type { SecretMasker } from '../../core/secrets.ts';
import type { Environment } from '../../core/settings/environment.ts';
import type { Settings } from '../../core/settings/schema.ts';
import { isOnServer, parseOrigin } from '../../forge/origin.ts';
import { createForge, type Forge, forgeAddresses, isGitea } from '../../forge/github/client.ts';
import { explaining, PERMISSIONS } from '../../forge/github/errors.ts';
import { sameName } from '../../forge/events.ts';
import type { Repository } from '../../workspace/repository.ts';
import { type Examine, type Finding, ok, problem, warning } from './finding.ts';

const PULL_SETTING = '"Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General';
const CI_STARTS =
  "A branch pushed with an App's or a person's token starts your CI at once, with its secrets, on the agent's code. With the job's own token it waits for approval.";

interface Subject {
  readonly repository?: Repository;
  readonly settings: Settings;
  readonly env: Environment;
  readonly masker: SecretMasker;
  readonly signal: AbortSignal;
}

/** The token and the repository's settings on the forge. It only reads. */
export async function examineForge(examine: Examine, subject: Subject): Promise<void> {
  let forge: Forge | undefined;
  await examine('Token', async () => {
    const found = await connect(subject);
    if ('level' in found) return found;
    const { octokit, owner, repo } = found;
    const { data } = await explaining(`read ${owner}/${repo}`, octokit.rest.repos.get({ owner, repo }));
    forge = found;
    if (data.archived) return problem(`${owner}/${repo} is archived, so nothing can be pushed. Unarchive it.`);
    // For an App's token the answer says nothing about what the token may do.
    const isApp = (await found.remote.token()).startsWith('ghs_');
    if (data.permissions?.push === false && !isApp)
      return problem(`It cannot push to ${owner}/${repo}. ${PERMISSIONS}.`);
    return [ok(`It reaches ${owner}/${repo}.`), warning(CI_STARTS)];
  });
  const reached = forge;
  if (!reached) return;
  await examine('Label', () => label(reached, subject.settings.label));
  if (isGitea(reached)) await examine('Permissions', () => permissionsOnGitea(reached));
  else await examine('Pull requests', () => pullSetting(reached));
}

/** The origin never chooses the server. It only has to agree with it, so that the token goes where it belongs. */
async function connect({ repository, settings, env, masker, signal }: Subject): Promise<Forge | Finding> {
  const token = settings.githubToken ?? env.GITHUB_TOKEN?.trim();
  if (!token)
    return warning(
      "None is set, so the repository's settings are not checked. Set GITHUB_TOKEN; a workflow brings its own.",
    );
  const addresses = forgeAddresses(env);
  const remote = await repository?.git.attempt(['config', '--local', '--get', 'remote.origin.url']);
  const origin = parseOrigin(remote?.stdout.toString() ?? '');
  const name = env.GITHUB_REPOSITORY || (origin && isOnServer(origin, addresses.serverUrl) && origin.repository);
  if (name) return createForge({ ...addresses, repository: name, token, masker, signal });
  return warning(
    `It is not checked, because there is no origin on ${addresses.serverUrl}. Set GITHUB_REPOSITORY, or GITHUB_SERVER_URL and GITHUB_API_URL.`,
  );
}

async function label({ octokit, owner, repo }: Forge, name: string): Promise<Finding> {
  const labels = await octokit
    .paginate(octokit.rest.issues.listLabelsForRepo, { owner, repo, per_page: 100 })
    .catch(() => undefined);
  if (!labels) return warning(`The labels could not be read. Check that ${name} is among them.`);
  if (labels.some((each) => sameName(each.name, name))) return ok(`${name} exists.`);
  return warning(`There is no label ${name}. Create it, to start runs from issues.`);
}

async function pullSetting({ octokit, owner, repo }: Forge): Promise<Finding> {
  const answer = await octokit.rest.actions
    .getGithubActionsDefaultWorkflowPermissionsRepository({ owner, repo })
    .catch(() => undefined);
  if (!answer) return warning(`Only an administrator's token can read this setting. On GitHub, check ${PULL_SETTING}.`);
  if (answer.data.can_approve_pull_request_reviews) return ok('Workflows may open them.');
  return problem(`A job's own token may not open them. Turn on ${PULL_SETTING}.`);
}

async function permissionsOnGitea({ octokit, owner, repo }: Forge): Promise<Finding> {
  const { data } = await explaining(`read ${owner}/${repo}`, octokit.rest.repos.get({ owner, repo }));
  if (data.permissions?.admin) return ok('The token can read who has write access.');
  return warning(
    "The token is no administrator's. If an organisation owns the repository, use one that is, or set allow-users.",
  );
}
