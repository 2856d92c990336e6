import { closest } from 'fastest-levenshtein';

/** `maxTurns` as users write it: `max-turns`. */
export function publicName(key: string): string {
  return key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** What `max-turns`, `MAX_TURNS` and `maxTurns` have in common. */
export function foldName(name: string): string {
  return name.toLowerCase().replace(/[-_\s]/g, '');
}

export function nearest(word: string, candidates: readonly string[]): string {
  return closest(word.slice(0, 100).toLowerCase(), candidates);
}
