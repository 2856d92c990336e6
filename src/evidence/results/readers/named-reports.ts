// The JUnit reports that the setting `test-reports` names. They lie in the repository, among files that were there before.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { firstFile, foldersUpFrom, type Reading, remembering } from '../reading.ts';
import type { FoundTest, Report } from '../report.ts';
import { ReportError, type SandboxFiles } from '../sandbox-files.ts';
import { parseJunit } from './junit-xml.ts';

const MOST_NAMES = 1_000_000;

/** The names that match, each with a text that changes when its file is written. */
export async function findReports(repository: SandboxFiles, globs: readonly string[]): Promise<Map<string, string>> {
  const found = new Map<string, string>();
  let seen = 0;
  for (const glob of globs.map((text) => text.replace(/^(\.|\/workspace)?\//, '')).filter(Boolean)) {
    const matches = picomatch(glob, { dot: true, nonegate: true });
    const { base, isGlob } = picomatch.scan(glob);
    const deepest = glob.includes('**') ? 100 : glob.split('/').length;
    const paths = isGlob ? [] : [glob];
    const waiting = isGlob ? [base || '.'] : [];
    for (const folder of waiting)
      for (const entry of await repository.list(folder, MOST_NAMES)) {
        if (++seen > MOST_NAMES)
          throw new ReportError('test-reports covers over a million files. Name a folder in it.');
        const path = posix.join(folder, entry.name);
        if (!entry.isDirectory()) {
          if (matches(path)) paths.push(path);
        } else if (!/^(\.git|node_modules)$/.test(entry.name) && path.split('/').length < deepest) waiting.push(path);
      }
    for (const path of paths) {
      const stats = await repository.stat(path);
      if (stats) found.set(path, `${stats.ino} ${stats.size} ${stats.mtimeNs}`);
    }
  }
  return found;
}

/** Reporters join a test's names in many ways, so only letters and digits are compared. */
const keyOf = (status: string, name: string): string => `${status} ${name.replace(/[^\p{L}\p{N}]/gu, '')}`;

/** What the hooks have reported, for telling a runner's second report of the same tests. */
export function keysOfResults(reports: readonly Report[]): Set<string> {
  const keys = new Set<string>();
  for (const { name, status } of reports.flatMap(({ tests }) => tests))
    for (const each of [name, name.split(/ > |::/).at(-1), name.split('.').at(-1)]) keys.add(keyOf(status, each ?? ''));
  return keys;
}

export async function readNamedReport(
  reading: Reading,
  path: string,
  known: ReadonlySet<string>,
): Promise<Report | undefined> {
  const { cases: all, problem } = await parseJunit((await reading.repository.report(path)) ?? '', reading.allowance);
  const unknown = all.filter(({ status, name }) => !known.has(keyOf(status, name)));
  // A few equal names are chance.
  const cases = unknown.length * 2 < all.length ? unknown : all;
  if (cases.length === 0 && all.length > 0 && !problem) return undefined;
  // A report's own name often holds a time or a process id. Its folder tells projects apart.
  const folder = posix.dirname(path);
  const fileOf = remembering((name) =>
    firstFile(reading, posix.isAbsolute(name) ? [name] : foldersUpFrom(folder).map((above) => posix.join(above, name))),
  );
  const tests: FoundTest[] = [];
  for (const { suites, className: given, ...test } of cases) {
    // Node gives every test this class.
    const className = given === 'test' ? '' : given;
    let file = test.file ? await fileOf(test.file) : undefined;
    const groups: string[] = [];
    for (const group of new Set([...suites.slice(className ? 1 : 0), className])) {
      const named = /\.\w{1,6}$/.test(group) ? await fileOf(group) : undefined;
      file ??= named;
      if (group && !named && !test.name.startsWith(group)) groups.push(group);
    }
    const scope = [folder, file ?? '', className ? (suites[0] ?? '') : ''];
    tests.push({ ...test, scope, file, name: [...groups, test.name].join(' > ') });
  }
  return { runner: 'junit', tests, problem: problem && `${path} ${problem}.` };
}
