import type { RepositoryFiles } from '../../core/workspace.ts';
import { go } from './go.ts';
import { gradle } from './gradle.ts';
import { maven } from './maven.ts';
import { node } from './node.ts';
import { PLAIN_PATH, Project } from './project.ts';
import { python } from './python.ts';
import { rust } from './rust.ts';
import type { Toolchain } from './toolchain.ts';

/** To add a toolchain, add its file here. The earlier one wins a tie, so Node, which often only lints, comes last. */
const TOOLCHAINS: readonly Toolchain[] = [go, rust, gradle, maven, python, node];

const NOT_THE_PRODUCT =
  /(^|\/)(docs?|examples?|samples?|tests?|__tests__|testdata|fixtures|vendor|third[-_]party|node_modules)(\/|$)/;

export interface Detected {
  readonly toolchain: Toolchain;
  readonly project: Project;
  /** The folders of projects that were left out because there are too many. Only the last one has any. */
  readonly skipped: readonly string[];
}

/** Each toolchain's project, at the root or else one folder down. The one with the most source files comes first. */
export async function detectToolchains(files: RepositoryFiles): Promise<Detected[]> {
  const root = new Project(files);
  const folders = topFolders(files).map((folder) => new Project(files, folder));
  const found = TOOLCHAINS.flatMap((toolchain) => {
    const candidates = toolchain.detects(root) ? [root] : folders.filter((folder) => toolchain.detects(folder));
    return candidates.map((project) => ({ toolchain, project, skipped: [] }));
  });
  return largestFirst(found, ({ toolchain, project }) => sourceCount(toolchain, project));
}

function topFolders({ paths }: RepositoryFiles): string[] {
  const folders = new Set(paths.filter((path) => path.includes('/')).map((path) => path.slice(0, path.indexOf('/'))));
  return [...folders].filter((folder) => PLAIN_PATH.test(folder) && !NOT_THE_PRODUCT.test(folder));
}

function sourceCount({ sources }: Toolchain, { paths }: Project): number {
  return paths.filter((path) => sources.test(path) && !NOT_THE_PRODUCT.test(path)).length;
}

function largestFirst<T>(items: readonly T[], sizeOf: (item: T) => number): T[] {
  return items
    .map((item) => ({ item, size: sizeOf(item) }))
    .sort((a, b) => b.size - a.size)
    .map(({ item }) => item);
}
