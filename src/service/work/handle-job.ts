// Intake's `handleEvent`, with the service's answers to its questions.
import type { Emit } from '../../core/events.ts';
import type { Outcome } from '../../core/outcome.ts';
import type { Report } from '../../core/report.ts';
import { concurrencyKeyOf } from '../../core/task.ts';
import { parseEvent } from '../../forge/github/events.ts';
import type { Caller } from '../../intake/event-job.ts';
import { handleEvent } from '../../intake/handle-event.ts';
import type { WorkContext } from '../context.ts';
import { checkChoices, permitImage, settingsUnder } from '../operator-limits.ts';
import { type Requeue, saveFallbackComment } from '../store/claims.ts';
import { createSetupLog } from '../store/setup-log.ts';
import { unlessAborted } from '../timing.ts';
import { obtainAllowance } from './allowance.ts';
import type { Lease } from './lease.ts';
import type { RepositoryAccess } from './repository-access.ts';
import { loadProposal, proposalDirOf, saveProposal } from './saved-proposal.ts';
import type { Waits } from './waits.ts';

export interface Attempt {
  readonly lease: Lease;
  readonly waits: Waits;
  readonly access: RepositoryAccess;
  readonly context: WorkContext;
}

interface Handled {
  readonly outcome: Outcome;
  /** The Proposal's, from this attempt or an earlier one. */
  readonly report?: Report;
  /** The run turned out not to be due, so the outcome does not count. */
  readonly requeue?: Requeue;
}

export async function handleJob({ lease, waits, access, context }: Attempt): Promise<Handled> {
  const { db, env, operator, options, credentials } = context;
  const { claim, timeline } = lease;
  const account = await unlessAborted(credentials.account(), waits.signal);
  await waits.resume();
  const earlier = await loadProposal(lease, access, context);
  const setupLog = createSetupLog(db, claim, access.host.masker);
  let { report } = earlier;
  let requeue: Requeue | undefined;
  let saving = Promise.resolve();
  const saveInTurn = (save: () => Promise<void>): void =>
    void (saving = saving.then(() => lease.persist(save)).catch(() => {}));

  async function keep({ report: made, conclusion }: Outcome): Promise<void> {
    // An attempt that was interrupted is stored only for its work, which the next one continues.
    const hasWork = Boolean(made?.headCommit || made?.changes.leftOut.length);
    const hasNothing = conclusion === 'error' || (conclusion === 'cancelled' && !hasWork);
    if (!made || (lease.revoked.aborted && hasNothing)) return;
    report = made;
    // The stored Proposal has the earlier attempt's work, and this one ended before it had taken that up.
    if (earlier.resumeFrom && hasNothing && !hasWork) return;
    await saveProposal(made, lease, access, context);
  }

  const caller: Caller = {
    async openRepository() {
      waits.forForge('to send the repository');
      return access.openRepository();
    },
    settingsFor: (config) => ({
      ...settingsUnder(operator, config?.settings),
      ...(claim.accepted && { configGuard: 'report' }),
    }),
    async admit(settings, { branch }) {
      // The repository's file names a branch that we did not know of when the run was queued.
      if (concurrencyKeyOf(branch) !== claim.concurrencyKey) {
        requeue = { concurrencyKey: concurrencyKeyOf(branch), message: '' };
        lease.lose();
      }
      await checkChoices(settings, operator, env);
      const allowance = await obtainAllowance(lease, waits, settings.maxCostUsd, context);
      waits.forForge('to answer');
      if ('dollars' in allowance) return { ...settings, maxCostUsd: allowance.dollars };
      if (allowance.parked) requeue = { parked: true, untouched: true, message: '' };
      return allowance.refusal;
    },
    onStart: () => waits.resume(),
    permitImage: (image) => permitImage(image, operator),
    async onProposal(ran) {
      saveInTurn(() => setupLog.save());
      try {
        await keep(ran);
        await lease.check();
      } finally {
        waits.forForge('to take the result');
      }
    },
    onFallbackComment(comment) {
      if (!lease.revoked.aborted) saveInTurn(() => saveFallbackComment(db, claim, comment));
    },
  };
  const emit: Emit = (event) => {
    timeline.emit(event);
    if (event.type !== 'stage') return;
    if (event.stage === 'publish') waits.forForge('to take the result');
    else if (event.stage === 'baseline' || event.stage === 'agent') saveInTurn(() => setupLog.save());
  };

  waits.forForge('to answer');
  const outcome = await handleEvent(report ? 'publish' : 'all', {
    trigger: parseEvent(claim.job.event),
    schedule: claim.job.schedule,
    forge: access.forge,
    host: { ...access.host, emit, onSetupOutput: setupLog.add },
    caller,
    rerun: report || claim.insisted ? 'always' : claim.attempts > 1 ? 'unfinished' : undefined,
    account,
    outputDir: proposalDirOf(claim, context),
    resumeFrom: earlier.resumeFrom,
    runUrl: options.publicUrl && `${options.publicUrl.replace(/\/+$/, '')}/runs/${claim.id}`,
  });
  await saving;
  return { outcome, report, requeue };
}
