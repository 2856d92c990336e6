// One check. Where a test runner is only a part of it, the other parts get their turn too.
import type { RunContext } from '../core/host.ts';
import type { Sandbox, SandboxFolders } from '../core/runner.ts';
import type { RepositoryFiles } from '../core/workspace.ts';
import { failOnAndLists } from './and-lists.ts';
import { onlyReads } from './linters.ts';
import { numbering } from './results/results.ts';
import { runTests } from './results/run-tests.ts';
import { type CheckRun, failedTests, type Round } from './round.ts';
import { splitIntoSteps, type Step } from './steps.ts';

export interface OpenRound extends Pick<Round, 'only' | 'mayBeExcused'> {
  readonly context: RunContext;
  readonly sandbox: Sandbox;
  readonly folders: SandboxFolders;
  readonly deadline: number;
  readonly files: Pick<RepositoryFiles, 'read'>;
}

const MAY_HAVE_STOPPED = 'The last test in its report failed, so it may have stopped at that failure.';

export async function runCommand(round: OpenRound, command: string): Promise<CheckRun> {
  if (round.only) return runTestsOf(round, command);
  const check = await runScriptOf(round, command);
  const failedInTests = !check.passed && failedTests(check).length > 0 && check.run.problem === undefined;
  if (!failedInTests || round.mayBeExcused?.(check) === false) return check;
  const { steps, whole } = await splitIntoSteps(command, round.files);
  if (!whole || !steps.some(({ isRunner }) => isRunner)) return check;
  // Only of the first step is it certain that it ran, and that the results are its own.
  const startsWithTests = steps[0]?.isRunner && steps.filter(({ isRunner }) => isRunner).length === 1;
  const parts = [...(startsWithTests ? [check] : []), ...(await runSteps(round, steps.slice(startsWithTests ? 1 : 0)))];
  const other = parts.find((part, index) => !part.passed && !(steps[index]?.isRunner && failedTests(part).length > 0));
  const run = { ...merged(parts), ...(parts.some(mayHaveStopped) && { problem: MAY_HAVE_STOPPED }) };
  return { ...check, run, tail: other?.tail ?? check.tail, onlyTestsFail: other === undefined };
}

/** JUnit XML does not say whether the runner went on after a failure. Only a later test that passed shows it. */
function mayHaveStopped({ run: { runners, tests } }: CheckRun): boolean {
  return runners.includes('junit') && tests.findLast(({ status }) => status !== 'skipped')?.status === 'failed';
}

/** A linter that objects to a mix of two commits must not keep its tests from running. */
async function runTestsOf(round: OpenRound, command: string): Promise<CheckRun> {
  const { steps, whole } = await splitIntoSteps(command, round.files);
  const needed = steps.slice(0, steps.findLastIndex(({ isRunner }) => isRunner) + 1);
  if (!whole || steps.length === 1 || needed.length === 0) return runScriptOf(round, command);
  const parts = await runSteps(
    round,
    needed.filter(({ isRunner, words }) => isRunner || !onlyReads(words)),
  );
  const worst = parts.find(({ exitCode }) => exitCode === null) ?? parts.find(({ passed }) => !passed) ?? parts[0];
  return { passed: true, exitCode: 0, seconds: 0, tail: '', ...worst, command, run: merged(parts) };
}

async function runSteps(round: OpenRound, steps: readonly Step[]): Promise<CheckRun[]> {
  const parts: CheckRun[] = [];
  for (const { script } of steps) parts.push(await runScriptOf(round, script));
  return parts;
}

async function runScriptOf(
  { context, sandbox, folders, deadline, only }: OpenRound,
  command: string,
): Promise<CheckRun> {
  const reports = context.settings.testReports.filter((glob) => glob !== 'auto');
  const isPosix = sandbox.info.runner !== 'host' || process.platform !== 'win32';
  const script = isPosix ? failOnAndLists(command) : command;
  const { check, run } = await runTests(context, sandbox, folders, script, {
    deadline,
    reports,
    only: only?.length ? only : undefined,
  });
  return { ...check, command, run };
}

/** A test that two parts run gets two ids, as it does when the command runs whole. */
function merged(parts: readonly CheckRun[]): CheckRun['run'] {
  const idOf = numbering();
  return {
    runners: [...new Set(parts.flatMap(({ run }) => run.runners))],
    tests: parts.flatMap(({ run }) => run.tests.map((test) => ({ ...test, id: idOf(test.id) }))),
    problem: parts.find(({ run }) => run.problem !== undefined)?.run.problem,
  };
}
