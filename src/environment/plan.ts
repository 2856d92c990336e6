import { SANDBOX_HOME } from '../core/runner.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { RepositoryFiles } from '../core/workspace.ts';
import { splitChecks } from './split-checks.ts';
import { USUAL_PROGRAMS } from './toolchains/programs.ts';
import type { Recipe } from './toolchains/toolchain.ts';
import { type Detected, detectToolchains } from './toolchains/toolchains.ts';

/** What a run uses, with every `auto` resolved. Paths are as commands see them. */
export interface EnvironmentPlan {
  /** For the log, as in `Node 22 (pnpm)`. The first one chose the image. */
  detected: string[];
  image: string;
  /** One POSIX sh script, to run with `set -e`. */
  setup: string | null;
  /** All the files that setup reads, present or not. `undefined` where it may read any, or ask git. */
  inputs: readonly string[] | undefined;
  /** Scripts, each run with `set -e` and reported on its own. */
  verify: string[];
  /** What `auto` allows, besides the programs in `verify`. */
  programs: string[];
  env: Record<string, string>;
  /** Goes on top of `env` in a container that has no network. */
  offlineEnv: Record<string, string>;
  /** Goes before the image's `PATH`. */
  path: string[];
  /** gitignore patterns for build output, which never belongs in a commit. */
  ignore: string[];
  /** What `auto` could not do, and which setting would. */
  notes: string[];
}

type PlanSettings = Pick<Settings, 'image' | 'setup' | 'verify'>;
type Part = Detected & { readonly recipe: Recipe };

/** Podman guesses no registry. */
const OFFICIAL = 'docker.io/library';
/** The base of the official language images: git, make and a C compiler. */
const GENERAL_IMAGE = `${OFFICIAL}/buildpack-deps:stable`;

export async function planEnvironment(files: RepositoryFiles, settings: PlanSettings): Promise<EnvironmentPlan> {
  const automatic = settings.image === 'auto' && settings.setup === 'auto';
  const parts = await Promise.all(
    (await detectToolchains(files)).map(async (found, index) => ({
      ...found,
      recipe: await found.toolchain.recipe(found.project, { automatic: automatic && index === 0 }),
    })),
  );
  const recipes = parts.map(({ recipe }) => recipe);
  const runnable = inImage(parts, settings.image);
  const verify = checksOf(runnable, settings.verify);
  const all = (key: 'programs' | 'path' | 'ignore') => recipes.flatMap((recipe) => recipe[key]);
  const merged = (key: 'env' | 'offlineEnv') =>
    Object.fromEntries(recipes.flatMap((each) => Object.entries(each[key])));
  return {
    detected: parts.map(nameOf),
    image: settings.image === 'auto' ? officialImage(parts[0]) : settings.image,
    setup: setupOf(runnable, settings),
    inputs: undefined,
    verify,
    programs: [...new Set([...USUAL_PROGRAMS, ...all('programs'), ...files.executables.map((path) => `./${path}`)])],
    env: merged('env'),
    offlineEnv: merged('offlineEnv'),
    path: [...all('path'), `${SANDBOX_HOME}/.local/bin`],
    ignore: [...new Set(all('ignore'))],
    notes: [...runnable.flatMap(({ recipe }) => recipe.notes), ...omissions(parts, runnable, verify, settings)],
  };
}

function nameOf({ recipe, project }: Part): string {
  return project.folder ? `${recipe.name} in ${project.folder}/` : recipe.name;
}

function officialImage(part: Part | undefined): string {
  return part ? `${OFFICIAL}/${part.toolchain.image}:${part.recipe.tag}` : GENERAL_IMAGE;
}

/** An official image holds one toolchain. Any other image is taken to hold them all, which setup then checks. */
function inImage(parts: readonly Part[], image: string): readonly Part[] {
  if (image === 'auto') return parts.filter(({ toolchain }) => toolchain.image === parts[0]?.toolchain.image);
  const name = /^(?:docker\.io\/)?(?:library\/)?([a-z]+)(?:[:@][^/]*)?$/.exec(image)?.[1];
  const matching = parts.filter(({ toolchain }) => toolchain.image === name);
  return matching.length > 0 ? matching : parts;
}

function setupOf(parts: readonly Part[], { setup, image }: PlanSettings): string | null {
  if (setup !== 'auto') return setup === 'none' ? null : setup;
  const installing = parts.filter(({ recipe }) => recipe.setup.length > 0);
  const lines = [
    ...(image === 'auto' ? [] : installing.map(requirement)),
    ...installing.flatMap(({ recipe, project }) =>
      project.folder
        ? ['(', `cd ${project.folder}`, ...recipe.bootstrap, ...recipe.setup, ')']
        : [...recipe.bootstrap, ...recipe.setup],
    ),
  ];
  return lines.length > 0 ? lines.join('\n') : null;
}

function requirement({ recipe: { needs, name } }: Part): string {
  const problem = `The image has no ${needs}, which ${name} needs. Choose another image, or set setup and verify.`;
  return `command -v ${needs} >/dev/null || { echo '${problem}'; exit 1; }`;
}

function checksOf(parts: readonly Part[], verify: string): string[] {
  if (verify !== 'auto') return verify === 'none' ? [] : splitChecks(verify);
  return parts.flatMap(({ recipe, project }) =>
    recipe.verify.map((check) =>
      [...(project.folder ? [`cd ${project.folder}`] : []), ...recipe.prepare, check].join(' && '),
    ),
  );
}

function omissions(parts: Part[], runnable: readonly Part[], verify: string[], settings: PlanSettings): string[] {
  if (settings.setup !== 'auto' && settings.verify !== 'auto') return [];
  const notes = parts
    .filter((part) => !runnable.includes(part))
    .map((part) => `\`auto\` skips ${nameOf(part)}, which this image lacks. Set \`image\` to one that has it too.`);
  for (const { skipped } of parts.filter((part) => part.skipped.length > 0)) {
    const folders = skipped.slice(0, 5).map((folder) => `${folder}/`);
    const more = skipped.length > folders.length ? ' and more' : '';
    notes.push(`\`auto\` skips ${folders.join(', ')}${more}. Set \`setup\` and \`verify\` to cover every project.`);
  }
  if (settings.verify === 'auto' && verify.length === 0) {
    notes.push('No tests were found, so nothing checks the result. Set `verify`.');
  }
  return notes;
}
