// Cancels a thread's runs when somebody says stop, closes it, or takes its label away.
import { messageOf } from '../../core/errors.ts';
import { createMasker } from '../../core/secrets.ts';
import type { Settings } from '../../core/settings/schema.ts';
import {
  type Actor,
  cameBefore,
  type ForgeEvent,
  type RunRequest,
  sameName,
  type StopEvent,
} from '../../forge/events.ts';
import { forgeConnection } from '../../forge/github/addresses.ts';
import { findCredentials, type RepositoryRef } from '../../forge/github/app.ts';
import { parseEvent, parseStopEvent } from '../../forge/github/events.ts';
import { createForge } from '../../forge/github/forge.ts';
import { createAccessRules } from '../../intake/requests/access.ts';
import { saysStop } from '../../intake/requests/stop.ts';
import type { Context } from '../context.ts';
import type { Job } from '../job.ts';
import { settingsUnder } from '../operator-limits.ts';
import { cancelRun } from '../store/queue.ts';

/** GitHub waits ten seconds for the answer to a delivery. */
const PERMISSION_MS = 5000;

export function asksToStop(event: ForgeEvent, { triggerPhrase }: Settings): boolean {
  const stop = parseStopEvent(event);
  return stop?.kind === 'comment' && saysStop(stop.comment.body, triggerPhrase);
}

/** Resolves to whether a run was cancelled. A run that this misses finds out when it next looks at its thread. */
export async function stopRuns(event: ForgeEvent, source: RepositoryRef, context: Context): Promise<boolean> {
  const { db, inbox, operator, log, wake } = context;
  const stop = parseStopEvent(event);
  if (!stop || (stop.kind === 'comment' && !/\bstop\b/i.test(stop.comment.body))) return false;
  const settings = settingsUnder(operator, (await inbox.wordsOf(source.repository)).words);
  if (stop.kind === 'comment' && !saysStop(stop.comment.body, settings.triggerPhrase)) return false;
  const open = await db.query<{ id: string; job: string }>(
    'SELECT id, job FROM vibe.runs WHERE repo = lower($1) AND finished_at IS NULL AND fingerprint LIKE $2',
    [source.repository, `#${stop.thread.number} %`],
  );
  const meant = open.filter(({ job }) => {
    const { event: asking, source: asked } = JSON.parse(job) as Job;
    const trigger = parseEvent(asking);
    if (!('request' in trigger) || asked.id !== source.id) return false;
    return ends(stop, trigger.request, trigger.kind === 'label' ? trigger.labels : [], settings.label);
  });
  if (meant.length === 0) return false;
  // The forge itself decides who may close a thread or change its labels.
  if (stop.kind === 'comment' && !(await mayStop(stop.comment.author, source, settings, context))) return false;
  for (const { id } of meant)
    if (await cancelRun(db, id)) log.info({ run: id, repository: source.repository, by: stop.kind }, 'Run stopped');
  wake();
  return true;
}

/** Deliveries come in any order and more than once, so only a request from before the event is ended. */
function ends(stop: StopEvent, request: RunRequest, added: readonly string[], label: string): boolean {
  if (stop.kind === 'comment') return !cameBefore(stop.comment, request);
  if (request.at > stop.at) return false;
  if (stop.kind === 'closed') return !request.wasClosed;
  const isLabel = (name: string): boolean => sameName(name, label);
  const isGone = stop.removed === undefined ? !stop.left.some(isLabel) : isLabel(stop.removed);
  return stop.thread.kind === 'issue' && isGone && [...added, ...(request.labels ?? [])].some(isLabel);
}

async function mayStop(
  actor: Actor | undefined,
  source: RepositoryRef,
  settings: Settings,
  { env, log }: Context,
): Promise<boolean> {
  const tokens = findCredentials(env, settings.githubToken)?.tokensFor(source);
  if (!tokens) return false;
  const forge = createForge({
    ...forgeConnection(env),
    repository: source.repository,
    token: () => tokens.get(),
    masker: createMasker(),
    signal: AbortSignal.timeout(PERMISSION_MS),
  });
  try {
    return (await createAccessRules(forge, settings).refusal(actor)) === undefined;
  } catch (error) {
    log.warn({ repository: source.repository, error: messageOf(error) }, 'A request to stop could not be checked');
    return false;
  }
}
