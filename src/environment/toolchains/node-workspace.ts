import { keysAt, textAt, valueAt } from '../../core/parsed-values.ts';
import { PLAIN_PATH, type Project } from './project.ts';
import { words } from './toolchain.ts';
import { memberMatcher, textsAt } from './workspace-members.ts';

const MOST_MEMBERS_READ = 50;
const DEPENDENCY_LISTS = words('dependencies devDependencies optionalDependencies peerDependencies');
const INSTALL_SCRIPT = /^((pre|post)?(install|prepare)|prepublish|pnpm:devPreinstall)$/;
const SETUP_FILES =
  /^(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|yarn\.lock|bun\.lockb?|bunfig\.toml|\.npmrc|\.yarnrc(\.yml)?|\.yarn\/.*|patches\/.*|.*\.patch)$/;

export interface Package {
  /** From the project's folder, with a final slash. Empty for the project's own manifest. */
  readonly prefix: string;
  readonly manifest: unknown;
}

export interface Packages {
  readonly root: Package;
  readonly members: readonly Package[];
  /** Whether every member was read. */
  readonly complete: boolean;
}

export async function nodeMembers(project: Project): Promise<(folder: string) => boolean> {
  const manifest = await project.json('package.json');
  return memberMatcher([
    ...textsAt(manifest, 'workspaces'),
    ...textsAt(manifest, 'workspaces', 'packages'),
    ...pnpmGlobs(await project.text('pnpm-workspace.yaml')),
  ]);
}

/** The list under `packages`, written on one line or on several. */
function pnpmGlobs(yaml: string): string[] {
  const list = /^packages:(.*(?:\n(?![\w"']).*)*)/m.exec(yaml.replace(/#.*|\r/g, ''))?.[1] ?? '';
  return (list.match(/(?:\{[^{}\s]*\}|[^\s,[\]'"])+/g) ?? []).filter((word) => word !== '-');
}

export async function packagesOf(project: Project): Promise<Packages> {
  const isMember = await nodeMembers(project);
  const folders = project.foldersWith('package.json').filter(isMember);
  const readable = folders.filter((folder) => PLAIN_PATH.test(folder.replaceAll('@', '_'))).slice(0, MOST_MEMBERS_READ);
  const read = async (prefix: string) => ({ prefix, manifest: await project.json(`${prefix}package.json`) });
  return {
    root: await read(''),
    members: await Promise.all(readable.map((folder) => read(`${folder}/`))),
    complete: readable.length === folders.length,
  };
}

export function scriptOf({ manifest }: Package, name: string): string | undefined {
  return textAt(manifest, 'scripts', name);
}

export function dependenciesOf({ manifest }: Package): string[] {
  return DEPENDENCY_LISTS.flatMap((list) => keysAt(manifest, list));
}

export function installScriptsOf(each: Package): string[] {
  return keysAt(each.manifest, 'scripts')
    .filter((name) => INSTALL_SCRIPT.test(name))
    .map((name) => scriptOf(each, name) ?? '');
}

/** What an install reads, unless it runs the repository's code or copies its folders. */
export function nodeInputs(project: Project, { root, members, complete }: Packages): string[] | undefined {
  const runsCode = project.paths.some((path) => /(^|\/)(binding\.gyp|\.pnpmfile\.[cm]js)$/.test(path));
  if (!complete || runsCode || [root, ...members].some(readsSource)) return undefined;
  const ofMembers = members.flatMap(({ prefix }) => [`${prefix}package.json`, `${prefix}.npmrc`]);
  return [
    ...project.matching(SETUP_FILES),
    ...ofMembers.filter((path) => project.has(path)).map((path) => project.fromRoot(path)),
  ];
}

function readsSource(each: Package): boolean {
  const lists = [...DEPENDENCY_LISTS, 'overrides', 'resolutions', 'pnpm', 'dependenciesMeta'];
  const specs = JSON.stringify(lists.map((list) => valueAt(each.manifest, list)));
  return (
    // husky only writes git hooks.
    installScriptsOf(each).some((script) => !/^husky( install)?$/.test(script)) ||
    /"(file:|link:|portal:|exec:|\.\.?\/|injected")/.test(specs) ||
    // Its install script generates a client from the repository's schema.
    dependenciesOf(each).includes('@prisma/client')
  );
}
