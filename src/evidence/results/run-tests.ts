import { realpath } from 'node:fs/promises';
import { posix } from 'node:path';
import type { Host } from '../../core/host.ts';
import type { Check } from '../../core/report.ts';
import { SANDBOX_HOME, type Sandbox, type SandboxFolders, WORKSPACE } from '../../core/runner.ts';
import { runScript } from '../../core/script.ts';
import type { TestRun } from '../test-run.ts';
import { Collection, collectFromHooks } from './collect.ts';
import { installHooks, START_HOOKS } from './hooks/install.ts';
import { findReports, keysOfResults, readNamedReport } from './readers/named-reports.ts';
import type { Reading } from './reading.ts';
import { hasFailure } from './report.ts';
import { type Clean, resultsOf, shown } from './results.ts';
import { Allowance, SandboxFiles } from './sandbox-files.ts';

export interface TestOptions {
  readonly deadline: number;
  /** Globs of JUnit XML, from the repository's root. */
  readonly reports?: readonly string[];
  /** Test files, from the repository's root. A runner that can run only these does, and does not stop at a failure. */
  readonly only?: readonly string[];
}

/** Runs one check, and reads the result of each test that it ran. Calls on one sandbox must not overlap. */
export async function runTests(
  host: Host,
  sandbox: Sandbox,
  folders: SandboxFolders,
  command: string,
  { deadline, reports: globs = [], only }: TestOptions,
): Promise<{ check: Check; run: TestRun }> {
  // The hooks need a POSIX shell.
  const hooked = !(sandbox.info.runner === 'host' && process.platform === 'win32');
  const collection = new Collection();
  const allowance = new Allowance();
  let before: Map<string, string> | undefined;
  await collection.add(async () => {
    before = await findReports(new SandboxFiles(folders.root, allowance), globs);
  });
  if (hooked) await installHooks(folders.home, only);

  const script = hooked ? `${START_HOOKS}\n${command}` : command;
  const check = { ...(await runScript(host, sandbox, script, deadline, 'verify')), command };

  const [root, home] = await Promise.all([realpath(folders.root), realpath(folders.home)]);
  const reading: Reading = {
    home: new SandboxFiles(home, allowance),
    repository: new SandboxFiles(root, allowance),
    allowance,
    roots: [root, posix.normalize(folders.root), WORKSPACE],
  };
  if (hooked) await collection.add(() => collectFromHooks(reading, collection));
  await collection.add(async () => {
    const written = [...(await findReports(reading.repository, globs))].filter(
      ([path, state]) => before && before.get(path) !== state,
    );
    const known = keysOfResults(written.length > 0 ? collection.reports : []);
    for (const [path] of written) await collection.add(() => readNamedReport(reading, path, known), 'junit');
  });
  const clean: Clean = (text) =>
    host.masker.maskSecrets(text).replaceAll(root, WORKSPACE).replaceAll(home, SANDBOX_HOME);
  return { check, run: runOf(collection, check, clean, only !== undefined) };
}

function runOf(collection: Collection, { exitCode, passed }: Check, clean: Clean, narrowed: boolean): TestRun {
  const runners = [...new Set(collection.reports.map(({ runner }) => runner))];
  const tests = resultsOf(collection.reports, clean);
  const troubled = collection.reports.find(({ problem }) => problem);
  let problem = collection.problem ?? (troubled && `${troubled.runner}: ${troubled.problem}`);
  if (runners.length > 0 && !passed) {
    // Mocha exits with its number of failures, so a high status alone does not mean a signal.
    const killed = exitCode === null || ([124, 137, 143].includes(exitCode) && !runners.includes('mocha'));
    if (killed) problem ??= 'The command was stopped before its end.';
    // Some runners fail when they are left with no test.
    else if (!hasFailure(tests) && !(narrowed && tests.length === 0))
      problem ??= 'The command failed, but no test did.';
  }
  return { runners, tests, ...(problem && { problem: shown(problem, clean, 500) }) };
}
