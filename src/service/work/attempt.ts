// One attempt at a run: whether it may begin, and what follows from how it ended.
import { VibeError } from '../../core/errors.ts';
import { failed, type Outcome, skipped } from '../../core/outcome.ts';
import type { Report } from '../../core/report.ts';
import { concurrencyKeyOf } from '../../core/task.ts';
import type { WorkContext } from '../context.ts';
import { isPermitted } from '../options.ts';
import type { Claim, Requeue } from '../store/claims.ts';
import { findOwnPull } from './follow-up.ts';
import { type Attempt, handleJob } from './handle-job.ts';
import type { Lease } from './lease.ts';
import { accessTo, isSameRepository } from './repository-access.ts';
import type { Slot } from './slots.ts';
import { createWaits } from './waits.ts';

/** The waits, in seconds, before a failure that may pass is tried again. */
const RETRIES = [5, 30, 120, 600];
/** A run that outlives this many workers may be what kills them. */
const MOST_CRASHES = 10;
const LOOKUP_MS = 3000;

/** The run has ended, or goes back to the queue. */
export type AttemptResult = Outcome | Requeue;

export async function attempt(lease: Lease, slot: Slot, context: WorkContext): Promise<AttemptResult> {
  const { source } = lease.claim.job;
  if (!isPermitted(source.repository, context.options.repositories))
    return skipped(`${source.repository} is not in the operator's repositories list.`);
  const abandoned = whyAbandoned(lease.claim);
  if (abandoned) return abandoned;

  const waits = createWaits(lease, slot, context);
  const access = accessTo(source, context, waits.signal, waits.cutOff);
  try {
    const result = await decide({ lease, waits, access, context }).catch((error: unknown) =>
      afterFailure(waits.timeout() ?? failed(error), lease),
    );
    return { ...result, message: access.host.masker.maskSecretsAndPatterns(result.message) };
  } finally {
    access.mirror.release();
    await waits.end();
  }
}

async function decide(current: Attempt): Promise<AttemptResult> {
  const { lease, waits, access } = current;
  const { claim, revoked } = lease;
  const { source, thread } = claim.job;
  const forge = access.forge.until(waits.signal);
  waits.forForge('to answer');
  if (!(await isSameRepository(source, forge))) {
    const gone = `${source.repository} is gone, or another repository has taken the name.`;
    // Work that was paid for stays, in case the repository was only hidden from the token for a while.
    if (claim.proposal !== null) throw new VibeError('forge', `${gone} The Proposal is kept.`);
    return skipped(`${gone} Ask again where it is now.`);
  }
  if (thread?.kind === 'pull' && claim.concurrencyKey.startsWith('pull ')) {
    const { branch } = await forge.pinPull(thread.number);
    return { concurrencyKey: concurrencyKeyOf(branch), message: '', untouched: true };
  }

  const handled = await handleJob(current);
  if (handled.requeue) return handled.requeue;
  const { report } = handled;
  // Even after a success, since the comment could not be written. The next attempt only publishes.
  if (revoked.aborted)
    return { message: 'Its worker was stopped, so it is queued again.', pullRequest: handled.outcome.pullRequest };
  if (handled.outcome.conclusion !== 'error' && handled.outcome.conclusion !== 'cancelled') return handled.outcome;
  const outcome = { ...(await withPullRequest(handled.outcome, report, current)), ...waits.timeout() };
  // A run that failed by itself would fail again, and cost again.
  return report?.conclusion === 'error' ? handled.outcome : afterFailure(outcome, lease);
}

async function withPullRequest(outcome: Outcome, report: Report | undefined, { access }: Attempt): Promise<Outcome> {
  if (outcome.pullRequest || !report) return outcome;
  // If the forge does not tell now, it is asked again once the run has ended.
  const found = await findOwnPull(access.forge.until(AbortSignal.timeout(LOOKUP_MS)), report).catch(() => undefined);
  return { ...outcome, pullRequest: found && { ...found, operation: 'none' } };
}

export function whyAbandoned({ cancelling, overtaken, crashes }: Claim): Outcome | undefined {
  if (cancelling) return { conclusion: 'cancelled', message: 'The run was cancelled.' };
  if (overtaken)
    return skipped('Another run has published to this branch meanwhile. Retry this one to do its work on top of that.');
  if (crashes <= MOST_CRASHES) return undefined;
  return failed(`Its worker died ${crashes} times, so the run was given up. Check the workers' memory, and retry it.`);
}

/** An error before the model or after it, such as a forge that is down, costs nothing to try again. */
function afterFailure(outcome: Outcome, { claim, signal }: Lease): AttemptResult {
  const { conclusion, badSettings, message, pullRequest } = outcome;
  if (conclusion !== 'error' || badSettings) return outcome;
  if (signal.aborted) return { message: '', pullRequest };
  const wait = RETRIES[claim.failures];
  if (wait === undefined) return outcome;
  const time = new Date(Date.now() + wait * 1000).toISOString().slice(11, 19);
  return { retryInSeconds: wait, message: `To be tried again at ${time} UTC: ${message}`, pullRequest };
}
