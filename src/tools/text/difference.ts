// Text can look the same and differ. Shown both, a model sends the same old_string again.
import { distance } from 'fastest-levenshtein';
import { closestLine } from './closest.ts';
import { trimEnd } from './matching.ts';

const ALIGNED_CHARACTERS = 40;
const LONGEST_LINE = 4000;
const SHOWN = { before: 20, after: 100 };

const NAMES: readonly (readonly [RegExp, string])[] = [
  [/ /, 'a space'],
  [/\t/, 'a tab'],
  [/\r/, 'a carriage return'],
  [/[\u00a0\u202f]/, 'a no-break space'],
  [/\s/, 'a special space'],
  [/\p{Cc}|\p{Default_Ignorable_Code_Point}/u, 'an invisible character'],
  [/\p{M}/u, 'a combining mark'],
];

/** The index of the line at which `wanted` seems to stand, or else comes closest to it. */
export function lookAlikeLine(lines: readonly string[], wanted: readonly string[]): number | undefined {
  const [have, want] = [lines.map(simplified), wanted.map(simplified)];
  const [text, needle] = [have.join('\n'), want.join('\n')];
  const at = needle.trim() === '' ? -1 : text.indexOf(needle);
  return at === -1 ? closestLine(have, want) : text.slice(0, at).split('\n').length - 1;
}

/** The text without most of the differences that cannot be seen. */
function simplified(line: string): string {
  if (!/[^ -~]/.test(line)) return line;
  return line
    .normalize('NFKC')
    .replace(/[\u2018\u2019]/g, "'")
    .replace(/[\u201c\u201d]/g, '"')
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/[^\S\ufeff]/g, ' ')
    .replace(/\p{Cc}|\p{Default_Ignorable_Code_Point}/gu, '');
}

/** Names the first difference between `lines`, which begin at index `start`, and `wanted`, unless it is plain to see. */
export function hiddenDifference(lines: readonly string[], wanted: readonly string[], start: number): string | false {
  for (const [index, text] of wanted.entries()) {
    const line = lines[index] ?? '';
    const from = index === 0 ? offsetOf(text, line) : 0;
    const [have, want] = [Array.from(line.slice(from, from + text.length + SHOWN.after)), Array.from(text)];
    // The last line may stop in the middle of the file's, and trailing space does not keep an edit from matching.
    const isLast = index === wanted.length - 1;
    if (isLast ? line.startsWith(text, from) : trimEnd(line.slice(from)) === trimEnd(text)) continue;
    if (index === 0 && text.trim() === '') continue;
    const differing = want.findIndex((character, at) => character !== have[at]);
    const at = differing === -1 ? want.length : differing;
    const pair = [have[at] ?? '', want[at] ?? ''];
    if (!pair.some((character) => /[^ -~]/.test(character)) && !isSpacing(have, want, at)) return false;
    const escaped = JSON.stringify(have.slice(Math.max(0, at - SHOWN.before), at + SHOWN.after).join('')).replace(
      /[^ -~]/g,
      (unit) => `\\u${hex(unit.charCodeAt(0))}`,
    );
    return `In line ${start + index + 1}, the file has ${nameOf(have[at])} where old_string has ${nameOf(want[at])}. As a JSON string, the file's text there is ${escaped}.`;
  }
  return false;
}

/** Whether the two differ in a number of spaces. */
function isSpacing(have: readonly string[], want: readonly string[], at: number): boolean {
  const next = (characters: readonly string[]) => characters.slice(at).find((character) => character !== ' ');
  return next(have) === next(want);
}

/** Where in `line` the text most likely begins. */
function offsetOf(text: string, line: string): number {
  const exact = line.lastIndexOf(text);
  if (exact !== -1) return exact;
  const alike = simplified(line).indexOf(simplified(text));
  if (alike !== -1) return originalOffset(line, alike);
  const head = text.slice(0, ALIGNED_CHARACTERS);
  let best = { offset: 0, edits: Infinity };
  for (let offset = 0; offset < Math.min(line.length, LONGEST_LINE); offset++) {
    const edits = distance(head, line.slice(offset, offset + head.length)) - (line[offset] === head[0] ? 1 : 0);
    if (edits < best.edits) best = { offset, edits };
  }
  return best.offset;
}

/** Maps an offset in the simplified line back, by bisection. */
function originalOffset(line: string, offset: number): number {
  let [low, high] = [0, line.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (simplified(line.slice(0, middle + 1)).length > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

function nameOf(character: string | undefined): string {
  if (character === undefined) return 'the end of the line';
  const name = NAMES.find(([pattern]) => pattern.test(character))?.[1] ?? `\`${character}\``;
  return `${name} (U+${hex(character.codePointAt(0) ?? 0).toUpperCase()})`;
}

function hex(code: number): string {
  return code.toString(16).padStart(4, '0');
}
