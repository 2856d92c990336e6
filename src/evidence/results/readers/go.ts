import { posix } from 'node:path';
import { z } from 'zod';
import { inRepository, type Reading } from '../reading.ts';
import { CUT, DAMAGED, extended, type FoundTest, linesOf, parseJson, type Report } from '../report.ts';
import { type Invocation, problemOfEnd } from './invocation.ts';

const Event = z.object({
  Action: z.string(),
  Package: z.string().optional(),
  ImportPath: z.string().optional(),
  FailedBuild: z.string().optional(),
  Test: z.string().optional(),
  Output: z.string().optional(),
});
type Event = z.infer<typeof Event>;

interface GoTest {
  readonly name: string;
  readonly parent?: GoTest;
  status?: FoundTest['status'];
  output: string;
  childFailed?: boolean;
}

interface GoPackage {
  readonly tests: GoTest[];
  /** With `-count`, a name runs more than once. */
  readonly latest: Map<string, GoTest>;
  output: string;
  status?: FoundTest['status'];
  /** The test program printed its last line, which a panic or `os.Exit` prevents. */
  finished?: boolean;
}

const STATUSES = new Map<string, FoundTest['status']>([
  ['pass', 'passed'],
  ['fail', 'failed'],
  ['skip', 'skipped'],
]);
const NOT_BUILT = /^FAIL\s+(\S+) \[(?:build|setup) failed\]/;

/** Reads the events of `go test -json`. */
export async function readGo(reading: Reading, invocation: Invocation): Promise<Report> {
  const { packages, damaged } = readEvents(reading, invocation.output);
  const modules = await modulesOf(reading, invocation);
  const tests: FoundTest[] = [];
  let problem = damaged ? DAMAGED : undefined;
  for (const [path, found] of packages) {
    const module = modules.find(({ name }) => path === name || path.startsWith(`${name}/`));
    const folder = module ? posix.join(module.folder, `.${path.slice(module.name.length)}`) : invocation.folder;
    const place = { scope: [module ? folder : path], package: folder };
    if (found.status === 'failed' && found.tests.length === 0 && !found.finished) {
      const name = /([^\s/:]{1,200}_test\.go):\d/.exec(found.output)?.[1];
      const file =
        name && (await reading.repository.isFile(`${folder}/${name}`)) ? posix.join(folder, name) : undefined;
      tests.push({ ...place, file, name: '(package)', status: 'failed', failure: 'load', message: found.output });
      continue;
    }
    const files = found.tests.length > 0 ? await filesOfTests(reading, folder) : undefined;
    for (const test of found.tests) {
      const failure = !test.status || /^panic: /m.test(test.output) ? 'error' : 'assertion';
      const file = files?.get(test.name.split('/', 1)[0] ?? '');
      tests.push({ ...place, file, name: test.name, status: ownStatus(test), failure, message: test.output });
    }
    problem ??= problemOf(path, found);
  }
  return { runner: 'go test', tests, problem: problem ?? problemOfEnd(invocation, tests) };
}

function problemOf(path: string, { status, finished, tests, output }: GoPackage): string | undefined {
  if (!status) return CUT;
  if (tests.length > 0 && (!finished || tests.some((test) => !test.status)))
    return `The tests of ${path} ended early: a panic, a timeout or an exit.`;
  const explained = tests.some((test) => test.status === 'failed');
  return status === 'failed' && !explained ? `${path} failed, but none of its tests did: ${output}` : undefined;
}

/** Go marks a parent as failed with its child, and does not say whether it also failed by itself. A message suggests it. */
function ownStatus({ childFailed, status = 'failed', output }: GoTest): FoundTest['status'] {
  return status === 'failed' && childFailed && !/\.go:\d+: /.test(output) ? 'passed' : status;
}

function readEvents(reading: Reading, text: string): { packages: Map<string, GoPackage>; damaged: boolean } {
  const packages = new Map<string, GoPackage>();
  const builds = new Map<string, string>();
  for (const line of linesOf(text)) {
    // Before Go 1.24, a failed build is a line of plain text.
    const notBuilt = NOT_BUILT.exec(line)?.[1];
    if (notBuilt === undefined && !line.startsWith('{')) continue;
    const event: Event | undefined = notBuilt
      ? { Action: 'fail', Package: notBuilt, Output: line }
      : Event.safeParse(parseJson(line)).data;
    if (!event) return { packages, damaged: true };
    const { Package: path, ImportPath: build, Output: output = '' } = event;
    if (build !== undefined) {
      if (!builds.has(build)) reading.allowance.takeTest();
      builds.set(build, extended(builds.get(build) ?? '', output));
    }
    if (path === undefined) continue;
    if (!packages.has(path)) reading.allowance.takeTest();
    const found: GoPackage = packages.get(path) ?? { tests: [], latest: new Map(), output: '' };
    packages.set(path, found);
    if (event.Test !== undefined && !event.Test.startsWith('Benchmark')) addToTest(reading, found, event.Test, event);
    if (event.Test !== undefined) continue;
    found.finished ||= output === 'PASS\n' || output === 'FAIL\n';
    found.status = STATUSES.get(event.Action) ?? found.status;
    found.output = extended(builds.get(event.FailedBuild ?? '') ?? '', extended(found.output, output));
  }
  return { packages, damaged: false };
}

function addToTest(reading: Reading, { tests, latest }: GoPackage, name: string, event: Event): void {
  let test = latest.get(name);
  if (!test || event.Action === 'run') {
    reading.allowance.takeTest();
    test = { name, output: '', parent: parentOf(name, latest) };
    latest.set(name, test);
    tests.push(test);
  }
  if (event.Output && !/^(=== | *--- (PASS|FAIL|SKIP))/.test(event.Output))
    test.output = extended(test.output, event.Output);
  test.status = STATUSES.get(event.Action) ?? test.status;
  if (event.Action === 'fail' && test.parent) test.parent.childFailed = true;
}

/** A subtest's own name may hold slashes, so `a/b` need not be the parent of `a/b/c` unless it is still running. */
function parentOf(name: string, latest: ReadonlyMap<string, GoTest>): GoTest | undefined {
  const parts = name.split('/', 50);
  for (let length = parts.length - 1; length > 0; length--) {
    const parent = latest.get(parts.slice(0, length).join('/'));
    if (parent && !parent.status) return parent;
  }
  return undefined;
}

/** The longest name first, since one module may lie inside another. */
async function modulesOf(reading: Reading, { path }: Invocation): Promise<{ name: string; folder: string }[]> {
  const lines = ((await reading.home.report(`${path}/modules`)) ?? '').split('\n', 1000);
  return lines
    .flatMap((line) => {
      const name = line.split(' ', 1)[0] ?? '';
      const folder = inRepository(reading, line.slice(name.length + 1));
      return name && folder ? [{ name, folder }] : [];
    })
    .sort((a, b) => b.name.length - a.name.length);
}

async function filesOfTests({ repository }: Reading, folder: string): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const { name } of await repository.list(folder)) {
    if (!name.endsWith('_test.go')) continue;
    const file = posix.join(folder, name);
    for (const [, test = ''] of (await repository.source(file)).matchAll(/^func ((?:Test|Example|Fuzz)[^\s(]*)\(/gm))
      files.set(test, file);
  }
  return files;
}
