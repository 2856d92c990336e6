import type { SecretMasker } from '../../core/secrets.ts';
import type { Environment } from '../../core/settings/environment.ts';
import type { Settings } from '../../core/settings/schema.ts';
import { sameName } from '../../forge/events.ts';
import { type Forge, PULL_SETTING } from '../../forge/forge.ts';
import { forgeConnection } from '../../forge/github/addresses.ts';
import { createForge } from '../../forge/github/forge.ts';
import { repositoryOfRemote } from '../../forge/origin.ts';
import { originUrl } from '../../workspace/remote.ts';
import type { Repository } from '../../workspace/repository.ts';
import { type Examine, type Finding, ok, problem, warning } from './finding.ts';
import { lookAtRules } from './rules.ts';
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
    const { repository: name, permissionAdvice } = found;
    const info = await found.info();
    if (!info) return problem(`It cannot see ${name}. ${permissionAdvice}.`);
    forge = found;
    if (info.archived) return problem(`${name} is archived, so nothing can be pushed. Unarchive it.`);
    if (info.readOnly || (await found.mayPush()) === false)
      return problem(`It cannot push to ${name}. ${permissionAdvice}.`);
    return [ok(`It reaches ${name}.`), warning(CI_STARTS)];
  });
  const reached = forge;
  if (!reached) return;
  await examine('Label', () => label(reached, subject.settings.label));
  await examine('Branches', () => lookAtRules(reached, subject));
  if (reached.kind === 'gitea') await examine('Permissions', () => permissionsOnGitea(reached));
  else await examine('Pull requests', () => pullSetting(reached));
}

/** The origin never chooses the server. It only has to agree with it, so that the token goes where it belongs. */
async function connect({ repository, settings, env, masker, signal }: Subject): Promise<Forge | Finding> {
  const token = settings.githubToken ?? env.GITHUB_TOKEN?.trim();
  if (!token)
    return warning(
      "GITHUB_TOKEN is not set, so the repository's settings are not checked. Set it to check them. A workflow has its own token.",
    );
  const addresses = forgeConnection(env);
  const name =
    env.GITHUB_REPOSITORY || (repository && repositoryOfRemote(await originUrl(repository), addresses.serverUrl));
  if (name) return createForge({ ...addresses, repository: name, token, masker, signal });
  return warning(
    `It is not checked, because there is no origin on ${addresses.serverUrl}. Set GITHUB_REPOSITORY, or GITHUB_SERVER_URL and GITHUB_API_URL.`,
  );
}

async function label(forge: Forge, name: string): Promise<Finding> {
  const labels = await forge.labels().catch(() => undefined);
  if (!labels) return warning(`The labels could not be read. Check that ${name} is among them.`);
  if (labels.some((each) => sameName(each, name))) return ok(`${name} exists.`);
  return warning(`There is no label ${name}. Create it, to start runs from issues.`);
}

async function pullSetting(forge: Forge): Promise<Finding> {
  const allowed = await forge.mayJobsOpenPulls();
  if (allowed === undefined)
    return warning(`Only an administrator's token can read this setting. On GitHub, check ${PULL_SETTING}.`);
  if (allowed) return ok('Workflows may open them.');
  return problem(`A job's own token may not open them. Turn on ${PULL_SETTING}.`);
}

async function permissionsOnGitea(forge: Forge): Promise<Finding> {
  if ((await forge.info())?.isAdmin) return ok('The token can read who has write access.');
  return warning(
    "The token is not an administrator's, so in an organisation it cannot read who has write access. Use an administrator's token there, or set allow-users.",
  );
}
