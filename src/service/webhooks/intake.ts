// From a signed event to a row in the database. Nothing here waits for the forge.
import * as z from 'zod';
import { type Thread, titleOf } from '../../core/task.ts';
import { issueBranch } from '../../pipeline/events/destination.ts';
import { concernOf, type ForgeEvent } from '../../pipeline/handle-event.ts';
import { settingsUnder } from '../ceilings.ts';
import type { Context } from '../context.ts';
import { laneOf, type Source } from '../job.ts';
import { isPermitted } from '../options.ts';
import { askForReading } from '../store/readings.ts';
import { doubtWords, forgetRepository, type Words } from '../store/repositories.ts';

export interface Delivery {
  readonly event: ForgeEvent;
  readonly delivery?: string;
}

export type Taken = { kind: 'ignored' } | { kind: 'known' } | { kind: 'queued'; run?: string };
const IGNORED: Taken = { kind: 'ignored' };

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

export async function takeIn(delivery: Delivery, context: Context): Promise<Taken> {
  const { name, payload } = delivery.event;
  const sent = envelope.parse(payload);
  const served = (...found: (z.infer<typeof repository> | undefined)[]): Source[] =>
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
  if (name === 'push') {
    // Reading the file once too often is harmless, so an unnamed default branch may be any.
    const branch = sent.repository?.default_branch;
    return !branch || sent.ref === `refs/heads/${branch}` ? follow([source], [], context) : IGNORED;
  }
  // A dispatch is meant for a workflow, and has no thread.
  if (!concernOf(delivery.event)?.thread) return IGNORED;

  const { words, fresh } = await context.inbox.wordsOf(source.repository);
  const taken = await queueRequest(delivery, source, words, context);
  // The repository may have a label or a phrase of its own that we have not read yet.
  if (!fresh) await askForReading(context.db, source, taken.kind === 'ignored' ? delivery : undefined);
  return taken;
}

/** Queues the run that an event asks for under a repository's words, if it asks for one. */
export async function queueRequest(
  { event, delivery }: Delivery,
  source: Source,
  words: Words,
  { inbox, operator, log, wake }: Context,
): Promise<Taken> {
  const settings = settingsUnder(operator, words);
  const { thread, key, actor, title = '' } = concernOf(event, settings) ?? {};
  if (!thread) return IGNORED;
  const how = event.name === 'issues' ? 'label' : event.name === 'issue_comment' ? 'comment' : 'review';
  const trigger = `${how} on #${thread.number}${actor ? ` by ${actor}` : ''}`;
  const [job, lane] = [{ source, event, thread }, firstLane(thread, settings)];
  const fingerprint = `#${thread.number} ${key}`;
  const run = await inbox.enqueue({ job, lane, fingerprint, delivery, trigger, title: titleOf(title) });
  if (run === undefined) return { kind: 'known' };
  log.info({ run, repository: source.repository, trigger, delivery }, 'Run queued');
  wake();
  return { kind: 'queued', run };
}

/** Only the forge knows a pull request's branch. Until a worker has asked, a name that no branch can have stands in. */
function firstLane(thread: Thread, words: Words): string {
  return thread.kind === 'issue' ? laneOf(issueBranch(thread, words)) : `pull ${thread.number}`;
}

async function follow(changed: readonly Source[], gone: readonly Source[], { db }: Context): Promise<Taken> {
  for (const source of gone) await forgetRepository(db, source.repository);
  for (const source of changed) {
    await doubtWords(db, source.repository);
    await askForReading(db, source);
  }
  return changed.length + gone.length > 0 ? { kind: 'queued' } : IGNORED;
}
