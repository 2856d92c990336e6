export const RUNNERS = [
  'node:test',
  'jest',
  'vitest',
  'mocha',
  'pytest',
  'unittest',
  'go test',
  'cargo test',
  'maven',
  'gradle',
  'ctest',
  'junit',
] as const;
/** `unittest` includes Django's runner. `junit` is any runner whose reports `test-reports` names. */
export type Runner = (typeof RUNNERS)[number];

/** One test's result. Every text in it comes from the sandbox, and is untrusted. */
export interface TestResult {
  /** The same for the same test in every run of one command, and different for any two tests of one run. */
  readonly id: string;
  /** With its suites or class, and without its file. */
  readonly name: string;
  /** From the repository's root, where it is known. */
  readonly file?: string;
  /** The folder of its Go package, Rust crate, or Maven or Gradle module, from the repository's root, which is `.`. */
  readonly package?: string;
  readonly status: 'passed' | 'failed' | 'skipped';
  /**
   * How it failed: by an assertion, by another error, or because its file or package did not load or compile. A failure
   * to load is one result, which stands for all the tests in that file or package.
   */
  readonly failure?: 'assertion' | 'error' | 'load';
  readonly message?: string;
  /** It passed only when the runner itself tried it again. */
  readonly retried?: boolean;
}

/** With this variable set, the hooks turn off the coverage threshold of pytest, jest and vitest. */
export const NO_COVERAGE_THRESHOLD = 'VIBE_NO_COVERAGE_THRESHOLD';

/** How those hooks begin the `problem` of a missed threshold. */
export const BELOW_COVERAGE_THRESHOLD = 'The coverage is below its threshold';

/** What the test runners that one command started said of each test. */
export interface TestRun {
  /** Empty where the command started no runner that we know. A runner that found no test is listed. */
  readonly runners: readonly Runner[];
  readonly tests: readonly TestResult[];
  /** Why `tests` may not tell the whole story: a report is cut, damaged or too large, or the runner failed by itself. */
  readonly problem?: string;
}
