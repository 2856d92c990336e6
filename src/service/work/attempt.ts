// One attempt at a run: intake's `handleEvent`, with the service's answers to its questions.
import { failed, type Outcome, skipped } from '../../core/outcome.ts';
import { concurrencyKeyOf } from '../../core/task.ts';
import type { Forge } from '../../forge/forge.ts';
import { parseEvent } from '../../forge/github/events.ts';
import type { Caller } from '../../intake/event-job.ts';
import { handleEvent } from '../../intake/handle-event.ts';
import type { WorkContext } from '../context.ts';
import { checkChoices, permitImage, settingsUnder } from '../operator-limits.ts';
import { isPermitted } from '../options.ts';
import { type Claim, type Requeue, saveFallbackComment } from '../store/claims.ts';
import { obtainAllowance } from './allowance.ts';
import type { Lease } from './lease.ts';
import { accessTo, type RepositoryAccess } from './repository-access.ts';
import { loadProposal, proposalDirOf, saveProposal } from './saved-proposal.ts';

/** The waits, in seconds, before a failure that may pass is tried again. */
const RETRIES = [5, 30, 120, 600];
/** A run that outlives this many workers may be what kills them. */
const MOST_CRASHES = 10;

/** The run has ended, or goes back to the queue. */
export type AttemptResult = Outcome | Requeue;

export async function attempt(lease: Lease, context: WorkContext): Promise<AttemptResult> {
  const { claim, signal, revoked } = lease;
  const { source } = claim.job;
  if (!isPermitted(source.repository, context.options.repositories))
    return skipped(`${source.repository} is not in the operator's repositories list.`);
  const access = accessTo(source, context, signal, revoked);
  try {
    const verdict = await decide(lease, access, context).catch((error: unknown) => afterFailure(failed(error), lease));
    return { ...verdict, message: access.host.masker.maskSecretsAndPatterns(verdict.message) };
  } finally {
    access.mirror.release();
  }
}

async function decide(lease: Lease, access: RepositoryAccess, context: WorkContext): Promise<AttemptResult> {
  const { claim, revoked } = lease;
  const { forge } = access;
  const { id, repository } = claim.job.source;
  // Whoever asked in one repository may have no rights in a later one of the same name.
  const isSameRepository = async (asked: Forge): Promise<boolean> =>
    id === undefined || (await asked.info())?.id === id;
  const abandoned = whyAbandoned(claim);
  if (abandoned) {
    if (claim.fallbackComment && (await isSameRepository(forge).catch(() => false)))
      await forge.editComment(claim.fallbackComment, claim.fallbackComment.body).catch(() => {});
    return abandoned;
  }
  if (!(await isSameRepository(forge.until(lease.signal))))
    return skipped(`${repository} is gone, or another repository has taken the name. Ask again where it is now.`);
  const { thread } = claim.job;
  if (thread?.kind === 'pull' && claim.concurrencyKey.startsWith('pull ')) {
    const { branch } = await forge.until(lease.signal).pinPull(thread.number);
    return { concurrencyKey: concurrencyKeyOf(branch), message: '', untouched: true };
  }

  let moved: Requeue | undefined;
  const move = (concurrencyKey: string): void => {
    moved = { concurrencyKey, message: '' };
    lease.lose();
  };
  const { outcome, report } = await handleJob(lease, access, context, move);
  if (moved) return moved;
  // Even after a success, since the comment could not be written. The next attempt only publishes.
  if (revoked.aborted) return { message: 'Its worker was stopped, so it is queued again.' };
  // A run that failed by itself would fail again, and cost again.
  return report?.conclusion === 'error' ? outcome : afterFailure(outcome, lease);
}

async function handleJob(
  lease: Lease,
  access: RepositoryAccess,
  context: WorkContext,
  move: (concurrencyKey: string) => void,
) {
  const { db, env, operator, options, credentials } = context;
  const { claim, timeline } = lease;
  const earlier = await loadProposal(lease, access, context);
  let { report } = earlier;
  let noting = Promise.resolve();
  const caller: Caller = {
    openRepository: () => access.openRepository(),
    settingsFor: (config) => ({
      ...settingsUnder(operator, config?.settings),
      ...(claim.accepted && { configGuard: 'report' }),
    }),
    async admit(settings, target) {
      // The repository's file names a branch that we did not know of when the run was queued.
      if (concurrencyKeyOf(target.branch) !== claim.concurrencyKey) move(concurrencyKeyOf(target.branch));
      await checkChoices(settings, operator, env);
      const allowance = await obtainAllowance(lease, settings.maxCostUsd, context);
      return typeof allowance === 'string' ? allowance : { ...settings, maxCostUsd: allowance };
    },
    permitImage: (image) => permitImage(image, operator),
    async onProposal(ran) {
      // An attempt that was interrupted is stored only for its work, which the next one continues.
      const hasWork = Boolean(ran.report?.headCommit || ran.report?.changes.leftOut.length);
      const hasNothing = ran.conclusion === 'error' || (ran.conclusion === 'cancelled' && !hasWork);
      if (!ran.report || (lease.revoked.aborted && hasNothing)) return;
      report = ran.report;
      // The stored Proposal has the earlier attempt's work, and this one ended before it had taken that up.
      if (earlier.resumeFrom && hasNothing && !hasWork) return;
      await saveProposal(report, lease, access, context);
    },
    onFallbackComment(fallbackComment) {
      if (!lease.revoked.aborted)
        noting = noting.then(() => saveFallbackComment(db, claim, fallbackComment)).catch(() => {});
    },
  };
  const outcome = await handleEvent(report ? 'publish' : 'all', {
    trigger: parseEvent(claim.job.event),
    schedule: claim.job.schedule,
    forge: access.forge,
    host: { ...access.host, emit: timeline.emit },
    caller,
    rerun: report || claim.insisted ? 'always' : claim.attempts > 1 ? 'unfinished' : undefined,
    account: await credentials.account(),
    outputDir: proposalDirOf(claim, context),
    resumeFrom: earlier.resumeFrom,
    runUrl: options.publicUrl && `${options.publicUrl.replace(/\/+$/, '')}/runs/${claim.id}`,
  });
  await noting;
  return { outcome, report };
}

function whyAbandoned({ cancelling, crashes }: Claim): Outcome | undefined {
  if (cancelling) return { conclusion: 'cancelled', message: 'The run was cancelled.' };
  if (crashes <= MOST_CRASHES) return undefined;
  return failed(`Its worker died ${crashes} times, so the run was given up. Check the workers' memory, and retry it.`);
}

/** An error before the model or after it, such as a forge that is down, costs nothing to try again. */
function afterFailure(outcome: Outcome, { claim, signal }: Lease): AttemptResult {
  if (outcome.conclusion !== 'error' || outcome.badSettings) return outcome;
  if (signal.aborted) return { message: outcome.message };
  const wait = RETRIES[claim.failures];
  return wait === undefined ? outcome : { retryInSeconds: wait, message: `To be tried again: ${outcome.message}` };
}
