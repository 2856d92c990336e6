import type { Writable } from 'node:stream';
import { stripVTControlCharacters, styleText } from 'node:util';

/** Other people's text must not move the cursor, retitle the window, or reorder what is shown. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replace(/[\0-\b\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g, '');
}

export function oneLine(text: string, most = 110): string {
  const line = plain(text)
    .trim()
    .replace(/\s*\n\s*/g, ' ⏎ ');
  return line.length > most ? `${line.slice(0, most - 1)}…` : line;
}

type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow';

/** Colours only where a person is looking. */
export function painterFor(stream: Writable): (style: Style, text: string) => string {
  const colours =
    'hasColors' in stream && typeof stream.hasColors === 'function' && (stream as NodeJS.WriteStream).hasColors();
  return (style, text) => (colours ? styleText(style, text, { validateStream: false }) : text);
}
