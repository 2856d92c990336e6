// What a queue has to know about an event before it is handled.
import type { Thread } from '../core/task.ts';
import type { Trigger } from '../forge/events.ts';
import { type TriggerWords, whyNotOurs } from './requests/trigger-words.ts';

export interface EventSummary {
  /** Absent for a schedule, a dispatch or a failed check, like `key`. */
  readonly thread?: Thread;
  /** Comes from the event's content, so every delivery of it has the same. Unique on its thread. */
  readonly key?: string;
  readonly actor?: string;
  readonly title?: string;
}

/** What an event is about, or `undefined` where it cannot be ours. No network. Pass the words that are known. */
export function summariseEvent(trigger: Trigger, words: Partial<TriggerWords> = {}): EventSummary | undefined {
  if (trigger.kind === 'none' || whyNotOurs(trigger, words) !== undefined) return undefined;
  if (trigger.kind === 'prompt') return { actor: trigger.requester };
  if (trigger.kind === 'check') return {};
  const { thread, key, actor, title } = trigger.request;
  return { thread, key, actor: actor?.login, title };
}
