import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../core/errors.ts';
import { info, warning } from '../../core/events.ts';
import { removeFolder } from '../../core/folders.ts';
import { exitCodeOf } from '../../core/outcome.ts';
import { dispatch } from '../campaigns/dispatch.ts';
import type { WorkContext } from '../context.ts';
import { settingsUnder } from '../operator-limits.ts';
import { type Claim, claimsFor, finish, requeue } from '../store/claims.ts';
import { pause } from '../timing.ts';
import { attempt } from './attempt.ts';
import { holdLease } from './lease.ts';
import { proposalDirOf, resumeDirOf } from './saved-proposal.ts';
import { createSlots, type Slot } from './slots.ts';

const POLL_MS = 1000;
/** Each delivery wakes the worker. In a burst, looking that often would keep the database from storing them. */
const REST_MS = 200;
/** Runs that wait without a slot. A forge that hangs as a whole would otherwise draw the whole queue into one process. */
const MOST_WAITING = { all: 32, forCampaigns: 8 };

export interface Worker {
  wake(): void;
  /** Takes no more runs, and lets those under way finish. After `drain-secs` the rest return to the queue. */
  drain(): Promise<void>;
}

export function startWorker(context: WorkContext): Worker {
  const { db, log, options, dataDir } = context;
  const claim = claimsFor(db, dataDir.worker, options.repositoryConcurrency);
  const running = new Set<Promise<void>>();
  const halt = new AbortController();
  let draining = false;
  let alarm = new AbortController();
  const wake = (): void => alarm.abort();
  const slots = createSlots(options.concurrency, wake);

  function begin(claimed: Claim): void {
    const slot = slots.take(claimed.campaign !== null);
    const done = work(claimed, slot, context, halt.signal)
      // Its lease runs out, and the run is taken up again.
      .catch((error: unknown) => log.error({ run: claimed.id, error: messageOf(error) }, 'An attempt broke off'))
      .finally(() => {
        running.delete(done);
        slot.giveBack();
        wake();
      });
    running.add(done);
  }

  /** People's requests come before campaigns. Within each kind, a run that has begun comes first. */
  async function fillSlot(): Promise<boolean> {
    if (!slots.isFree()) return false;
    if (slots.handOver(false)) return true;
    const waiting = running.size - options.concurrency;
    const campaigns = !slots.isWanted() && waiting < MOST_WAITING.forCampaigns;
    const unread = (error: unknown): void => log.warn({ error: messageOf(error) }, 'The queue cannot be read');
    const claimed = !draining && waiting < MOST_WAITING.all && (await claim({ campaigns }).catch(unread));
    if (!claimed) return slots.handOver(true);
    begin(claimed);
    return true;
  }

  async function take(): Promise<void> {
    while (!draining || running.size > 0) {
      alarm = new AbortController();
      if (!(await fillSlot())) await Promise.all([pause(POLL_MS, alarm.signal), sleep(REST_MS)]);
    }
  }

  const taking = take();
  return {
    wake,
    async drain() {
      draining = true;
      wake();
      const timeout = setTimeout(() => halt.abort(), options.drainSecs * 1000);
      await taking;
      clearTimeout(timeout);
    },
  };
}

async function work(claimed: Claim, slot: Slot, context: WorkContext, halted: AbortSignal): Promise<void> {
  const { db, metrics, operator } = context;
  const { repository } = claimed.job.source;
  const log = context.log.child({ run: claimed.id, repository });
  const lease = holdLease(claimed, context, halted);
  const observe = metrics.attemptSeconds.startTimer();
  log.info({ attempt: claimed.attempts }, 'Run started');
  try {
    if (claimed.attempts > 1) lease.timeline.emit(info(`Attempt ${claimed.attempts}`));
    const result = await attempt(lease, slot, context);
    const { message } = result;
    if (message !== '')
      lease.timeline.emit('conclusion' in result && exitCodeOf(result) === 0 ? info(message) : warning(message));
    await lease.persist(() => lease.timeline.flush());
    if ('conclusion' in result) {
      const { conclusion, pullRequest } = result;
      await lease.persist(() => finish(db, claimed, result));
      metrics.runs.inc({ conclusion });
      log.info({ conclusion, message, pullRequest: pullRequest?.url, costUsd: lease.timeline.spent() }, 'Run finished');
      // Maintenance does the same, a little later.
      if (claimed.campaign) await dispatch(db, claimed.campaign, settingsUnder(operator).maxCostUsd).catch(() => {});
    } else {
      await lease.persist(() => requeue(db, claimed, result));
      log.info({ ...result }, 'Run queued again');
    }
    // Kept where the database did not take the result, for it may not have the Proposal either.
    await Promise.all([proposalDirOf, resumeDirOf].map((dirOf) => removeFolder(dirOf(claimed, context))));
  } finally {
    observe();
    metrics.cost.inc({ repository }, lease.timeline.spent());
    await lease.end();
  }
}
