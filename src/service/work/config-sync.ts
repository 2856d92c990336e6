import { messageOf, VibeError } from '../../core/errors.ts';
import type { RepositoryRef } from '../../forge/github/app.ts';
import { openProject } from '../../intake/project.ts';
import type { WorkContext } from '../context.ts';
import { settingsUnder } from '../operator-limits.ts';
import { isPermitted } from '../options.ts';
import type { ConfigSync } from '../store/config-syncs.ts';
import { forgetRepository, saveWords, wordsOf } from '../store/repositories.ts';
import { saveSchedules } from '../store/schedules.ts';
import { queueRequest } from '../webhooks/accept.ts';
import { accessTo } from './repository-access.ts';

/** Brings a repository's words and schedules up to date, and then judges the event that was waiting for them. */
export async function readRepository({ source, pendingEvent }: ConfigSync, context: WorkContext, signal: AbortSignal) {
  const { db, options } = context;
  if (!isPermitted(source.repository, options.repositories)) return forgetRepository(db, source.repository);
  if (!pendingEvent || !(await wordsOf(db, source.repository)).fresh) await sync(source, context, signal);
  if (pendingEvent) await queueRequest(pendingEvent, source, (await wordsOf(db, source.repository)).words, context);
}

async function sync(source: RepositoryRef, context: WorkContext, signal: AbortSignal): Promise<void> {
  const { db, log, operator, options } = context;
  const { repository } = source;
  const limited = AbortSignal.any([signal, AbortSignal.timeout(options.forgeTimeoutSecs * 1000)]);
  const { forge, host, mirror, ...access } = accessTo(source, context, limited);
  try {
    const caller = { ...access, settingsFor: () => settingsUnder(operator) };
    const { config } = await openProject({ forge, host, caller, trigger: { kind: 'none', reason: '' } });
    await saveWords(db, source, config?.settings ?? {});
    const schedules = config?.schedules ?? [];
    const refused = await saveSchedules(db, repository, schedules);
    for (const { name, problem } of refused) log.warn({ repository, schedule: name, problem }, 'A schedule is ignored');
    log.info({ repository, schedules: schedules.length - refused.length }, 'Repository read');
  } catch (error) {
    log.warn(
      { repository, error: host.masker.maskSecretsAndPatterns(messageOf(error)) },
      'A repository could not be read',
    );
    if (!(error instanceof VibeError) || error.kind !== 'settings') throw error;
    // A broken file keeps what was known, and the next run says what is wrong with it.
    await saveWords(db, source, (await wordsOf(db, repository)).words);
  } finally {
    mirror.release();
  }
}
