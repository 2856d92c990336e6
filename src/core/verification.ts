// The `verification` part of a report. All that release 0.1.0 did not write is optional.
import * as z from 'zod';

/** A list of tests is cut here. The count beside it is of them all. */
export const MOST_TESTS_LISTED = 1000;

const count = z.number().int().nonnegative();
const testName = z.object({ name: z.string(), file: z.string().optional() });

const failure = testName.extend({
  /** The same for this test on the base and on the change. */
  id: z.string(),
  message: z.string().optional(),
  /** It stands for a file or package that did not load. */
  didNotLoad: z.boolean().optional(),
  namedByTask: z.boolean().optional(),
});

const tests = z.object({
  runners: z.array(z.string()),
  passed: count,
  failed: count,
  skipped: count,
  failures: z.array(failure),
  /** Tests that passed on the base and have no result now. */
  missing: count,
  /** Why the results may be incomplete. */
  problem: z.string().optional(),
  /** Every other part of the command is known to pass. */
  onlyTestsFail: z.boolean(),
});

const check = z.object({
  command: z.string(),
  /** It exited with 0. */
  passed: z.boolean(),
  /** `null` when it was stopped. */
  exitCode: z.number().int().nullable(),
  seconds: z.number().nonnegative(),
  /** The end of its output. A report keeps it only for a failure. */
  tail: z.string(),
  /** Absent where the command gave no result for each test. */
  tests: tests.optional(),
});

const provingTest = testName.extend({
  /** How it failed without the change. With `exit-status`, `name` is a command. */
  by: z.enum(['assertion', 'error', 'load', 'exit-status']),
});

const weakenedTest = testName.extend({
  how: z.enum(['deleted', 'skipped', 'not-run', 'old-text-fails', 'fewer-assertions']),
});

/** Why the checks' result does not apply to `path`. */
const notVerified = z.object({ path: z.string(), why: z.enum(['not-installed', 'not-rebuilt', 'not-covered']) });

export const verificationSchema = z.object({
  /** What was configured; empty when there is nothing to run. */
  commands: z.array(z.string()),
  /** On the pull request's merge base. */
  baseline: z.array(check),
  /** On the head commit; empty when it was not verified. */
  checks: z.array(check),
  attempts: count,
  /** `known-failures` was `fail`. */
  excusesNothing: z.boolean().optional(),
  /** What failed, and then passed on the same commit. */
  flaky: z.array(testName).optional(),
  notVerified: z.array(notVerified).optional(),
  proof: z.object({ testsChanged: z.boolean(), total: count, tests: z.array(provingTest) }).optional(),
  weakened: z.object({ total: count, tests: z.array(weakenedTest) }).optional(),
});

export type Verification = z.infer<typeof verificationSchema>;
export type Check = z.infer<typeof check>;
export type TestName = z.infer<typeof testName>;
export type TestFailure = z.infer<typeof failure>;
export type ProvingTest = z.infer<typeof provingTest>;
export type WeakenedTest = z.infer<typeof weakenedTest>;
export type NotVerified = z.infer<typeof notVerified>;
