// The projects of a monorepo that a change touches and no check covers.
import { posix } from 'node:path';
import { hasTestName, isTestPath } from '../core/test-paths.ts';
import { type Change, DOCUMENT, filesWithTests } from './change.ts';
import { checkOnlyReads } from './linters.ts';
import type { CheckRun } from './round.ts';

const MANIFEST =
  /(^|\/)(package\.json|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|Gemfile)$/;
const NO_PROJECT = /(^|\/)(examples?|samples?|demos?|templates?|vendor|third[-_]?party|node_modules|\.[^/]+)\//;

export function uncoveredProjects({ files, after }: Change, checks: readonly CheckRun[]): string[] {
  const manifests = after.paths.filter((path) => MANIFEST.test(path) && !isTestPath(path) && !NO_PROJECT.test(path));
  const folders = new Set(manifests.map((path) => posix.dirname(path)));
  if (folders.size < 2) return [];
  const projectOf = (path: string): string | undefined => {
    let folder = posix.dirname(path);
    while (!folders.has(folder) && folder !== posix.dirname(folder)) folder = posix.dirname(folder);
    return folders.has(folder) ? folder : undefined;
  };
  const touched = new Set(files.filter(({ path }) => !DOCUMENT.test(path)).map(({ path }) => projectOf(path)));
  const namedBy = ({ command }: CheckRun): (string | undefined)[] =>
    command
      .split(/[\s'"=;&()]+/)
      .map((word) => (word ? projectOf(posix.join(word, '-')) : undefined))
      .filter((folder) => folder !== '.');
  // A command that starts at the root, and does not say where its tests are, may reach every project.
  const isBlind = (check: CheckRun): boolean =>
    !check.run.tests.some(({ file }) => file !== undefined) && !namedBy(check).some(Boolean);
  const testing = checks.filter(({ command, run }) => run.runners.length > 0 || !checkOnlyReads(command));
  if (testing.some(isBlind)) return [];
  const withTests = new Set(after.paths.filter(hasTestName).map(projectOf));
  const covered = new Set([
    ...[...filesWithTests(checks)].map(projectOf),
    ...testing.flatMap(namedBy),
    // A linter is all the check that a project without tests can have.
    ...checks
      .flatMap((check) => (isBlind(check) ? [...folders] : namedBy(check)))
      .filter((each) => !withTests.has(each)),
  ]);
  // A package with no tests of its own is tested through the workspace that it belongs to.
  const isMember = (folder: string): boolean => !withTests.has(folder) && projectOf(folder) !== undefined;
  return [...touched].flatMap((folder) =>
    folder === undefined || folder === '.' || covered.has(folder) || isMember(folder) ? [] : `${folder}/`,
  );
}
