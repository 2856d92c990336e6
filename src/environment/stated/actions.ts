import type { ToolName } from '../facts.ts';
import { defaultComposeFiles, readCompose } from './compose.ts';
import { databaseService } from './databases.ts';
import type { Line } from './document.ts';
import { isKnown } from './expressions.ts';
import { type Repository, resolvePath } from './repository.ts';
import { addManager, type JobState, readRunStep } from './run-step.ts';

type Inputs = Readonly<Record<string, string>>;

const TOOLS: readonly (readonly [RegExp, ToolName])[] = [
  [/\/setup-node$/, 'node'],
  [/\/setup-(python|uv|pdm)$/, 'python'],
  [/\/setup-go(-faster)?$/, 'go'],
  [/\/setup-java$/, 'java'],
  [/\/setup-ruby(-pkgs)?$/, 'ruby'],
  [/\/setup-bun$/, 'bun'],
  [/rust-toolchain$|^actions-rs\/toolchain$|\/setup-rust(-action)?$/, 'rust'],
];
const MANAGER =
  /(?:setup|install|actions?)-(?:cached-)?(uv|poetry|pdm|pipenv|pnpm|yarn)(?:-action)?$|^(pnpm)\/(?:action-)?setup$/;
/** These change nothing that the tests could see. */
const WITHOUT_EFFECT = /^actions\/(checkout|cache)|\/rust-cache$|\/harden-runner$/;

/** Reads a step that uses a published action. `inputs` have their expressions worked out. */
export async function readAction(job: JobState, uses: string, inputs: Inputs, source: Line): Promise<void> {
  const { repository, found } = job;
  const [name = '', ref = ''] = uses
    .toLowerCase()
    .replace(/^https:\/\/[^/]+\//, '')
    .split('@');
  const tool = TOOLS.find(([pattern]) => pattern.test(name))?.[1];
  const manager = MANAGER.exec(name)?.slice(1).find(Boolean);
  if (name === 'actions/download-artifact') found.downloadsArtifact = true;
  if (tool) {
    const stated =
      tool === 'rust' ? (inputs.toolchain ?? inputs['rust-version'] ?? rustChannel(ref)) : inputs[`${tool}-version`];
    // Of several versions, the last one becomes the default.
    const last = stated?.trim().split('\n').at(-1)?.trim();
    const version = last || (await versionInFile(repository, tool, inputs[`${tool}-version-file`]));
    const components = (inputs.components ?? '').split(/[\s,]+/).filter((each) => each && isKnown(each));
    const value = {
      name: tool,
      ...(version && isKnown(version) && { version }),
      ...(components.length > 0 && { components }),
    };
    if (!found.tools.has(tool) || (value.version && !found.hasTests)) found.tools.set(tool, { value, source });
  }
  if (manager) await addManager(job, manager, inputs.version ?? inputs[`${manager}-version`] ?? '', source);

  const script = commandOf(name, inputs, repository);
  if (script) {
    const folder = resolvePath('', inputs['working-directory'] ?? inputs.working_directory ?? '');
    return readRunStep(job, { script, folder, source, env: new Map() });
  }
  if (tool || manager || (WITHOUT_EFFECT.test(name) && !inputs.repository)) return;
  if (/compose(-action)?$/.test(name) && !name.includes('setup-')) {
    const named = (inputs['compose-file'] ?? '').split(/\s+/).flatMap((file) => (file && resolvePath('', file)) || []);
    const files = named.length > 0 ? named : defaultComposeFiles(repository, '');
    const names = (inputs.services ?? '').split(/\s+/).filter(Boolean);
    return readCompose(repository, { files, names, env: job.env, onlyDatabases: false }, found);
  }
  const service = databaseService(name.slice(name.indexOf('/') + 1), inputs);
  if (service) found.addService(service, source);
  else found.passOver(source, name);
}

/** The shell command that an action stands for. */
function commandOf(name: string, inputs: Inputs, repository: Repository): string | undefined {
  if (inputs['bundler-cache'] === 'true') return 'bundle install';
  if (name.startsWith('pnpm/') && inputs.run_install && !/^(false|null)$/.test(inputs.run_install))
    return 'pnpm install';
  if (/apt-(pkgs|get|install)/.test(name) && inputs.packages)
    return `apt-get install ${inputs.packages.replace(/\s+/g, ' ')}`;
  if (name === 'actions-rs/cargo') return `cargo ${inputs.command ?? ''} ${inputs.args ?? ''}`.trim();
  if (/retry(-action)?$/.test(name)) return inputs.command;
  if (/xvfb|headless-gui/.test(name)) return inputs.run;
  if (!name.endsWith('/npm-install')) return undefined;
  return repository.paths.has('yarn.lock') ? 'yarn install' : 'npm install';
}

function rustChannel(ref: string): string | undefined {
  return /^(stable|beta|nightly|1\.\d+(\.\d+)?)$/.test(ref) ? ref : undefined;
}

/** A manifest holds a range or a minimum, which detection from manifests understands better. */
async function versionInFile(
  repository: Repository,
  tool: ToolName,
  file: string | undefined,
): Promise<string | undefined> {
  if (!file || /\.(json|toml|mod|work)$/.test(file)) return undefined;
  const text = (await repository.text(resolvePath('', file))) ?? '';
  if (!file.endsWith('.tool-versions')) return /^[ \t]*([^#\s]+)/m.exec(text)?.[1];
  return new RegExp(`^${tool}(?:js|lang)?[ \\t]+(\\S+)`, 'm').exec(text)?.[1];
}
