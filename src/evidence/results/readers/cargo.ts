import { posix } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { z } from 'zod';
import { firstFile, foldersUpFrom, inRepository, type Reading, remembering } from '../reading.ts';
import { CUT, extended, type FoundTest, linesOf, parseJson, type Report } from '../report.ts';
import { type Invocation, problemOfEnd } from './invocation.ts';
import { LibtestOutput } from './libtest.ts';

const Artifact = z.object({
  reason: z.literal('compiler-artifact'),
  manifest_path: z.string(),
  target: z.object({ name: z.string(), src_path: z.string(), doctest: z.boolean().optional() }),
  profile: z.object({ test: z.boolean() }),
  executable: z.string().nullish(),
});
type Artifact = z.infer<typeof Artifact>;

/** A test program that cargo started. The doc tests of one crate may print more than one list. */
interface Target {
  /** The program's file name, or `doc` and the crate's name. */
  readonly key: string;
  readonly outputs: LibtestOutput[];
  failed?: boolean;
}

interface Log {
  readonly artifacts: Map<string, Artifact>;
  readonly targets: Target[];
  readonly notBuilt: { what: string; message: string }[];
}

const RUNNING = /^ +Running (?:.{1,1000} \((.{1,1000})\)$|`(?:.{0,5000} )?(\S{1,1000}-[0-9a-f]{16})[ `])/;
const DOC_TEST = /^(.+?) - (.*?) ?\(line (\d+)\)$/;
const docKey = (crate: string): string => `doc ${crate.replaceAll('-', '_')}`;

export async function readCargo(reading: Reading, invocation: Invocation): Promise<Report> {
  const { artifacts, targets, notBuilt } = readLog(reading, invocation.output);
  const tests: FoundTest[] = [];
  let problem: string | undefined;
  for (const { what, message } of notBuilt) {
    const path = /^ *--> (.+?):\d+:\d+$/m.exec(message)?.[1] ?? '';
    const places = foldersUpFrom(invocation.folder).map((folder) => posix.join(folder, path));
    const file = await firstFile(reading, [...places, path]);
    tests.push({ scope: [invocation.folder, what], file, name: '(build)', status: 'failed', failure: 'load', message });
    problem = 'The build failed, so no test ran.';
  }
  for (const target of targets) {
    const results = await resultsOf(reading, invocation, target, artifacts.get(target.key));
    for (const result of results) tests.push(result);
    if (target.outputs.some(({ ended }) => !ended)) problem ??= CUT;
    if (target.outputs.some(({ complete }) => !complete)) problem ??= 'The results do not add up to their totals.';
    if (target.failed && results.every(({ status }) => status !== 'failed'))
      problem ??= 'A test program failed, but none of its tests did.';
  }
  return { runner: 'cargo test', tests, problem: problem ?? problemOfEnd(invocation, tests) };
}

function readLog({ allowance }: Reading, text: string): Log {
  const log: Log = { artifacts: new Map(), targets: [], notBuilt: [] };
  let errors = '';
  for (const raw of linesOf(text)) {
    const line = raw.includes('\x1b') ? stripVTControlCharacters(raw) : raw;
    const target = log.targets.at(-1);
    const output = target?.outputs.at(-1);
    const [, program, verbose] = RUNNING.exec(line) ?? [];
    const crate = /^ +Doc-tests (\S+)$/.exec(line)?.[1];
    const what = /^error: could not compile (`[^`]+`(?: \([^)]+\))?)/.exec(line)?.[1];
    if (target && /^error: (doc)?test failed, to rerun/.test(line)) target.failed = true;
    else if (output && !output.ended && !target?.failed) output.read(line);
    else if (line.startsWith('{"reason":"')) addArtifact(log, line);
    else if (program ?? verbose ?? crate) {
      allowance.takeTest();
      log.targets.push({ key: crate ? docKey(crate) : posix.basename(program ?? verbose ?? ''), outputs: [] });
    } else if (target && /^running \d+ tests?$/.test(line)) {
      allowance.takeTest();
      target.outputs.push(new LibtestOutput(allowance));
    } else if (what && !target) {
      allowance.takeTest();
      log.notBuilt.push({ what, message: errors || (log.notBuilt.at(-1)?.message ?? line) });
      errors = '';
    } else if (errors || line.startsWith('error')) errors = extended(errors, `${line}\n`);
  }
  return log;
}

function addArtifact({ artifacts }: Log, line: string): void {
  const artifact = Artifact.safeParse(parseJson(line)).data;
  if (!artifact) return;
  if (artifact.profile.test && artifact.executable) artifacts.set(posix.basename(artifact.executable), artifact);
  const key = docKey(artifact.target.name);
  if (artifact.target.doctest && !artifacts.get(key)?.profile.test) artifacts.set(key, artifact);
}

async function resultsOf(
  reading: Reading,
  invocation: Invocation,
  { key, outputs }: Target,
  artifact: Artifact | undefined,
): Promise<FoundTest[]> {
  const folder = (artifact && inRepository(reading, posix.dirname(artifact.manifest_path))) ?? invocation.folder;
  const main = artifact && inRepository(reading, artifact.target.src_path);
  const fileOfModule = remembering(
    async (module) => main && ((await firstFile(reading, filesOf(main, module))) ?? main),
  );
  const fileOfDocs = remembering((path) =>
    firstFile(reading, [...foldersUpFrom(folder).map((above) => posix.join(above, path)), path]),
  );
  const results: (FoundTest & { line: number })[] = [];
  for (const { statuses, messages } of outputs)
    for (const [name, status] of statuses) {
      if (!status) continue;
      const message = messages.get(name) ?? '';
      const failure = /^assertion|did not panic as expected|panicked at 'assertion/m.test(message)
        ? 'assertion'
        : 'error';
      const result = { package: folder, status, failure, message } as const;
      const [, path, item, line] = DOC_TEST.exec(name) ?? [];
      if (path === undefined) {
        const file = await fileOfModule(name.split('::').slice(0, -1).join('/'));
        results.push({ ...result, scope: [main ?? key.replace(/-[0-9a-f]{16}$/, '')], file, name, line: 0 });
      } else {
        const file = await fileOfDocs(path);
        results.push({ ...result, scope: [file ?? path], file, name: `${item} (doc test)`.trim(), line: Number(line) });
      }
    }
  // The examples of one item differ only by their line, and finish in any order.
  return results.sort((a, b) => a.line - b.line);
}

/** Where the module `a/b` may be: in a file of its own, or inside that of a module above it. */
function filesOf(main: string, module: string): string[] {
  return foldersUpFrom(module || '.')
    .slice(0, -1)
    .flatMap((path) => [`${posix.dirname(main)}/${path}.rs`, `${posix.dirname(main)}/${path}/mod.rs`]);
}
