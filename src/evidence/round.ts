import type { Check } from '../core/verification.ts';
import type { TestRun } from './test-run.ts';

export interface CheckRun extends Omit<Check, 'tests'> {
  readonly run: TestRun;
  /** Every other part of the command is known to pass. */
  readonly onlyTestsFail?: boolean;
}

export interface Round {
  readonly commit: string;
  /** Where `commit` is a mix of the base and a change: that change. */
  readonly mixedFrom?: string;
  /** `VIBE_BASE_SHA`. */
  readonly base?: string;
  /** By default, all of `verify`. */
  readonly commands?: readonly string[];
  /** Run only these test files, and go on past a part of a command that fails. */
  readonly only?: readonly string[];
  /** Setup's files that are removed first. */
  readonly without?: readonly string[];
  /** What the checks leave behind stays out of the agent's commits. */
  readonly isBase?: boolean;
  /** Of a command that fails, whether to find out if more than its tests do. */
  readonly mayBeExcused?: (check: CheckRun) => boolean;
  /** For the commands, where that is less than `verify-timeout-minutes`. */
  readonly timeoutMs?: number;
  /** No event tells of its results. */
  readonly quiet?: boolean;
}

export const NO_RESULTS: TestRun = { runners: [], tests: [] };

/** Without a fix, its test may never end. So a comparison gets ten times as long as these checks took, and two minutes more. */
export function timeToCompare(checks: readonly Pick<CheckRun, 'seconds'>[]): number {
  return checks.reduce((total, { seconds }) => total + seconds * 10_000, 120_000);
}

export function failedTests({ run }: Pick<CheckRun, 'run'>): TestRun['tests'] {
  return run.tests.filter(({ status }) => status === 'failed');
}

/** A failing test counts whatever the exit status. */
export function fails(check: CheckRun): boolean {
  return !check.passed || failedTests(check).length > 0;
}

/** The tests and the commands that passed, for telling which of two rounds did better. */
export function passesIn(checks: readonly CheckRun[]): number {
  const tests = checks.flatMap(({ run }) => run.tests.filter(({ status }) => status === 'passed'));
  return tests.length + checks.filter(({ passed }) => passed).length;
}
