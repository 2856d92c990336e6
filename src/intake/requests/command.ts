import type { Nodes } from 'mdast';
import { LONGEST_BODY, nodesOf, type Span, spanOf } from '../context/markdown.ts';
import { visibleText } from '../context/visible-text.ts';
import { phrasePattern } from './trigger-words.ts';

export interface Command {
  /** The visible text of the whole comment, without the phrase and its flag. */
  readonly text: string;
  /** `--setup` followed the phrase. */
  readonly approvesSetup: boolean;
}

const NOT_SPOKEN: readonly Nodes['type'][] = ['blockquote', 'code', 'inlineCode', 'html', 'delete'];
const QUOTING_TAG = /<(blockquote|code|pre|kbd|samp|tt|q)>[^]*?(?:<\/\1>|$)/gi;

/** The command in a comment: the phrase in the author's own words, not quoted, hidden or shown as code. */
export function findCommand(body: string, phrase: string): Command | undefined {
  if (!phrasePattern(phrase).test(body.slice(0, LONGEST_BODY))) return undefined;
  const text = visibleText(body);
  const nodes = nodesOf(text);
  if (!nodes) return undefined;
  const html = nodes.filter(({ type }) => type === 'html').map(spanOf);
  const silent: Span[] = [
    ...nodes.filter(({ type }) => NOT_SPOKEN.includes(type)).map(spanOf),
    ...[...text.matchAll(QUOTING_TAG)]
      .filter(({ index }) => within(html, index))
      .map(({ index, 0: quoted }): Span => [index, index + quoted.length]),
  ];
  const match = [...text.matchAll(phrasePattern(phrase))].find(({ index }) => !within(silent, index));
  if (!match) return undefined;
  const after = text.slice(match.index + match[0].length).replace(/^[.,:;!?]*[ \t]*/, '');
  const rest = after.replace(/^--setup(?:\s+|$)/i, '');
  return { text: (text.slice(0, match.index) + rest).trim(), approvesSetup: rest !== after };
}

/** A command's text without what it quotes. */
export function ownWords(command: Command | undefined): string {
  return command?.text.replace(/^\s*>.*$/gm, '').trim() ?? '';
}

export function onlyQuoted(phrase: string): string {
  return `The comment does not say ${phrase} outside quotes and code.`;
}

function within(spans: readonly Span[], index: number): boolean {
  return spans.some(([start, end]) => start <= index && index < end);
}
