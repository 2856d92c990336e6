import type { MarkdownEscaper } from './escaper.ts';

/** The first line, and the second if that one introduces the output. */
const SENTENCES = /^(?:.*[^:\n]\n.*:$|.*)/m;

/** An error or a note: sentences as running text, then any output of a program as a block that keeps its end. */
export function messageParts(message: string, md: MarkdownEscaper, most: number): { text: string; output: string } {
  // A secret may span lines, so it is masked before the lines are parted.
  const whole = md.clean(message).trim();
  const sentences = SENTENCES.exec(whole)?.[0] ?? '';
  const rest = whole.slice(sentences.length + 1);
  if (rest === '') return { text: md.words(whole, most), output: '' };
  const text = md.words(sentences, most / 2);
  return { text, output: md.block(rest, Math.floor(most - text.length), { keep: 'end' }) };
}
