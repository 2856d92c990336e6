import type { Emit } from '../core/events.ts';
import { failed, type Outcome, skipped } from '../core/outcome.ts';
import { cleanStrings } from '../core/secrets.ts';
import { parseEvent } from '../forge/github/events.ts';
import { endingAfter, leaveEnding } from './early-outcome.ts';
import type { EventHandling } from './event-job.ts';
import { onPrompt } from './on-prompt.ts';
import { onThread } from './on-thread.ts';

export type { ForgeEvent } from '../forge/github/events.ts';
export { branchOfThread, type EventSummary, summariseEvent } from './event-summary.ts';
export type { EventHandling } from './event-job.ts';

/** The one path from an event to an Outcome, for the Action and the service. It never throws. */
export async function handleEvent(given: EventHandling): Promise<Outcome> {
  const trigger = parseEvent(given.event);
  if (trigger.kind === 'none') return skipped(trigger.reason);

  const { mode, masker, signal } = given;
  // The run masks its own events, and keeps the source code in them as it is.
  const emit: Emit = (event) =>
    given.emit?.(event.type === 'notice' ? cleanStrings(event, (text) => masker.maskSecretsAndPatterns(text)) : event);
  const handling = { ...given, emit };
  const pending = trigger.kind === 'prompt' ? onPrompt(trigger.requester, handling) : onThread(trigger, handling);
  let outcome = await pending.catch((error: unknown) => endingAfter(error, signal));

  // An event on a thread that is skipped this far out was no request, and gets no answer.
  const needsAnswer = outcome.conclusion !== 'skipped' || trigger.kind === 'prompt';
  if (mode === 'run' && needsAnswer) outcome = await leaveEnding(outcome, handling).catch(failed);
  return { ...outcome, message: masker.maskSecretsAndPatterns(outcome.message) };
}
