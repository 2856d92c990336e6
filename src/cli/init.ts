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
import { forgeAddresses, isHosted } from '../forge/github/addresses.ts';
import { originUrl } from '../workspace/remote.ts';
import { filesAt, openRepository, resolveCommit } from '../workspace/repository.ts';
import type { CliContext } from './context.ts';
import { installedSource, namedSource, PLACEHOLDER } from './init/action-source.ts';
import { configText } from './init/config.ts';
import { installedWorkflow, WORKFLOWS } from './init/installed.ts';
import { credentialsStep, workflowText } from './init/workflow.ts';
import type { GivenSettings } from './settings.ts';

const NO_FILES: RepositoryFiles = { paths: [], executables: [], read: async () => undefined };

const FILL_IN = `In the workflow, replace ${PLACEHOLDER.repository}@${PLACEHOLDER.commit} with your copy of Vibe Runner on the forge and one of its commits. Or delete the file, and run init with --action OWNER/NAME@REF.`;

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

  // A second workflow would answer every request twice.
  const installed = await installedWorkflow(root);
  const source = await (action === undefined
    ? installedSource(import.meta.dirname, env)
    : namedSource(action, repository.git, env, signal));
  const place = { source, ownServer: isOwnServer(await originUrl(repository), env) };
  const lines = [
    `Detected: ${plan.detected.join(', ') || 'no toolchain'}`,
    ...plan.notes,
    installed
      ? `Kept ${installed.path}, which uses Vibe Runner already.`
      : await create(root, `${WORKFLOWS}/vibe.yml`, workflowText(settings, given, place)),
    await create(root, REPOSITORY_CONFIG, configText(plan, given)),
    '',
    'What is left to do:',
    ...[...(source || installed ? [] : [FILL_IN]), ...remainingSteps(settings)].map(
      (step, index) => `  ${index + 1}. ${step}`,
    ),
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
      `${path} could not be written (${messageOf(error)}). Make room for it, and run init again.`,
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

function remainingSteps(settings: Settings): string[] {
  const { label, triggerPhrase } = settings;
  return [
    credentialsStep(settings),
    'In Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".',
    `Create the label: gh label create ${quote([label])}`,
    'Commit both files to the default branch. `vibe-runner doctor --run` then tries setup and verify, with no model.',
    `Label an issue ${label}, or comment ${triggerPhrase} and a request on an issue or a pull request.`,
  ];
}
