import type { Settings } from '../../core/settings/schema.ts';
import { sameName, type Trigger } from '../../forge/events.ts';
import { isOwnComment } from '../progress/marker.ts';

export type TriggerWords = Pick<Settings, 'label' | 'triggerPhrase'>;

export const FIX_CHECKS_OFF = 'A failed check starts no run, because fix-checks is 0.';

/** Matches the phrase as a word of its own: not in `/vibes`, `/vibe-check`, `src/vibe` or `/vibe.md`. */
export function phrasePattern(phrase: string): RegExp {
  const literal = phrase.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  return new RegExp(`(?<=^|\\s)${literal}(?=$|\\s|[.,:;!?]+(?:$|\\s))`, 'giu');
}

/**
 * Why a trigger cannot be ours, or `undefined` where it may be. It takes no network and no Markdown parser, so it is
 * safe to ask of anybody's text. A word that is not known yet rules nothing out.
 */
export function whyNotOurs(trigger: Trigger, { label, triggerPhrase }: Partial<TriggerWords> = {}): string | undefined {
  if (trigger.kind === 'none') return trigger.reason;
  if (trigger.kind === 'comment' && isOwnComment(trigger.comment.body)) return 'The comment is one of our own.';
  if (trigger.kind === 'label' && label !== undefined && !trigger.labels.some((name) => sameName(name, label))) {
    return `The label ${label} was not added.`;
  }
  if (trigger.kind === 'comment' && !trigger.ambiguous && triggerPhrase !== undefined) {
    if (!phrasePattern(triggerPhrase).test(trigger.comment.body)) return `The comment does not say ${triggerPhrase}.`;
  }
  return undefined;
}
