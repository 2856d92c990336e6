// Which package managers a repository has, and which of them a request is for.
import type { PackageRequest } from '../../core/packages.ts';
import type { RepositoryFiles } from '../../core/workspace.ts';
import type { Project } from '../toolchains/project.ts';
import { installerOf } from '../toolchains/python-installers.ts';
import { testNeeds } from '../toolchains/python-test-needs.ts';
import { detectToolchains } from '../toolchains/toolchains.ts';
import { cargoManager } from './cargo.ts';
import { goManager } from './go.ts';
import { InstallFailure, type PackageManager, type Wanted } from './manager.ts';
import { nodeManager } from './node.ts';
import { pipManager } from './pip.ts';
import { uvManager } from './uv.ts';

const MOST_NAMED = 20;

const BY_TOOL: Readonly<Record<string, (project: Project) => Promise<PackageManager | undefined>>> = {
  node: nodeManager,
  go: goManager,
  rust: cargoManager,
  async python(project) {
    const manifest = await project.toml('pyproject.toml');
    const { name } = await installerOf(project, manifest, testNeeds(project, manifest, []));
    return name === 'uv' ? uvManager(project) : name === 'pip' ? pipManager(project) : undefined;
  },
};

export async function findManagers(files: RepositoryFiles): Promise<PackageManager[]> {
  const found = (await detectToolchains(files)).map(async ({ toolchain, project }) =>
    BY_TOOL[toolchain.tool ?? '']?.(project),
  );
  return (await Promise.all(found)).flatMap((manager) => (manager?.manifests.length ? manager : []));
}

export interface Placed extends Wanted {
  readonly manager: PackageManager;
}

/**
 * One for each manifest that the request changes. `undefined` where no registry here has names or versions like it.
 * `textsOf` gives the versions of a manifest, and the first that names the package decides which list it belongs in.
 */
export async function placeRequest(
  managers: readonly PackageManager[],
  { manifest: given, ...request }: PackageRequest & { manifest?: string },
  textsOf: (path: string) => Promise<readonly string[]>,
): Promise<Placed[] | undefined> {
  if (managers.length === 0)
    throw new InstallFailure(
      'This repository has no project of npm, pnpm, Yarn, bun, pip, uv, Go or Cargo, so nothing can be installed. Say in your summary what is missing.',
    );
  const placesIn = (some: readonly PackageManager[]): Placed[] =>
    some.flatMap((manager) => manager.manifests.map((manifest) => ({ ...request, manager, manifest })));
  const choose = (some: readonly Placed[]): InstallFailure =>
    new InstallFailure(
      `Set manifest to one of: ${some
        .slice(0, MOST_NAMED)
        .map(({ manifest }) => manifest)
        .join(', ')}`,
    );
  const named = placesIn(managers).filter(
    ({ manifest }) => !given || manifest === given.replace(/^(\.|\/workspace)\//, ''),
  );
  if (named.length === 0) throw choose(placesIn(managers));
  const possible = named.filter(({ manager }) => manager.accepts(request));
  if (possible.length === 0) return undefined;

  const declaring: Placed[] = [];
  for (const place of possible) {
    const { manager, manifest, name } = place;
    const text = (await textsOf(manifest)).find((each) => manager.declared(manifest, each, name) !== undefined);
    if (text !== undefined) declaring.push({ ...place, dev: manager.isForDevelopment?.(manifest, text, name) });
  }
  if (given) return declaring.length > 0 ? declaring : possible;
  const places =
    declaring.length > 0
      ? declaring
      : possible.filter(({ manager, manifest }) => manifest === manager.manifestFor(request));
  if (new Set(places.map(({ manager }) => manager)).size > 1) throw choose(places);
  return places;
}
