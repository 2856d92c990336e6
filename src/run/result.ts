import { messageOf, VibeError, whyStopped } from '../core/errors.ts';
import type { Conclusion } from '../core/report.ts';

export interface RunResult {
  readonly conclusion: Exclude<Conclusion, 'skipped'>;
  readonly reason?: string;
  readonly badSettings?: boolean;
  /** How a blocked run stood apart from the block. */
  readonly otherwise?: RunResult;
}

/** The config guard or the secret scan refused. It ends the run from wherever it is thrown. */
export class Blocked extends Error {
  readonly otherwise: RunResult | undefined;

  constructor(message: string, otherwise?: RunResult) {
    super(message);
    this.otherwise = otherwise;
  }
}

/** In Node's words and in git's. */
const FULL_DISK = /ENOSPC|EDQUOT|No space left on device|quota exceeded|Out of diskspace/i;

export function resultOfError(error: unknown, signal?: AbortSignal): RunResult {
  if (error instanceof Blocked) {
    const otherwise = signal?.aborted ? resultOfError(signal.reason, signal) : error.otherwise;
    return { conclusion: 'blocked', reason: error.message, otherwise };
  }
  if (signal?.aborted) return { conclusion: 'cancelled', reason: whyStopped(signal) ?? 'The run was cancelled.' };
  const cure = FULL_DISK.test(messageOf(error))
    ? ' The disk is full: free some space, or set TMPDIR to a larger one.'
    : '';
  if (error instanceof VibeError) {
    const reason = error.kind === 'git' ? error.message + cure : error.message;
    return { conclusion: 'error', reason, badSettings: error.kind === 'settings' };
  }
  return { conclusion: 'error', reason: `The run failed: ${messageOf(error)}.${cure}` };
}

/** A refusal outranks every other result. Otherwise the first failure is the cause, and a later one is added to it. */
export function combineResults(first: RunResult, later: RunResult): RunResult {
  if (later.conclusion === 'blocked')
    return { ...later, otherwise: first.conclusion === 'blocked' ? first.otherwise : first };
  if (!['blocked', 'error', 'cancelled'].includes(first.conclusion)) return later;
  if (first.reason?.includes(later.reason ?? '')) return first;
  const otherwise = first.otherwise && combineResults(first.otherwise, later);
  return { ...first, reason: `${first.reason} ${later.reason}`, otherwise };
}
