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

export async function readNamedReport(reading: Reading, path: string): Promise<Report> {
  const { cases, problem } = await parseJunit((await reading.repository.report(path)) ?? '', reading.allowance);
  // A report's own name often holds a time or a process id. Its folder tells projects apart.
  const folder = posix.dirname(path);
  const fileOf = remembering((name) =>
    firstFile(reading, posix.isAbsolute(name) ? [name] : foldersUpFrom(folder).map((above) => posix.join(above, name))),
  );
  const tests: FoundTest[] = [];
  for (const { suites, className, ...test } of cases) {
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
