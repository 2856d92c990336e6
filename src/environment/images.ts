// The image, and the toolchains and packages that are added to it.
import { isImageReference } from '../core/services.ts';
import { PACKAGE_NAME } from '../core/settings/values.ts';
import type { RepositoryFiles } from '../core/workspace.ts';
import { cite, type Fact, type FactSource, type PlanSettings, type StatedEnvironment } from './facts.ts';
import { nameOf, type Part } from './parts.ts';
import { Project } from './toolchains/project.ts';
import { type Detected, detectToolchains, TOOLCHAINS } from './toolchains/toolchains.ts';

export interface PlannedImage {
  readonly image: { readonly value: string; readonly source: FactSource | undefined };
  /** The image's name, where the repository states it and the manifests would give another. */
  readonly statedImage?: string;
  /** Each is copied in from its own image. */
  readonly toolchains: readonly Fact<{ readonly image: string; readonly programs: readonly string[] }>[];
  readonly systemPackages: readonly Fact<string>[];
  readonly detected: readonly Part[];
  /** Toolchains that only the workflow asks for. */
  readonly onlyStated: readonly Part[];
  /** Those of `detected` whose toolchain the image will have. */
  readonly parts: readonly Part[];
  readonly notes: readonly string[];
}

/** Podman guesses no registry. */
const OFFICIAL = 'docker.io/library';
/** The base of the official language images: git, make and a C compiler. */
const GENERAL = 'buildpack-deps';
const BARE_SYSTEM =
  /^(docker\.io\/)?(library\/)?(ubuntu|debian|alpine|fedora|centos|rockylinux|almalinux|archlinux)([:@]|$)/;
const MOST_PACKAGES = 200;

export async function planImage(
  files: RepositoryFiles,
  stated: StatedEnvironment,
  settings: PlanSettings,
  unavailable: ReadonlySet<string>,
): Promise<PlannedImage> {
  const inContainer = settings.runner !== 'host';
  const container = stated.image?.value ?? '';
  // A bare system gets its tools from steps that need root, and a `setup` of the user's was written for the official image.
  const usesContainer =
    isImageReference(container) &&
    !unavailable.has(container) &&
    !BARE_SYSTEM.test(container) &&
    ['auto', 'none'].includes(settings.setup);
  const inferred = usesContainer ? stated.image : undefined;
  const given = settings.image === 'auto' ? inferred : { value: settings.image, source: { setting: 'image' } };
  const toPart = async (found: Detected, index: number): Promise<Part> => {
    const automatic = !given && settings.setup === 'auto' && index === 0;
    const recipeFor = (tool?: StatedEnvironment['tools'][number]) =>
      found.toolchain.recipe(found.project, { automatic, stated: tool });
    const names = found.toolchain.tool === 'node' ? ['node', 'bun'] : [found.toolchain.tool];
    const tool = names.map((name) => stated.tools.find(({ value }) => value.name === name)).find(Boolean);
    const part = { ...found, recipe: await recipeFor(tool) };
    return tool && unavailable.has(imageOf(part)) ? { ...found, recipe: await recipeFor() } : part;
  };
  const detected = await Promise.all((await detectToolchains(files)).map(toPart));
  // A workflow can install a toolchain that no manifest asks for, such as Python for a build script.
  const onlyStated = await Promise.all(
    TOOLCHAINS.filter(({ tool }, index) => TOOLCHAINS.findLastIndex((other) => other.tool === tool) === index)
      .filter(({ tool }) => stated.tools.some(({ value }) => value.name === tool))
      .filter(({ tool }) => !detected.some(({ toolchain }) => toolchain.tool === tool))
      .map((toolchain) => toPart({ toolchain, project: new Project(files), skipped: [] }, -1)),
  );
  const needing = [...detected, ...onlyStated]
    .filter(({ toolchain }) => toolchain.tool !== undefined)
    .map((part, _, all) => withNewestGo(part, all));
  const sourceOf = ({ toolchain, recipe }: Part): FactSource =>
    stated.tools.find(({ value }) => value.name === toolchain.tool)?.source ?? recipe.source;

  const [main] = needing.filter((part) => !onlyStated.includes(part) || !unavailable.has(imageOf(part)));
  const image = given ?? {
    value: main ? imageOf(main) : `${OFFICIAL}/${GENERAL}:stable`,
    source: main && sourceOf(main),
  };
  const base = /^(?:docker\.io\/)?(?:library\/)?([a-z-]+)(?:[:@][^/]*)?$/.exec(image.value)?.[1];
  // An official image holds one toolchain. Any other image is taken to hold them all, which setup then checks.
  const holdsAll = !TOOLCHAINS.some((toolchain) => toolchain.image === base && toolchain.tool);
  // A copy would hide the image's own toolchain, with all that is installed in it.
  const isInstalledByJob = ({ toolchain }: Part): boolean =>
    image === stated.image && stated.tools.some(({ value }) => value.name === toolchain.tool && !value.comesWithImage);
  const isAdded = (part: Part): boolean =>
    inContainer && part.toolchain.image !== base && (!holdsAll || isInstalledByJob(part));
  const added = needing.filter(
    (part, index) => isAdded(part) && needing.findIndex(({ toolchain }) => toolchain === part.toolchain) === index,
  );
  const lacking = added.filter((part) => unavailable.has(imageOf(part))).map(({ toolchain }) => toolchain);
  const parts = detected.filter(({ toolchain }) => !lacking.includes(toolchain));
  const packages = planPackages(parts, stated, settings);
  return {
    image,
    ...(inContainer && image === stated.image && { statedImage: image.value }),
    toolchains: added
      .filter(({ toolchain }) => !lacking.includes(toolchain))
      .map((part) => ({ value: { image: imageOf(part), programs: part.toolchain.programs }, source: sourceOf(part) })),
    systemPackages: packages.chosen,
    detected,
    onlyStated,
    parts,
    notes: [
      ...detected
        .filter((part) => !parts.includes(part) && [settings.setup, settings.verify].includes('auto'))
        .map((part) => `\`auto\` skips ${nameOf(part)}, which this image lacks. Set \`image\` to one that has it too.`),
      ...(stated.image && settings.image === 'auto' && !isImageReference(stated.image.value)
        ? [`${cite(stated.image.source)}: The job's container is not a valid image name, so it is not used.`]
        : []),
      ...packages.notes,
    ],
  };
}

