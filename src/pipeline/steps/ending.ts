import { messageOf, VibeError } from '../../core/errors.ts';
import type { Conclusion } from '../../core/report.ts';

export interface Ending {
  readonly conclusion: Exclude<Conclusion, 'skipped'>;
  readonly reason?: string;
  readonly badSettings?: boolean;
}

/** The config guard or the secret scan refused. It ends the run from wherever it is thrown. */
export class Blocked extends Error {}

export function endingFor(error: unknown, signal?: AbortSignal): Ending {
  if (error instanceof Blocked) return { conclusion: 'blocked', reason: error.message };
  if (signal?.aborted) return { conclusion: 'cancelled', reason: 'The run was cancelled.' };
  if (error instanceof VibeError)
    return { conclusion: 'error', reason: error.message, badSettings: error.kind === 'settings' };
  const cure = /ENOSPC|EDQUOT/.test(messageOf(error))
    ? ' The disk is full: free some space, or set TMPDIR to a larger one.'
    : '';
  return { conclusion: 'error', reason: `The run failed: ${messageOf(error)}.${cure}` };
}
