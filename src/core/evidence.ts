// What a report's results add up to. The run and the publisher each work it out, so no stored verdict is believed.
import type { Report } from './report.ts';
import type { Check, NotVerified, TestFailure, Verification } from './verification.ts';

export type Results = Pick<Report, 'verification'> & { readonly changes: Pick<Report['changes'], 'files'> };
export type VerificationVerdict = 'passed' | 'known-failures' | 'failed' | 'none';
export type ProofVerdict = 'proven' | 'unproven' | 'none';

/** A failing test counts whatever the exit status, which `|| true` would hide. */
export function hasFailed({ passed, tests }: Check): boolean {
  return !passed || (tests !== undefined && tests.failed + tests.failures.length > 0);
}

export interface JudgedFailure extends TestFailure {
  readonly failsOnBase: boolean;
  /** Why it counts although it fails on the base. */
  readonly countsBecause?: string;
}

export interface JudgedCheck {
  readonly check: Check;
  readonly verdict: 'passed' | 'known-failures' | 'failed';
  readonly failures: readonly JudgedFailure[];
  /** Why it failed although only known failures are listed. */
  readonly because?: string;
}

export function judgeChecks({ verification, changes }: Results): JudgedCheck[] {
  const touched = new Set(changes.files.map(({ path }) => path));
  return verification.checks.map((check) => {
    if (!hasFailed(check)) return { check, verdict: 'passed', failures: [] };
    const base = verification.baseline.find(({ command }) => command === check.command);
    const known = new Set(base?.tests?.failures.map(({ id }) => id));
    const failures = (check.tests?.failures ?? []).map((failure): JudgedFailure => {
      const failsOnBase = known.has(failure.id);
      return { ...failure, failsOnBase, ...(failsOnBase && { countsBecause: whyItCounts(failure, touched) }) };
    });
    if (failures.length === 0 || !failures.every(isKnown)) return { check, verdict: 'failed', failures };
    const because = verification.excusesNothing ? '`known-failures` is `fail`' : whyNoExcuse(check, base);
    return { check, verdict: because ? 'failed' : 'known-failures', failures, because };
  });
}

export function isKnown({ failsOnBase, countsBecause }: JudgedFailure): boolean {
  return failsOnBase && countsBecause === undefined;
}

function whyItCounts({ namedByTask, file, didNotLoad }: TestFailure, touched: ReadonlySet<string>): string | undefined {
  if (namedByTask) return 'the task names it';
  if (file !== undefined && touched.has(file)) return 'the change touches its file';
  return didNotLoad && file === undefined ? 'it does not build, so it could hide a new failure' : undefined;
}

function whyNoExcuse({ tests, passed, exitCode }: Check, base: Check | undefined): string | undefined {
  if (!tests || !base?.tests || exitCode === null) return 'it did not run to its end';
  if (tests.problem !== undefined) return 'its results are incomplete';
  if (tests.failed !== tests.failures.length) return 'too many tests fail to compare them';
  if (tests.missing > 0) return 'tests that passed on the base no longer run';
  if (base.tests.failed > base.tests.passed) return 'most of its tests fail on the base';
  return passed || tests.onlyTestsFail
    ? undefined
    : 'the command may do more than run tests, and the rest may fail too';
}

export function failingChecks(results: Results): JudgedCheck[] {
  return judgeChecks(results).filter(({ verdict }) => verdict === 'failed');
}

export function testsRunBy(checks: readonly Check[]): number {
  return checks.reduce((sum, { tests }) => sum + (tests ? tests.passed + tests.failed : 0), 0);
}

/** A test runner started and ran nothing, or the base's tests are all gone. */
export function ranNoTest({ verification: { checks, baseline } }: Results): boolean {
  return testsRunBy(checks) === 0 && (checks.some(({ tests }) => tests) || testsRunBy(baseline) > 0);
}

/** A command exited with 0 although its runner broke off, as it did not on the base. So tests may not have run. */
export function passedWithoutEnd({ verification: { checks, baseline } }: Results): boolean {
  const brokeOff = (check: Check): boolean => !hasFailed(check) && check.tests?.problem !== undefined;
  const usual = new Set(baseline.filter(brokeOff).map(({ command }) => command));
  return checks.some((check) => brokeOff(check) && !usual.has(check.command));
}

export function verificationOf(results: Results): VerificationVerdict {
  const { checks, notVerified = [] } = results.verification;
  const verdicts = judgeChecks(results).map(({ verdict }) => verdict);
  if (verdicts.includes('failed')) return 'failed';
  if (checks.length === 0 || notVerified.length > 0 || ranNoTest(results) || passedWithoutEnd(results)) return 'none';
  return verdicts.includes('known-failures') ? 'known-failures' : 'passed';
}

export function proofOf({ verification: { proof, checks, notVerified = [] } }: Results): ProofVerdict {
  const applies = checks.length > 0 && notVerified.every(({ why }) => why === 'not-covered');
  if (proof && proof.tests.length > 0 && applies) return 'proven';
  return proof?.testsChanged ? 'unproven' : 'none';
}

/** Why work whose checks pass is a draft all the same. */
export function whyNotReady(results: Results, requireProof: boolean): string | undefined {
  const { checks, baseline, notVerified = [] } = results.verification;
  const pathsOf = (wanted: NotVerified['why']): string =>
    notVerified
      .filter(({ why }) => why === wanted)
      .slice(0, 5)
      .map(({ path }) => `\`${path}\``)
      .join(', ');
  const [manifests, outputs] = [pathsOf('not-installed'), pathsOf('not-rebuilt')];
  if (manifests)
    return `The change to ${manifests} was not installed, so the checks ran against the old dependencies. Install them and run the tests before you merge.`;
  if (outputs)
    return `The checks use ${outputs}, which setup built before the change, so they did not test the change. Put the build in \`prepare\`.`;
  if (checks.length > 0 && testsRunBy(baseline) > 0 && ranNoTest(results))
    return 'Tests ran on the base, and none runs on the change.';
  if (passedWithoutEnd(results))
    return 'A check exited with 0, but its test results are incomplete, so tests may not have run. Run them before you merge.';
  return requireProof && proofOf(results) !== 'proven'
    ? '`require-proof` is set, and no test fails without the change and passes with it.'
    : undefined;
}

/** For another commit than the one that was checked. */
export function withoutResults({ commands, baseline, attempts, excusesNothing }: Verification): Verification {
  return { commands, baseline, attempts, ...(excusesNothing && { excusesNothing }), checks: [] };
}
