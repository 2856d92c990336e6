// Node, Python and PHP run against what setup installed, whatever the manifest says by now. Go, Cargo, Maven, Gradle
// and Bundler read theirs at each run, and offline they fail on a version that is not there.
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse as parseToml } from 'smol-toml';
import type { InstalledFiles } from '../core/packages.ts';
import { valueAt } from '../core/parsed-values.ts';
import type { Task } from '../core/task.ts';
import type { RepositoryFiles, Workspace } from '../core/workspace.ts';
import type { Change } from './change.ts';

/** Gives the part of a file that decides what is installed. */
type Reader = (text: string) => unknown;

const sections =
  (parse: (text: string) => unknown, names: string): Reader =>
  (text) => {
    const data = text === '' ? {} : parse(text);
    return names
      .split(' ')
      .map(
        (name) => JSON.stringify(valueAt(data, ...name.split('.')), sorted)?.replace(/^(\{\}|\[\])$/, '') || undefined,
      );
  };
const lines: Reader = (text) =>
  text
    .split('\n')
    .map((line) => line.replace(/(^|\s)#.*/, '').trim())
    .filter(Boolean)
    .sort();
/** A release changes the project's own version in its lockfile. */
const withoutOwnVersion =
  (own: RegExp): Reader =>
  (text) =>
    text.replaceAll('\r', '').replace(own, '');
const whole: Reader = (text) => text.replaceAll('\r', '');
const stated: Reader = (text) =>
  text.match(
    /(install_requires|extras_require|tests_require)[^]*?(?=\n {0,4}[a-z_]+ ?=(?!=)|\n\[|\n\)|$)|["'][\w.[\]-]+ ?[<>=~]=? ?\d[^"']*/g,
  ) ?? [];

// biome-ignore format: one kind of file a line reads as a table
const READERS: readonly (readonly [RegExp, Reader])[] = [
  [/(^|\/)package\.json$/, sections(JSON.parse, 'dependencies devDependencies optionalDependencies overrides resolutions pnpm.overrides pnpm.patchedDependencies')],
  [/(^|\/)(package-lock|npm-shrinkwrap)\.json$/, withoutOwnVersion(/^ {2}"version": .*\n|(?<=\n {4}"": \{\n(?: {6}"name".*\n)?) {6}"version": .*\n/gm)],
  [/(^|\/)pnpm-workspace\.yaml$/, (text) => text.match(/^(catalogs?|overrides|patchedDependencies):.*(\r?\n( .*)?)*/gm) ?? []],
  [/(^|\/)pyproject\.toml$/, sections(parseToml, 'project.dependencies project.optional-dependencies dependency-groups tool.uv.sources tool.uv.dev-dependencies tool.uv.override-dependencies tool.poetry.dependencies tool.poetry.dev-dependencies tool.poetry.group tool.pdm.dev-dependencies')],
  [/(^|\/)uv\.lock$/, withoutOwnVersion(/^version = .*\n(?=source = \{ (editable|virtual))/gm)],
  [/(^|\/)([^/]*(requirements|constraints)[^/]*|requirements\/[^/]*)\.(txt|in)$/, lines],
  [/(^|\/)setup\.(py|cfg)$/, stated],
  [/(^|\/)Pipfile$/, lines],
  [/(^|\/)composer\.json$/, sections(JSON.parse, 'require require-dev')],
  [/(^|\/)(pnpm-lock\.yaml|bun\.lockb?|(yarn|poetry|pdm|Pipfile|composer)\.lock)$|(^|\/)patches\/[^/]*[+@][^/]*\.patch$/, whole],
];
const NOT_INSTALLED =
  /(^|\/)(docs?|examples?|samples?|testdata|_*fixtures?_*|templates?|\.[^/]+)\/|(^|[/_-])docs?([_-][^/]*)?\.(txt|in)$/;

/** The files that name other packages than those which the checks of the change ran against. */
export async function notInstalled(
  workspace: Workspace,
  { setupCommit }: Task,
  paths: readonly string[],
  change: Change | undefined,
): Promise<string[]> {
  const bySetup = { read: async (path: string) => (await workspace.filesAt?.(setupCommit))?.read(path) };
  if (!change) return changedDependencies(paths, bySetup, []);
  const later: InstalledFiles = (await workspace.installations?.filesFor(change.commit)) ?? new Map();
  const rest = paths.filter((path) => !later.has(path));
  return [
    ...(await changedDependencies([...later.keys()], change.after, [{ read: async (path) => later.get(path) }])),
    ...(await changedDependencies(rest, change.after, [change.before, bySetup])),
  ];
}

/** Whether a commit is checked with the packages that the agent installed. One that names the old ones gets those. */
export async function namesInstallation(
  workspace: Workspace,
  { setupCommit, baseCommit, mergeBase = baseCommit }: Task,
  commit: string,
  installed: InstalledFiles,
): Promise<boolean> {
  if (commit === mergeBase || commit === setupCommit) return false;
  const packagesIn = (textOf: (path: string) => Promise<string | undefined> | string | undefined) =>
    Promise.all([...installed.keys()].map(async (path) => packagesNamedIn(path, (await textOf(path)) ?? '')));
  const [own, ...old] = await Promise.all(
    [commit, mergeBase, setupCommit].map(async (each) => {
      const files = await workspace.filesAt?.(each);
      return packagesIn((path) => files?.read(path));
    }),
  );
  const isNew = isDeepStrictEqual(own, await packagesIn((path) => installed.get(path)));
  return isNew || !old.some((each) => isDeepStrictEqual(own, each));
}

function packagesNamedIn(path: string, text: string): unknown {
  try {
    return (READERS.find(([pattern]) => pattern.test(path))?.[1] ?? whole)(text);
  } catch {
    return text;
  }
}

/** Those of the changed paths that ask for other packages in `now` than in each of `others`. */
export async function changedDependencies(
  paths: readonly string[],
  now: Pick<RepositoryFiles, 'read'>,
  others: readonly Pick<RepositoryFiles, 'read'>[],
): Promise<string[]> {
  const changed: string[] = [];
  for (const path of paths.filter((each) => !NOT_INSTALLED.test(each))) {
    const [, read] = READERS.find(([pattern]) => pattern.test(path)) ?? [];
    if (!read) continue;
    const [text, ...earlier] = await Promise.all([now, ...others].map((files) => files.read(path)));
    // A lockfile that is too large to read has changed all the same.
    const same = (other = ''): boolean => {
      try {
        return (text !== undefined || other !== '') && isDeepStrictEqual(read(text ?? ''), read(other));
      } catch {
        // Mending a manifest that did not parse asks for nothing new, if it lists no package.
        return posix.basename(path) === 'package.json' && !/ependencies"/.test(text ?? '');
      }
    };
    if (!earlier.some(same)) changed.push(path);
  }
  return changed;
}

function sorted(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.toSorted((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)));
}
