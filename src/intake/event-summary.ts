// What a queue has to know about an event before it is handled.
import type { Settings } from '../core/settings/schema.ts';
import type { Thread } from '../core/task.ts';
import { pinPull } from '../forge/github/pinned-pull.ts';
import type { Forge } from '../forge/github/client.ts';
import { type ForgeEvent, parseEvent } from '../forge/github/events.ts';
import { whyNotOurs, type TriggerWords } from './requests/trigger-words.ts';
import { issueBranch } from './choose-branch.ts';

export interface EventSummary {
  /** Absent for a schedule or a dispatch, like `key`. */
  readonly thread?: Thread;
  /** Comes from the event's content, so every delivery of it has the same. Unique on its thread. */
  readonly key?: string;
  readonly actor?: string;
  readonly title?: string;
}

/** What an event is about, or `undefined` where it cannot be ours. No network. Pass the words that are known. */
export function summariseEvent(event: ForgeEvent, words: Partial<TriggerWords> = {}): EventSummary | undefined {
  const trigger = parseEvent(event);
  if (trigger.kind === 'none' || whyNotOurs(trigger, words) !== undefined) return undefined;
  if (trigger.kind === 'prompt') return { actor: trigger.requester };
  const { thread, key, actor, title } = trigger.request;
  return { thread, key, actor: actor?.login, title };
}

/** The branch that a thread's work goes to, which an issue shares with its pull request. The latter costs one call. */
export async function branchOfThread(thread: Thread, forge: Forge, settings: Partial<Settings> = {}): Promise<string> {
  return thread.kind === 'issue' ? issueBranch(thread, settings) : (await pinPull(forge, thread.number)).branch;
}
