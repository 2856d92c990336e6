import { posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { firstFile, inRepository, type Reading, remembering } from '../reading.ts';
import { extended, type FoundTest, linesOf, type Report, STOPPED } from '../report.ts';
import { type Invocation, problemOfEnd } from './invocation.ts';
import { parseJunit } from './junit-xml.ts';

const SOURCES = ['java/*.java', 'kotlin/*.kt', 'java/*.kt', 'groovy/*.groovy', 'scala/*.scala'];
const COMPILER_ERROR = /^\[ERROR\] (?:file:\/\/)?(\/.{1,1000}?\.(?:java|kt|groovy|scala)): ?[[(]?\d/;
const FORK_DIED =
  /^\[ERROR\].*(forked VM terminated|error in the forked process|timeout in the fork|Crashed tests|BooterForkException)/;
/** Surefire 3.5 gives no reason where tests threw and no assertion failed, as with tests that need a network. */
const TESTS_FAILED = /There (are|were) test failures|:maven-(surefire|failsafe)-plugin:\S+ \S+ on project \S+:\s*$/;

/** Reads Surefire's and Failsafe's reports. They have no end marker, so Maven's log says whether the build was whole. */
export async function readMaven(reading: Reading, invocation: Invocation): Promise<Report | undefined> {
  const tests: FoundTest[] = [];
  let problem = (await reading.home.stat(`${invocation.path}/lost`)) ? 'A report could not be copied.' : undefined;
  for (const { name } of await reading.home.list(invocation.path)) {
    if (!name.startsWith('reports-')) continue;
    const damage = await readModule(reading, `${invocation.path}/${name}`, tests);
    problem ??= damage;
  }
  const log = readLog(reading, invocation.output);
  const meantToTest = invocation.args.some((arg) => /^(test|package|verify|integration-test)$/.test(arg));
  if (tests.length === 0 && invocation.status === 0 && !meantToTest && !problem) return undefined;
  problem ??= log.problem;
  if (invocation.status !== 0 && tests.length > 0) {
    if (!log.testsFailed) problem ??= 'The log does not say that tests failed the build.';
    // With --quiet, the log does not list the modules that were skipped.
    const pom = log.hasSummary ? '' : await reading.repository.source(posix.join(invocation.folder, 'pom.xml'));
    if (pom.includes('<module>')) problem ??= 'It may have stopped before all modules were tested.';
  }
  for (const [file, message] of log.notCompiled) {
    const folder = /^(.*?)\/src\//.exec(`./${file}`)?.[1] ?? '.';
    const place = { scope: [file], file, package: posix.normalize(folder) };
    tests.push({ ...place, name: '(build)', status: 'failed', failure: 'load', message });
  }
  return { runner: 'maven', tests, problem: problem ?? problemOfEnd(invocation, tests) };
}

/** Adds the results in one folder of reports to `tests`, and gives its problem. */
async function readModule(reading: Reading, path: string, tests: FoundTest[]): Promise<string | undefined> {
  const origin = inRepository(reading, ((await reading.home.report(`${path}/folder`)) ?? '').trimEnd()) ?? '.';
  const module = posix.dirname(posix.dirname(origin));
  const fileOf = remembering((className) => {
    const stem = className.split('$', 1)[0]?.replaceAll('.', '/') ?? '';
    const paths = SOURCES.map((pattern) => `${module}/src/test/${pattern.replace('*', () => stem)}`);
    return firstFile(reading, paths);
  });
  let damage: string | undefined;
  for (const { name } of await reading.home.list(path)) {
    if (!name.endsWith('.xml')) continue;
    const { cases, problem } = await parseJunit(
      (await reading.home.report(`${path}/${name}`)) ?? '',
      reading.allowance,
    );
    if (problem) damage ??= `${name} ${problem}.`;
    for (const { className, suites, ...test } of cases) {
      const file = (await fileOf(className)) ?? (await fileOf(suites.at(-1) ?? ''));
      const message = test.message.replace(/^\tat (org\.junit|java\.base|org\.apache\.maven).*\n?/gm, '');
      tests.push({
        ...test,
        scope: [origin],
        package: module,
        file,
        name: `${className}.${test.name || '(class)'}`,
        message,
      });
    }
  }
  return damage;
}

interface Log {
  readonly notCompiled: Map<string, string>;
  testsFailed?: boolean;
  hasSummary?: boolean;
  problem?: string;
}

function readLog(reading: Reading, text: string): Log {
  const log: Log = { notCompiled: new Map() };
  for (const raw of linesOf(text)) {
    const line = stripVTControlCharacters(raw.slice(0, 4000));
    const path = COMPILER_ERROR.exec(line)?.[1];
    const file = path && inRepository(reading, path);
    const earlier = (file && log.notCompiled.get(file)) ?? '';
    if (file && !earlier) reading.allowance.takeTest();
    if (file && !earlier.includes(line)) log.notCompiled.set(file, extended(earlier, `${line}\n`));
    if (line.startsWith('[INFO] Reactor Summary')) log.hasSummary = true;
    if (log.hasSummary && /^\[INFO\] .* SKIPPED$/.test(line)) log.problem ??= STOPPED;
    // The line that names the failed goal comes first, and gives no reason.
    if (FORK_DIED.test(line) && !FORK_DIED.test(log.problem ?? '')) log.problem = line;
    if (!line.startsWith('[ERROR] Failed to execute goal')) continue;
    if (TESTS_FAILED.test(line)) log.testsFailed = true;
    else log.problem ??= line;
  }
  return log;
}