/** A module refuses a Go that is older than its own, and runs on any newer one. The tag `1` is the newest. */
function withNewestGo(part: Part, all: readonly Part[]): Part {
  const rank = ({ recipe }: Part): string => (recipe.tag === '1' ? '2' : recipe.tag);
  const modules = all.filter(({ toolchain }) => toolchain === part.toolchain && toolchain.tool === 'go');
  return modules.sort((a, b) => rank(b).localeCompare(rank(a), 'en', { numeric: true }))[0] ?? part;
}

function imageOf({ toolchain, recipe }: Part): string {
  return `${OFFICIAL}/${toolchain.image}:${recipe.tag}`;
}

function planPackages(parts: readonly Part[], stated: StatedEnvironment, { systemPackages }: PlanSettings) {
  const ofRecipes = parts.flatMap(({ recipe }) =>
    recipe.systemPackages.map((value) => ({ value, source: recipe.source })),
  );
  const inferred = systemPackages.includes('auto') ? [...stated.systemPackages, ...ofRecipes] : [];
  const named = systemPackages
    .filter((name) => name !== 'auto' && name !== 'none')
    .map((value): Fact<string> => ({ value, source: { setting: 'system-packages' } }));
  const all = [
    ...named,
    ...inferred.filter(({ value }) => PACKAGE_NAME.test(value)).slice(0, MOST_PACKAGES - named.length),
  ];
  return {
    chosen: all.filter(({ value }, index) => all.findIndex((other) => other.value === value) === index),
    notes: inferred
      .filter(({ value }) => !PACKAGE_NAME.test(value))
      .map(
        ({ value, source }) =>
          `${cite(source)}: ${JSON.stringify(value)} is not a valid package name, so it is not installed.`,
      ),
  };
}
