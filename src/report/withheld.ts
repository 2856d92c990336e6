import type { Withheld } from '../core/report.ts';
import { count } from './lists.ts';

const MOST_NUMBERS = 10;

/** What the model was not given, in the same words for it and for whoever asked. */
export function withheldSentence({ outsiders, late, overLimit, named }: Withheld): string | undefined {
  const numbers = named.slice(0, MOST_NUMBERS).map((number) => `#${number}`);
  const parts = [
    outsiders > 0 && `${count(outsiders, 'comment')} from people or bots without write access`,
    late > 0 && `${count(late, 'comment')} written or edited after the request`,
    overLimit > 0 && `${count(overLimit, 'comment')} that did not fit`,
    named.length > 0 &&
      `${numbers.join(', ')}${named.length > MOST_NUMBERS ? ' and more' : ''} (changed since it was named, not readable, or beyond the first five)`,
  ].filter(Boolean);
  return parts.length > 0 ? `Withheld from the agent: ${parts.join('; ')}.` : undefined;
}
