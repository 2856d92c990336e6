import type { Runner, TestResult } from '../test-run.ts';

/** A result as a reader found it: not yet masked, shortened or given its id. */
export interface FoundTest extends Omit<TestResult, 'id'> {
  /** What sets it apart from a test of the same name elsewhere: its file, package or project. */
  readonly scope: readonly string[];
}

/** What one start of one runner left. */
export interface Report {
  readonly runner: Runner;
  readonly tests: readonly FoundTest[];
  readonly problem?: string;
}

export const CUT = 'The report has no end: the runner was killed, crashed or exited early.';
export const STOPPED = 'It stopped before all tests had run.';
export const DAMAGED = 'The report is damaged.';
export const UNEXPLAINED = 'It failed, but no test did.';

/** Readers keep this much of a message. It is more than is shown, so that no secret is cut before it is masked. */
export const KEPT_CHARACTERS = 8000;

export const hasFailure = (tests: readonly Pick<TestResult, 'status'>[]): boolean =>
  tests.some(({ status }) => status === 'failed');

export const extended = (text: string, more: string): string =>
  text.length < KEPT_CHARACTERS ? text + more.slice(0, KEPT_CHARACTERS) : text;

/** One line at a time, so that a report of line breaks alone does not become a huge list. */
export function* linesOf(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    const found = text.indexOf('\n', start);
    const end = found === -1 ? text.length : found;
    if (end > start) yield text.slice(start, text[end - 1] === '\r' ? end - 1 : end);
    start = end + 1;
  }
}

export function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
