// Which of the repository's files setup depends on.
import { posix } from 'node:path';
import type { FileEntry } from '../../core/workspace.ts';
import type { EnvironmentPlan } from '../plan.ts';

const LINK = '120000';
export const SUBMODULE = '160000';

const LOCKFILES = new Set([
  'package-lock.json',
  'npm-shrinkwrap.json',
  'pnpm-lock.yaml',
  'yarn.lock',
  'bun.lock',
  'bun.lockb',
  'uv.lock',
  'poetry.lock',
  'pdm.lock',
  'Pipfile.lock',
  'pylock.toml',
  'go.sum',
  'Cargo.lock',
  'Gemfile.lock',
  'composer.lock',
  'gradle.lockfile',
]);

const isAtOrUnder = (path: string, folder: string): boolean => `${path}/`.startsWith(`${folder}/`);

/** The entries at or under `inputs`, or `undefined` where setup may read any file. */
export function inputEntries(
  entries: readonly FileEntry[],
  inputs: EnvironmentPlan['inputs'],
): FileEntry[] | undefined {
  const paths = inputs?.map((path) => posix.normalize(path).replace(/\/$/, ''));
  if (paths === undefined || paths.includes('.')) return undefined;
  const read = entries.filter(
    ({ path }) =>
      // Attributes decide which bytes a checkout gives a file.
      posix.basename(path) === '.gitattributes' ||
      paths.some((input) => isAtOrUnder(path, input) || isAtOrUnder(input, path)),
  );
  // The id of a link or a submodule does not cover the content that is read through it.
  return read.some(({ mode }) => mode === LINK || mode === SUBMODULE) ? undefined : read;
}

/** A lockfile in a folder that setup never names, such as a fixture's, pins nothing. */
export function hasLockfile(entries: readonly FileEntry[], { setup, inputs }: EnvironmentPlan): boolean {
  const words = new Set(setup?.split(/[\s'"=;&|()]+/).map((word) => word.replace(/^\.\/|\/$/g, '')));
  return entries.some(
    ({ path }) =>
      LOCKFILES.has(posix.basename(path)) &&
      (inputs ? inputs.includes(path) : !path.includes('/') || words.has(posix.dirname(path))),
  );
}
