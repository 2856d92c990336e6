import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { quote } from 'shell-quote';
import { codeOf, messageOf, VibeError } from '../core/errors.ts';
import { parseConfigFile, REPOSITORY_CONFIG } from '../core/settings/config-file.ts';
import type { Environment } from '../core/settings/environment.ts';
import { type Layer, resolveSettings } from '../core/settings/layers.ts';
import type { Settings } from '../core/settings/schema.ts';
import { readTextFile } from '../core/text-file.ts';
import type { RepositoryFiles } from '../core/workspace.ts';
import { planEnvironment } from '../environment/plan.ts';
import { forgeAddresses, isGitea, isHosted } from '../forge/github/addresses.ts';
import { originUrl } from '../workspace/remote.ts';
import { filesAt, openRepository, resolveCommit } from '../workspace/repository.ts';
import type { CliContext } from './context.ts';
import { COMMIT, installedSource, namedSource, PLACEHOLDER } from './init/action-source.ts';
import { configText } from './init/config.ts';
import { installedWorkflow, workflowFolder } from './init/installed.ts';
import { credentialsStep, type Place, workflowText } from './init/workflow.ts';
import type { GivenSettings } from './settings.ts';

const NO_FILES: RepositoryFiles = { paths: [], executables: [], read: async () => undefined };

const FILL_IN = `In the workflow, replace ${PLACEHOLDER.repository}@${PLACEHOLDER.commit} with your copy of Vibe Runner on the forge and one of its commits. Or delete the file, and run init with --action OWNER/NAME@REF.`;

const NAME_THE_SERVER =
  'Set GITHUB_SERVER_URL to the address of your server. For Gitea, also set GITHUB_API_URL to https://HOST/api/v1.';
const IF_GITEA =
  'This workflow is for Enterprise Server. For Gitea, delete it, set GITHUB_API_URL to https://HOST/api/v1, and run init again.';

/** `vibe-runner init`. It overwrites nothing, and throws a `VibeError` where there is no checkout to write into. */
export async function initCommand(
  { repo, action }: { repo?: string; action?: string },
  { layers }: GivenSettings,
  { env, cwd, stdout, signal }: CliContext,
): Promise<number> {
  const repository = await openRepository(resolve(cwd, repo ?? '.'), env);
  const root = repository.workTree;
  if (!root)
    throw new VibeError('environment', `${repository.commonDir} is a bare repository. Run this in a checkout.`);
  const given = layers.reduce<Layer>((all, layer) => ({ ...all, ...layer }), {});
  const settings = resolveSettings(await existingSettings(root), given);
  const head = await resolveCommit(repository, 'HEAD');
  const plan = await planEnvironment(head ? await filesAt(repository, head) : NO_FILES, settings);

  const { apiUrl, serverUrl } = forgeAddresses(env);
  const folder = workflowFolder(root, isGitea(apiUrl));
  // A second workflow would answer every request twice.
  const installed = await installedWorkflow(root, [folder]);
  const ownServer = isOwnServer(await originUrl(repository), env);
  const isServerUnknown = ownServer && !env.GITHUB_SERVER_URL && !env.GITHUB_API_URL;
  // The look-up would go to github.com, with this server's token, and could pin a stranger's repository.
  if (isServerUnknown && action !== undefined && !COMMIT.test(action.trim().toLowerCase().replace(/^.*@/, '')))
    throw new VibeError(
      'settings',
      `The origin is not on github.com, so --action cannot be looked up. ${NAME_THE_SERVER}`,
    );
  const source = await (action === undefined
    ? installedSource(import.meta.dirname, env)
    : namedSource(action, repository.git, env, signal));
  const place = { source, ownServer, gitea: isGitea(apiUrl) ? serverUrl : undefined };
  const firstSteps = installed ? [] : [...(isServerUnknown ? [IF_GITEA] : []), ...(source ? [] : [FILL_IN])];
  const lines = [
    `Detected: ${plan.detected.join(', ') || 'no toolchain'}`,
    ...plan.notes,
    installed
      ? `Kept ${installed.path}, which uses Vibe Runner already.`
      : await create(root, `${folder}/vibe.yml`, workflowText(settings, given, place)),
    await create(root, REPOSITORY_CONFIG, configText(plan, given)),
    '',
    'What is left to do:',
    ...[...firstSteps, ...remainingSteps(settings, place)].map((step, index) => `  ${index + 1}. ${step}`),
  ];
  stdout.write(`${lines.join('\n')}\n`);
  return 0;
}

/** Enterprise Server or Gitea. An origin's host may be an SSH alias of github.com, such as `github.com-work`. */
function isOwnServer(origin: string, env: Environment): boolean {
  if (env.GITHUB_SERVER_URL || env.GITHUB_API_URL) return !isHosted(forgeAddresses(env).serverUrl);
  const host = /^(?:\w+:\/\/)?(?:[^@/]+@)?([\w-]+\.[\w.-]+)[:/]/.exec(origin)?.[1];
  return host !== undefined && !/(^|\.)(github|ghe)\.com($|-)/i.test(host);
}

async function existingSettings(root: string): Promise<Layer> {
  const path = join(root, REPOSITORY_CONFIG);
  if (!existsSync(path)) return {};
  return parseConfigFile(await readTextFile(path, 'init'), { name: REPOSITORY_CONFIG, trusted: false }).settings;
}

async function create(root: string, path: string, content: string): Promise<string> {
  const refuse = (error: unknown): never => {
    throw new VibeError(
      'environment',
      `${path} could not be written (${messageOf(error)}). Check that its folder is writable, and run init again.`,
    );
  };
  await mkdir(dirname(join(root, path)), { recursive: true }).catch(refuse);
  try {
    await writeFile(join(root, path), content, { flag: 'wx' });
    return `Wrote ${path}`;
  } catch (error) {
    return codeOf(error) === 'EEXIST' ? `Kept ${path}, which exists already.` : refuse(error);
  }
}

function remainingSteps(settings: Settings, place: Place): string[] {
  const { label, triggerPhrase } = settings;
  const onForge = place.gitea
    ? ['Turn on Actions, with a runner that has docker or podman.', `In Issues > Labels, create the label ${label}.`]
    : [
        'In Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".',
        `Create the label: gh label create ${quote([label])}`,
      ];
  return [
    credentialsStep(settings, place),
    ...onForge,
    'Commit both files, and run `vibe-runner doctor --run`. It runs setup and your tests, and calls no model.',
    'Push them to the default branch.',
    `Add the label ${label} to an issue, or comment "${triggerPhrase} REQUEST" on an issue or a pull request.`,
  ];
}
