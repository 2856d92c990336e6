import { concurrencyKeyOf, isTaskBranch } from '../../core/task.ts';
import type { CheckTrigger, ForgeEvent } from '../../forge/events.ts';
import type { RepositoryRef } from '../../forge/github/app.ts';
import type { Context } from '../context.ts';
import { settingsUnder } from '../operator-limits.ts';

/** Queues a run for a check that failed on what may be one of our branches. The worker asks the forge whether it is. */
export async function queueFailedCheck(
  { commit, branch, key }: CheckTrigger,
  { event, delivery, source }: { event: ForgeEvent; delivery?: string; source: RepositoryRef },
  { inbox, operator, log, wake }: Context,
) {
  const settings = settingsUnder(operator, (await inbox.wordsOf(source.repository)).words);
  const mayBeOurs = branch === undefined || isTaskBranch(branch) || branch === settings.branch;
  if (settings.fixChecks === 0 || !mayBeOurs) return { kind: 'ignored' } as const;
  const trigger = `failed check on ${branch ?? commit.slice(0, 7)}`;
  const run = await inbox.enqueue({
    job: { source, event },
    // No branch can have this name. It stands in until a worker has found the pull request.
    concurrencyKey: branch === undefined ? `commit ${commit}` : concurrencyKeyOf(branch),
    fingerprint: `check ${key}`,
    delivery,
    trigger,
    title: `Repair the failed checks of ${commit.slice(0, 7)}`,
  });
  if (run === undefined) return { kind: 'known' } as const;
  log.info({ run, repository: source.repository, trigger, delivery }, 'Run queued');
  wake();
  return { kind: 'queued', run } as const;
}
