// Setup, prepare and verify: the workflow's steps where they can run offline, and otherwise the manifests'.
import { quote } from 'shell-quote';
import { keysAt } from '../core/parsed-values.ts';
import { cite, type Fact, type FactSource, type PlanSettings, type StatedEnvironment, type Step } from './facts.ts';
import { inputsOf } from './inputs.ts';
import type { Part } from './parts.ts';
import { splitChecks } from './split-checks.ts';
import { wouldDownload } from './stated/downloads.ts';

/** Scripts start in the repository's root, and run with `set -e`. */
export interface Commands {
  readonly setup: string | null;
  /** All that `setup` reads, as paths from the root. Undefined where it may be anything. */
  readonly inputs: readonly string[] | undefined;
  /** They run offline, before the agent and before every check. */
  readonly prepare: readonly string[];
  /** Each is reported on its own. */
  readonly verify: readonly string[];
  /** Those of `verify` that are for a further project, and that no workflow runs. */
  readonly furtherChecks: readonly string[];
  /** The same, step by step, with where each comes from. */
  readonly steps: Readonly<Record<Phase, readonly Fact<string>[]>>;
}

type Phase = 'setup' | 'prepare' | 'verify';
type Steps = Commands['steps'];
type Job = Pick<StatedEnvironment, Phase>;

const NO_JOB: Job = { setup: [], prepare: [], verify: [] };

export async function planCommands(
  parts: readonly Part[],
  stated: StatedEnvironment,
  settings: PlanSettings,
): Promise<{ commands: Commands; fallbacks: Commands[]; checksReduced: boolean; notes: string[] }> {
  const { job, skippedTests } = await offlineSteps(parts, stated, settings);
  const commandsOf = (chosen: readonly Part[], used: Job): Commands => {
    const steps = { ...inferSteps(chosen, used, settings), ...givenSteps(settings) };
    const scripts = (phase: Phase): string[] => steps[phase].map(({ value }) => value);
    return {
      setup: scripts('setup').join('\n') || null,
      inputs: settings.setup === 'auto' ? inputsOf(chosen, used.setup) : undefined,
      prepare: scripts('prepare'),
      verify: scripts('verify'),
      furtherChecks: steps.verify.filter((step) => isFurther(step, chosen, used)).map(({ value }) => value),
      steps,
    };
  };
  const commands = commandsOf(parts, job);
  const others = [commandsOf(parts, NO_JOB), commandsOf(parts.slice(0, 1), NO_JOB)];
  const textOf = ({ setup, prepare, verify }: Commands): string => JSON.stringify([setup, prepare, verify]);
  const fallbacks = others.filter((each, index) => textOf(each) !== textOf(others[index - 1] ?? commands));
  const notes = [...skippedTests, ...omissions(parts, commands, settings)];
  return { commands, fallbacks, checksReduced: skippedTests.length > 0, notes };
}

function isFurther({ source }: Fact<string>, parts: readonly Part[], job: Job): boolean {
  return parts.slice(job.verify.length > 0 ? 0 : 1).some(({ recipe }) => recipe.source === source);
}

