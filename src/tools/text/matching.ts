import { splitLines } from './line-endings.ts';

export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Matches {
  readonly spans: readonly Span[];
  /** What had to be overlooked to find them. */
  readonly ignoring?: 'line endings' | 'trailing space';
}

/**
 * Finds `wanted` exactly, or else by the nearest kind of miss. With `all` the spans do not overlap; without it they may,
 * because `aa` in `aaa` is ambiguous.
 */
export function findMatches(text: string, wanted: string, all: boolean): Matches {
  const exact = offsetsOf(text, wanted, all).map((start) => withWholeEndings(text, start, start + wanted.length));
  // To replace every occurrence in a file of mixed endings, the exact ones are not enough.
  if (exact.length > 0 && !(all && wanted.includes('\n'))) return { spans: exact };

  const lines = splitLines(wanted);
  const byEndings = findLines(text, lines, (line) => line, all);
  if (exact.length > 0 && exact.length >= byEndings.length) return { spans: exact };
  if (byEndings.length > 0) return { spans: byEndings, ignoring: 'line endings' };
  if (wanted.trim() === '') return { spans: [] };

  // The last line may stop in the middle of one of the file's, and then its space is not trailing.
  const [whole, last] = [lines.slice(0, -1).map(trimEnd), lines.at(-1) ?? ''];
  const spans = findLines(text, [...whole, last], trimEnd, all);
  if (spans.length > 0 || trimEnd(last) === last) return { spans, ignoring: 'trailing space' };
  const toLineEnd = findLines(text, [...whole, trimEnd(last)], trimEnd, all).flatMap(({ start, end }) => {
    const space = /[ \t]*(?=\r?\n|$)/y;
    space.lastIndex = end;
    return space.test(text) ? [{ start, end: space.lastIndex }] : [];
  });
  return { spans: toLineEnd, ignoring: 'trailing space' };
}

/** Searches a copy whose lines went through `simplify` and end in LF, and maps what it finds back to the text. */
function findLines(text: string, wanted: string[], simplify: (line: string) => string, all: boolean): Span[] {
  const lines = splitLines(text);
  const simple = lines.map(simplify);
  const needle = wanted.join('\n');
  const offsets = offsetsOf(simple.join('\n'), needle, all);

  const cursor = () => {
    let [index, simpleStart, realStart] = [0, 0, 0];
    return (offset: number): { real: number; lineEnd: number } => {
      while (offset > simpleStart + (simple[index]?.length ?? Infinity)) {
        simpleStart += (simple[index++]?.length ?? 0) + 1;
        realStart = text.indexOf('\n', realStart) + 1;
      }
      return { real: realStart + offset - simpleStart, lineEnd: realStart + (lines[index]?.length ?? 0) };
    };
  };
  const [starts, ends] = [cursor(), cursor()];
  return offsets.map((offset) => {
    const { real, lineEnd } = starts(offset);
    return { start: needle.startsWith('\n') ? lineEnd : real, end: ends(offset + needle.length).real };
  });
}

/** Enough to call a match ambiguous. Overlapping matches of a long, repetitive text take quadratic time to count. */
export const MOST_COUNTED = 100;

function offsetsOf(text: string, needle: string, all: boolean): number[] {
  const offsets: number[] = [];
  for (let at = text.indexOf(needle); at !== -1; at = text.indexOf(needle, at + (all ? needle.length : 1))) {
    if (offsets.push(at) === MOST_COUNTED && !all) break;
  }
  return offsets;
}

/** A match must not begin or end between the CR and the LF of one ending. */
function withWholeEndings(text: string, start: number, end: number): Span {
  const splits = (at: number): boolean => text[at - 1] === '\r' && text[at] === '\n';
  return { start: splits(start) ? start - 1 : start, end: splits(end) ? end - 1 : end };
}

/** `trimEnd` would also take the byte 0xA0, which can be part of a character, and `/[ \t]+$/` is quadratic. */
export function trimEnd(line: string): string {
  let end = line.length;
  while (line[end - 1] === ' ' || line[end - 1] === '\t') end--;
  return line.slice(0, end);
}
