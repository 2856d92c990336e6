import type { RepositoryFiles } from '../../core/workspace.ts';
import { cmake } from './cmake.ts';
import { go } from './go.ts';
import { gradle } from './gradle.ts';
import { maven } from './maven.ts';
import { node } from './node.ts';
import { isBelow, NOT_THE_PRODUCT, PLAIN_PATH, Project } from './project.ts';
import { python } from './python.ts';
import { ruby } from './ruby.ts';
import { rust } from './rust.ts';
import type { Toolchain } from './toolchain.ts';

/** To add a toolchain, add its file here. The earlier one wins a tie, so Node, which often only lints, comes last. */
export const TOOLCHAINS: readonly Toolchain[] = [go, rust, gradle, maven, python, ruby, cmake, node];

const MOST_PROJECTS = 8;
/** Bounds the files that are read in a large monorepo. Members of a workspace do not count. */
const MOST_EXAMINED = 60;
const DEEPEST = 4;

export interface Detected {
  readonly toolchain: Toolchain;
  readonly project: Project;
  /** The folders of projects that were left out because there are too many. Only the last one has any. */
  readonly skipped: readonly string[];
}

type Candidate = Omit<Detected, 'skipped'>;

/** Every project to set up and verify. The one with the most source files comes first. */
export async function detectToolchains(commit: RepositoryFiles): Promise<Detected[]> {
  const { candidates, unexamined } = await findCandidates(readingOnce(commit));
  const ranked = largestFirst(await worthSetup(candidates));
  const kept = ranked.slice(0, MOST_PROJECTS);
  const dropped = ranked.slice(MOST_PROJECTS).map(({ project }) => project.folder || '.');
  const skipped = [...new Set([...dropped, ...unexamined])];
  return kept.map((each, index) => ({ ...each, skipped: index === kept.length - 1 ? skipped : [] }));
}

function readingOnce(files: RepositoryFiles): RepositoryFiles {
  const texts = new Map<string, Promise<string | undefined>>();
  return {
    paths: files.paths,
    executables: files.executables,
    read(path) {
      const text = texts.get(path) ?? files.read(path);
      texts.set(path, text);
      return text;
    },
  };
}

/** Folders with a manifest that no workspace above them covers, from the root down. */
async function findCandidates(files: RepositoryFiles) {
  const candidates: (Candidate & { covers: (folder: string) => boolean })[] = [];
  const unexamined: string[] = [];
  const root = new Project(files);
  for (const { toolchain, folder } of manifestFolders(files)) {
    const covered = candidates.some(
      ({ toolchain: { tool }, project, covers }) =>
        tool === toolchain.tool && isBelow(folder, project.folder) && covers(project.relative(folder)),
    );
    if (covered) continue;
    if (candidates.length >= MOST_EXAMINED) {
      unexamined.push(folder);
      continue;
    }
    const project = folder === '' ? root : new Project(files, folder);
    if (toolchain.detects(project))
      candidates.push({ toolchain, project, covers: (await toolchain.members?.(project)) ?? (() => false) });
  }
  return { candidates, unexamined };
}

function manifestFolders({ paths }: RepositoryFiles): { toolchain: Toolchain; folder: string }[] {
  const depth = (folder: string) => (folder ? folder.split('/').length : 0);
  const counts = (folder: string) =>
    PLAIN_PATH.test(folder) && depth(folder) <= DEEPEST && !NOT_THE_PRODUCT.test(folder) && !folder.includes('/.');
  return TOOLCHAINS.flatMap((toolchain) => {
    const folders = paths.flatMap((path) => {
      const at = path.search(toolchain.manifest);
      return at > 0 ? [path.slice(0, at)] : [];
    });
    return ['', ...new Set(folders.filter(counts))].map((folder) => ({ toolchain, folder }));
  }).sort((a, b) => depth(a.folder) - depth(b.folder));
}

/** Those with something to check, and the one with the most code even if it has nothing. */
async function worthSetup(candidates: readonly Candidate[]): Promise<Candidate[]> {
  const apartFrom = (others: readonly Candidate[], { toolchain, project }: Candidate): Candidate => {
    const alike = others.filter((other) => other.toolchain === toolchain && other.project !== project);
    return { toolchain, project: project.apartFrom(alike.map((other) => other.project.folder)) };
  };
  const chosen: Candidate[] = [];
  // From the deepest up, so that a folder is not chosen for the tests of a project inside it.
  for (const candidate of [...candidates].reverse()) {
    if (await candidate.toolchain.hasChecks(apartFrom(chosen, candidate).project)) chosen.push(candidate);
  }
  const sizeOf = (candidate: Candidate) => sourceCount(apartFrom(chosen, candidate));
  const [largest] = largestFirst(candidates, sizeOf);
  const isMain = largest && (chosen.length === 0 || (sizeOf(largest) > 0 && !largest.toolchain.oftenAuxiliary));
  const all = candidates.filter((candidate) => (isMain && candidate === largest) || chosen.includes(candidate));
  return all.map((candidate) => apartFrom(all, candidate));
}

function sourceCount({ toolchain, project }: Candidate): number {
  return project.paths.filter((path) => toolchain.sources.test(path) && !NOT_THE_PRODUCT.test(path)).length;
}

function largestFirst(candidates: readonly Candidate[], sizeOf = sourceCount): Candidate[] {
  return candidates
    .map((candidate) => ({ candidate, size: sizeOf(candidate) }))
    .sort((a, b) => b.size - a.size)
    .map(({ candidate }) => candidate);
}
