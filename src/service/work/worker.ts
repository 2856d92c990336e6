import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '../../core/errors.ts';
import { info } from '../../core/events.ts';
import { removeFolder } from '../../core/folders.ts';
import type { WorkContext } from '../context.ts';
import { type Claim, claimsFor, finish, requeue } from '../store/claims.ts';
import { pause } from '../timing.ts';
import { attempt } from './attempt.ts';
import { holdLease } from './lease.ts';
import { proposalDirOf } from './saved-proposal.ts';

const POLL_MS = 1000;
/** Each delivery wakes the worker. In a burst, looking that often would keep the database from storing them. */
const REST_MS = 200;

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

  function begin(claimed: Claim): void {
    const done = work(claimed, context, halt.signal)
      // Its lease runs out, and the run is taken up again.
      .catch((error: unknown) => log.error({ run: claimed.id, error: messageOf(error) }, 'An attempt broke off'))
      .finally(() => {
        running.delete(done);
        wake();
      });
    running.add(done);
  }

  async function take(): Promise<void> {
    while (!draining) {
      alarm = new AbortController();
      try {
        const claimed = running.size < options.concurrency ? await claim() : undefined;
        if (claimed) {
          begin(claimed);
          continue;
        }
      } catch (error) {
        log.warn({ error: messageOf(error) }, 'The queue cannot be read');
      }
      await Promise.all([pause(POLL_MS, alarm.signal), sleep(REST_MS)]);
    }
  }

  const taking = take();
  return {
    wake,
    async drain() {
      draining = true;
      wake();
      await taking;
      const timeouts = setTimeout(() => halt.abort(), options.drainSecs * 1000);
      await Promise.all(running);
      clearTimeout(timeouts);
    },
  };
}

async function work(claimed: Claim, context: WorkContext, halted: AbortSignal): Promise<void> {
  const { db, metrics } = context;
  const { repository } = claimed.job.source;
  const log = context.log.child({ run: claimed.id, repository });
  const lease = holdLease(claimed, context, halted);
  const observe = metrics.attemptSeconds.startTimer();
  log.info({ attempt: claimed.attempts }, 'Run started');
  try {
    if (claimed.attempts > 1) lease.timeline.emit(info(`Attempt ${claimed.attempts}`));
    const verdict = await attempt(lease, context);
    await lease.persist(() => lease.timeline.flush());
    if ('conclusion' in verdict) {
      const { conclusion, message, pullRequest } = verdict;
      await lease.persist(() => finish(db, claimed, verdict));
      metrics.runs.inc({ conclusion });
      log.info({ conclusion, message, pullRequest: pullRequest?.url, costUsd: lease.timeline.spent() }, 'Run finished');
    } else {
      await lease.persist(() => requeue(db, claimed, verdict));
      log.info({ ...verdict }, 'Run queued again');
    }
    // Kept where the database did not take the verdict, for it may not have the Proposal either.
    await removeFolder(proposalDirOf(claimed, context));
  } finally {
    observe();
    metrics.cost.inc({ repository }, lease.timeline.spent());
    await lease.end();
  }
}
