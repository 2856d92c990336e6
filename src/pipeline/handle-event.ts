import type { Emit } from '../core/events.ts';
import { failed, type Outcome, skipped } from '../core/outcome.ts';
import { cleanStrings } from '../core/secrets.ts';
import { parseEvent } from '../github/triggers/event.ts';
import { endingAfter, leaveEnding } from './events/ending.ts';
import type { EventHandling } from './events/handling.ts';
import { onPrompt } from './events/on-prompt.ts';
import { onThread } from './events/on-thread.ts';

export type { ForgeEvent } from '../github/triggers/event.ts';
export { branchOfThread, type Concern, concernOf } from './events/concern.ts';
export type { EventHandling } from './events/handling.ts';

/** The one path from an event to an Outcome, for the Action and the service. It never throws. */
export async function handleEvent(given: EventHandling): Promise<Outcome> {
  const trigger = parseEvent(given.event);
  if (trigger.kind === 'none') return skipped(trigger.reason);

  const { mode, scrubber, signal } = given;
  // The run scrubs its own events, and keeps the source code in them as it is.
  const emit: Emit = (event) =>
    given.emit?.(event.type === 'notice' ? cleanStrings(event, (text) => scrubber.scrub(text)) : event);
  const handling = { ...given, emit };
  const pending = trigger.kind === 'prompt' ? onPrompt(trigger.requester, handling) : onThread(trigger, handling);
  let outcome = await pending.catch((error: unknown) => endingAfter(error, signal));

  // An event on a thread that is skipped this far out was no request, and gets no answer.
  const needsAnswer = outcome.conclusion !== 'skipped' || trigger.kind === 'prompt';
  if (mode === 'run' && needsAnswer) outcome = await leaveEnding(outcome, handling).catch(failed);
  return { ...outcome, message: scrubber.scrub(outcome.message) };
}
