// Settings come first, then what the repository states in its workflow, and then its manifests.
import { SANDBOX_HOME } from '../core/runner.ts';
import type { ServiceSpec } from '../core/services.ts';
import type { RepositoryFiles } from '../core/workspace.ts';
import { type Commands, planCommands } from './commands.ts';
import { type Fact, type FactSource, isInferred, type PlanSettings } from './facts.ts';
import { planImage, type PlannedImage } from './images.ts';
import { nameOf } from './parts.ts';
import { planServices, SERVICE_CLIENTS } from './services.ts';
import { readStatedEnvironment } from './stated/read.ts';
import { USUAL_PROGRAMS } from './toolchains/programs.ts';
import { planVariables } from './variables.ts';

/** What a run uses, with every `auto` resolved. Paths are as commands see them. */
export interface EnvironmentPlan extends Commands, Pick<PlannedImage, 'statedImage' | 'toolchains' | 'systemPackages'> {
  /** For the log, as in `Node 22 (pnpm)`. The first one chose the image. */
  readonly detected: readonly string[];
  readonly image: string;
  readonly services: readonly Fact<ServiceSpec>[];
  /** What `test-env` stands for. `env` holds it too. */
  readonly testEnv: readonly Fact<readonly [name: string, value: string]>[];
  /** What to use, in this order, where the inferred commands cannot run. */
  readonly fallbacks: readonly Commands[];
  /** The inferred steps of `prepare` that were seen to fail on reviewed code. */
  readonly mayFail?: readonly string[];
  /** The tracked files that `prepare` was seen to change. */
  readonly rewritten?: readonly string[];
  /** An inferred check could not run or pass here, and was eased, replaced or dropped. A note says which. */
  readonly checksReduced?: boolean;
  /** What `auto` allows, besides the programs in `prepare` and `verify`. */
  readonly programs: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  /** Lines that go before `setup`. */
  readonly setupExports: readonly string[];
  /** The names in `env` that setup does not get. */
  readonly onlyForTests: readonly string[];
  /** Goes on top of `env` in a container that has no network. */
  readonly offlineEnv: Readonly<Record<string, string>>;
  /** Goes before the image's `PATH`. */
  readonly path: readonly string[];
  /** gitignore patterns for build output, which never belongs in a commit. */
  readonly ignore: readonly string[];
  /** What `auto` could not do, and which setting would. */
  readonly notes: readonly string[];
  /** What the repository states and the plan does not use, each with its file and line. */
  readonly passedOver: readonly string[];
  readonly sources: { readonly image: FactSource | undefined; readonly projects: readonly Fact<string>[] };
}

/** `unavailable` are the images that were tried and cannot be had. Throws only for a setting that is wrong. */
export async function planEnvironment(
  files: RepositoryFiles,
  settings: PlanSettings,
  unavailable: ReadonlySet<string> = new Set(),
): Promise<EnvironmentPlan> {
  const stated = await readStatedEnvironment(files);
  const { image, parts, detected, ...contents } = await planImage(files, stated, settings, unavailable);
  const { commands, fallbacks, checksReduced, notes } = await planCommands(parts, stated, settings);
  const [services, variables] = [await planServices(files, stated, settings), planVariables(stated, settings)];
  const unread = (settings.verify === 'auto' && stated.unread) || [];
  const recipes = [...detected, ...contents.onlyStated].map(({ recipe }) => recipe);
  const all = (key: 'programs' | 'path' | 'ignore') => recipes.flatMap((recipe) => recipe[key]);
  const merged = (key: 'env' | 'offlineEnv') =>
    Object.fromEntries(recipes.flatMap((each) => Object.entries(each[key])));
  const programs = [
    ...USUAL_PROGRAMS,
    ...all('programs'),
    ...contents.toolchains.flatMap(({ value }) => value.programs),
    ...(services.chosen.length > 0 ? SERVICE_CLIENTS : []),
    ...files.executables.map((path) => `./${path}`),
  ];
  return {
    ...commands,
    fallbacks,
    checksReduced,
    detected: detected.map(nameOf),
    image: image.value,
    statedImage: contents.statedImage,
    toolchains: contents.toolchains,
    systemPackages: contents.systemPackages,
    services: services.chosen,
    testEnv: variables.chosen,
    programs: [...new Set(programs)],
    env: { ...merged('env'), ...Object.fromEntries(variables.chosen.map(({ value }) => value)) },
    onlyForTests: variables.chosen
      .filter(isInferred)
      .map(({ value: [name] }) => name)
      .filter((name) => stated.onlyForTests?.includes(name)),
    setupExports: settings.setup === 'auto' ? [...new Set(recipes.flatMap((recipe) => recipe.setupExports ?? []))] : [],
    offlineEnv: merged('offlineEnv'),
    path: [...all('path'), `${SANDBOX_HOME}/.local/bin`],
    ignore: [...new Set(all('ignore'))],
    notes: [...unread, ...parts.flatMap(({ recipe }) => recipe.notes), ...contents.notes, ...notes, ...services.notes],
    passedOver: [...stated.notes.filter((note) => !unread.includes(note)), ...variables.notes],
    sources: {
      image: image.source,
      projects: detected.map((part) => ({ value: nameOf(part), source: part.recipe.source })),
    },
  };
}
