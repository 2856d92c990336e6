// From a signed event to a row in the database. Only a request to stop a run waits for the forge.
import * as z from 'zod';
import { concurrencyKeyOf, type Thread, titleOf } from '../../core/task.ts';
import type { ForgeEvent } from '../../forge/events.ts';
import type { RepositoryRef } from '../../forge/github/app.ts';
import { parseEvent } from '../../forge/github/events.ts';
import { issueBranch } from '../../intake/choose-branch.ts';
import { summariseEvent } from '../../intake/event-summary.ts';
import type { Context } from '../context.ts';
import { settingsUnder } from '../operator-limits.ts';
import { isPermitted } from '../options.ts';
import { requestConfigSync } from '../store/config-syncs.ts';
import { expireWords, forgetRepository, type TriggerWords } from '../store/repositories.ts';
import { queueFailedCheck } from './failed-check.ts';
import { notePullState } from './pull-state.ts';
import { asksToStop, stopRuns } from './stop.ts';

export interface Delivery {
  readonly event: ForgeEvent;
  readonly delivery?: string;
}

export type Acceptance =
  { kind: 'ignored' } | { kind: 'known' } | { kind: 'stopped' } | { kind: 'queued'; run?: string };
const IGNORED: Acceptance = { kind: 'ignored' };

const lenient = <T>(schema: z.ZodType<T>) => schema.optional().catch(undefined);
const repository = z.object({
  full_name: z.string().regex(/^\w[\w.-]{0,99}\/(?!\.\.?$)[\w.-]{1,100}$/),
  id: lenient(z.int().nonnegative()),
  default_branch: lenient(z.string()),
});
const envelope = z.object({
  action: lenient(z.string()),
  ref: lenient(z.string()),
  installation: lenient(z.object({ id: z.int() })),
  repository: lenient(repository),
  repositories: lenient(z.array(repository)),
  repositories_added: lenient(z.array(repository)),
  repositories_removed: lenient(z.array(repository)),
});

export async function acceptDelivery(delivery: Delivery, context: Context): Promise<Acceptance> {
  const { name, payload } = delivery.event;
  const sent = envelope.parse(payload);
  const served = (...found: (z.infer<typeof repository> | undefined)[]): RepositoryRef[] =>
    found
      .filter((each) => each !== undefined)
      .map(({ full_name, id }) => ({ repository: full_name, id, installation: sent.installation?.id }))
      .filter((source) => isPermitted(source.repository, context.options.repositories));

  if (name === 'installation' || name === 'installation_repositories') {
    const listed = served(...(sent.repositories ?? sent.repositories_added ?? []));
    if (sent.action === 'deleted' || sent.action === 'suspend') return follow([], listed, context);
    return follow(listed, served(...(sent.repositories_removed ?? [])), context);
  }
  const [source] = served(sent.repository);
  if (!source) return IGNORED;
  const isOurPull = await notePullState(delivery.event, source, context.db);
  if (name === 'push') {
    // Reading the file once too often is harmless, so an unnamed default branch may be any.
    const branch = sent.repository?.default_branch;
    return !branch || sent.ref === `refs/heads/${branch}` ? follow([source], [], context) : IGNORED;
  }
  const trigger = parseEvent(delivery.event);
  if (trigger.kind === 'check') return queueFailedCheck(trigger, { ...delivery, source }, context);
  if (await stopRuns(delivery.event, source, context)) return { kind: 'stopped' };
  // A dispatch is meant for a workflow, and has no thread.
  if (!summariseEvent(trigger)?.thread) return isOurPull ? { kind: 'queued' } : IGNORED;

  const { words, fresh } = await context.inbox.wordsOf(source.repository);
  const taken = await queueRequest(delivery, source, words, context);
  // The repository may have a label or a phrase of its own that we have not read yet.
  if (!fresh) await requestConfigSync(context.db, source, taken.kind === 'ignored' ? delivery : undefined);
  return taken;
}

/** Queues the run that an event asks for under a repository's words, if it asks for one. */
export async function queueRequest(
  { event, delivery }: Delivery,
  source: RepositoryRef,
  words: TriggerWords,
  { inbox, operator, log, wake }: Context,
): Promise<Acceptance> {
  const settings = settingsUnder(operator, words);
  const { thread, key, actor, title = '' } = summariseEvent(parseEvent(event), settings) ?? {};
  if (!thread || asksToStop(event, settings)) return IGNORED;
  const how = event.name === 'issues' ? 'label' : event.name === 'issue_comment' ? 'comment' : 'review';
  const trigger = `${how} on #${thread.number}${actor ? ` by ${actor}` : ''}`;
  const [job, concurrencyKey] = [{ source, event, thread }, firstConcurrencyKey(thread, settings)];
  const fingerprint = `#${thread.number} ${key}`;
  const run = await inbox.enqueue({ job, concurrencyKey, fingerprint, delivery, trigger, title: titleOf(title) });
  if (run === undefined) return { kind: 'known' };
  log.info({ run, repository: source.repository, trigger, delivery }, 'Run queued');
  wake();
  return { kind: 'queued', run };
}

/** Only the forge knows a pull request's branch. Until a worker has asked, a name that no branch can have stands in. */
function firstConcurrencyKey(thread: Thread, words: TriggerWords): string {
  return thread.kind === 'issue' ? concurrencyKeyOf(issueBranch(thread, words)) : `pull ${thread.number}`;
}

async function follow(
  changed: readonly RepositoryRef[],
  gone: readonly RepositoryRef[],
  { db }: Context,
): Promise<Acceptance> {
  for (const source of gone) await forgetRepository(db, source.repository);
  for (const source of changed) {
    await expireWords(db, source.repository);
    await requestConfigSync(db, source);
  }
  return changed.length + gone.length > 0 ? { kind: 'queued' } : IGNORED;
}