/** The job's steps that can run here. Where none of its tests can, its installs are of no use either. */
async function offlineSteps(parts: readonly Part[], stated: StatedEnvironment, settings: PlanSettings) {
  const manifests = await Promise.all(parts.map(({ project }) => project.json('package.json')));
  const installed = [
    ...manifests.flatMap((manifest) => [...keysAt(manifest, 'dependencies'), ...keysAt(manifest, 'devDependencies')]),
    ...stated.setup.flatMap(({ value }) => value.script.split(/[\s@'"]+/)),
  ];
  const downloads = ({ value }: Fact<Step>): boolean => wouldDownload(value.script, installed);
  const hasOwn = (phase: Phase): boolean => parts.some(({ recipe }) => recipe[phase].length > 0);
  const offline = stated.verify.filter((step) => !downloads(step));
  const isReplaced = offline.length === 0 && hasOwn('verify');
  // A workflow may install for the whole machine, which on the host is the user's own.
  const ownSetup = hasOwn('setup') && (isReplaced || settings.runner === 'host');
  const job: Job = {
    setup: ownSetup ? [] : stated.setup,
    prepare: stated.prepare.filter((step) => !downloads(step)),
    verify: offline,
  };
  const instead = isReplaced ? "the manifests' test command stands in for it" : 'it is not run';
  const notes = (settings.verify === 'auto' ? stated.verify.filter(downloads) : []).map(
    ({ source }) => `${cite(source)}: This step downloads what it needs, so ${instead}. To choose, set \`verify\`.`,
  );
  return { job, skippedTests: [...notes, ...((settings.verify === 'auto' && stated.skippedTests) || [])] };
}

/** A project that the job does not install or test gets its manifests' commands as well. */
function inferSteps(parts: readonly Part[], job: Job, settings: PlanSettings): Steps {
  const covers = (phase: Phase, part: Part): boolean => job[phase].some(({ value }) => isFor(value, part, parts));
  const own = (phase: Phase, chosen: readonly Part[]): Fact<string>[] =>
    chosen.flatMap(({ recipe, project: { folder } }) =>
      recipe[phase].map((script) => ({ value: inFolder({ script, folder }), source: recipe.source })),
    );
  const ofJob = (phase: Phase): Fact<string>[] =>
    job[phase].map(({ value, source }) => ({ value: inFolder(value), source }));
  const untested = parts.filter((part) => !covers('verify', part));
  // A `verify` of the user's was written for what the manifests install.
  const installsItself = (part: Part): boolean =>
    !covers('setup', part) || settings.verify !== 'auto' || untested.includes(part);
  const installing = parts.filter((part) => part.recipe.setup.length > 0 || covers('setup', part));
  const install = (part: Part): Fact<string> => {
    const { recipe, project } = part;
    const lines = [...recipe.bootstrap, ...(installsItself(part) ? recipe.setup : [])];
    return {
      value: (project.folder && lines.length > 0 ? ['(', `cd ${project.folder}`, ...lines, ')'] : lines).join('\n'),
      source: recipe.source,
    };
  };
  const installs = installing.map(install);
  const isRepeated = ({ value }: Fact<string>): boolean =>
    installing.some(
      ({ project }, index) => project.folder === '' && `\n${installs[index]?.value}\n`.includes(`\n${value}\n`),
    );
  const setup = [
    ...(settings.image === 'auto' ? [] : installing.map(requirement)),
    ...installs,
    ...ofJob('setup')
      .filter((step) => !isRepeated(step))
      .map(({ value, source }) => ({
        value: /\n|^cd |^export /.test(value) ? `(\n${value}\n)` : value,
        source,
      })),
    ...parts
      .filter((part) => covers('setup', part))
      .flatMap(({ recipe, project: { folder } }) =>
        (recipe.afterOtherInstall ?? []).map((script) => ({
          value: folder ? `(\ncd ${folder}\n${script}\n)` : script,
          source: recipe.source,
        })),
      ),
  ];
  return {
    setup: setup.filter(({ value }) => value !== ''),
    prepare: [
      ...own(
        'prepare',
        untested.filter((part) => !covers('prepare', part)),
      ),
      ...ofJob('prepare'),
    ],
    verify: [...ofJob('verify'), ...own('verify', untested)],
  };
}

/** A step that names no project's programs, such as `make test`, is taken to be for the main project in its reach. */
function isFor({ script, folder }: Step, part: Part, parts: readonly Part[]): boolean {
  const within = (inner: string, outer: string): boolean => outer === '' || `${inner}/`.startsWith(`${outer}/`);
  const words = new Set(script.split(/[^\w.+-]+/));
  const near = parts.filter(({ project }) => within(project.folder, folder) || within(folder, project.folder));
  const named = near.filter(({ recipe }) => recipe.programs.some((program) => words.has(program)));
  const candidates = named.length > 0 ? named : near.filter(({ toolchain }) => toolchain === near[0]?.toolchain);
  // Of several projects of one kind, the step is for the innermost that it starts in, or those that it names.
  const alike = candidates.filter(({ toolchain }) => toolchain === part.toolchain);
  const [home] = alike
    .filter(({ project }) => within(folder, project.folder))
    .sort((a, b) => b.project.folder.length - a.project.folder.length);
  return (
    alike.includes(part) &&
    (part === (home ?? alike[0]) || (part.project.folder !== '' && script.includes(part.project.folder)))
  );
}

function inFolder({ script, folder }: Step): string {
  if (folder === '') return script;
  return `cd ${quote([folder.replace(/^-/, './-')])}${/[\n;]|\|\|/.test(script) ? '\n' : ' && '}${script}`;
}

function requirement({ recipe: { needs, name, source } }: Part): Fact<string> {
  const problem = `The image has no ${needs}, which ${name} needs. Choose another image, or set setup and verify.`;
  return { value: `command -v ${needs} >/dev/null || { echo '${problem}'; exit 1; }`, source };
}

function givenSteps(settings: PlanSettings): Partial<Steps> {
  const phases = (['setup', 'prepare', 'verify'] as const).filter((phase) => settings[phase] !== 'auto');
  const stepsOf = (phase: Phase): Fact<string>[] => {
    const [script, source]: [string, FactSource] = [settings[phase], { setting: phase }];
    return (script === 'none' ? [] : phase === 'verify' ? splitChecks(script) : [script]).map((value) => ({
      value,
      source,
    }));
  };
  return Object.fromEntries(phases.map((phase) => [phase, stepsOf(phase)]));
}

function omissions(parts: readonly Part[], { verify }: Commands, settings: PlanSettings): string[] {
  if (settings.setup !== 'auto' && settings.verify !== 'auto') return [];
  const skipped = parts.flatMap((part) => part.skipped).map((folder) => `${folder}/`);
  const more = skipped.length > 5 ? ' and more' : '';
  return [
    ...(skipped.length > 0
      ? [
          `\`auto\` skips ${skipped.slice(0, 5).join(', ')}${more}. Set \`setup\` and \`verify\` to cover every project.`,
        ]
      : []),
    ...(settings.verify === 'auto' && verify.length === 0
      ? ['No tests were found, so nothing checks the result. Set `verify`.']
      : []),
  ];
}
