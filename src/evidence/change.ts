// A change as its tests and its source, so that the two can be taken from different commits.
import type { Changes } from '../core/report.ts';
import { isTestPath } from '../core/test-paths.ts';
import type { Replacement, RepositoryFiles } from '../core/workspace.ts';
import { checkOnlyReads } from './linters.ts';
import type { CheckRun } from './round.ts';

export interface Change {
  readonly base: string;
  readonly commit: string;
  readonly files: Changes['files'];
  readonly before: RepositoryFiles;
  readonly after: RepositoryFiles;
}

export interface TestEdit {
  readonly path: string;
  /** Empty on the side that lacks it. For Rust source, only its test module. */
  readonly before: string;
  readonly after: string;
  readonly status: Changes['files'][number]['status'];
}

export interface TestChanges {
  readonly edits: readonly TestEdit[];
  readonly changesSource: boolean;
  /** Put on the base, these give it the change's tests. */
  readonly newTests: readonly Replacement[];
  /** Put on the change, these give it the base's tests. */
  readonly oldTests: readonly Replacement[];
}

/** The text of more files than this is not compared. Their results still are. */
const MOST_READ = 300;
/** Rust, and Python's doctests, keep tests in source files. */
const MAY_BE_SOURCE = /\.(rs|py)$/;
const RUST_TESTS = /^#\[cfg\((?:all\()?test\b.*\]\r?\n(?:#\[.*\n)*(?:pub(?:\(\w+\))? )?mod \w+ \{\r?\n[^]*?^\}\r?\n?/m;
export const DOCUMENT = /\.(md|mdx|rst|adoc)$|(^|\/)(LICEN[CS]E|AUTHORS|CHANGE(S|LOG)|NEWS|README)[^/]*$|^docs?\//i;

export async function testChangesOf(change: Change, runs: readonly CheckRun[]): Promise<TestChanges> {
  const { base, commit, files } = change;
  const holdsTests = filesWithTests(runs);
  const [edits, newTests, oldTests]: [TestEdit[], Replacement[], Replacement[]] = [[], [], []];
  let changesSource = false;
  for (const { path, status, added } of files) {
    const isTest = isTestPath(path) || (holdsTests.has(path) && !MAY_BE_SOURCE.test(path) && !DOCUMENT.test(path));
    const reads = edits.length < MOST_READ && added !== null && (isTest || path.endsWith('.rs'));
    const [before = '', after = ''] = reads
      ? await Promise.all([change.before.read(path), change.after.read(path)])
      : [];
    if (isTest) {
      edits.push({ path, status, before, after });
      newTests.push({ path, from: commit });
      oldTests.push({ path, from: base });
      continue;
    }
    const [old = '', now = ''] = [before, after].map((text) => RUST_TESTS.exec(text)?.[0]);
    changesSource ||= old === now || before.replace(old, '').trim() !== after.replace(now, '').trim();
    if (old === now) continue;
    edits.push({ path, status, before: old, after: now });
    if (status !== 'modified') continue;
    newTests.push({ path, text: withModule(before, old, now) });
    oldTests.push({ path, text: withModule(after, now, old) });
  }
  return { edits, changesSource, newTests, oldTests };
}

function withModule(source: string, own: string, other: string): string {
  return own === '' ? `${source}\n${other}` : source.replace(own, () => other);
}

export function filesWithTests(runs: readonly CheckRun[]): Set<string> {
  return new Set(runs.flatMap(({ run }) => run.tests.flatMap(({ file }) => file ?? [])));
}

/**
 * The test files to run for these edits. Empty means all: a helper or a fixture may be used by any test, and a runner
 * may not say where its tests are.
 */
export function filesToRun(edits: readonly TestEdit[], runs: readonly CheckRun[]): string[] {
  const known = filesWithTests(runs);
  return edits.every(({ path }) => known.has(path)) ? edits.map(({ path }) => path) : [];
}

/** These commands, and the earlier ones that may build what they need: all but tests and linters. */
export function withEarlierSteps(commands: readonly string[], runs: readonly CheckRun[]): string[] {
  return runs
    .slice(0, runs.findLastIndex(({ command }) => commands.includes(command)) + 1)
    .filter(({ command, run }) => commands.includes(command) || (run.runners.length === 0 && !checkOnlyReads(command)))
    .map(({ command }) => command);
}

/** The checks that ran a test in one of these files. For none, those that ran tests, or else all. */
export function checksFor(files: readonly string[], runs: readonly CheckRun[]): CheckRun[] {
  const wanted = new Set(files);
  const named = runs.filter(({ run }) => run.tests.some(({ file }) => file !== undefined && wanted.has(file)));
  const testing = runs.filter(({ run }) => run.tests.length > 0);
  return [named, testing].find((each) => each.length > 0) ?? [...runs];
}
