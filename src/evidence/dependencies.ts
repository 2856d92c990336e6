// Node, Python and PHP run against what setup installed, whatever the manifest says by now. Go, Cargo, Maven, Gradle
// and Bundler read theirs at each run, and offline they fail on a version that is not there.
import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse as parseToml } from 'smol-toml';
import { valueAt } from '../core/parsed-values.ts';
import type { RepositoryFiles } from '../core/workspace.ts';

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
