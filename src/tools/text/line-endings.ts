import { diffArrays } from 'diff';

export type LineEnding = '\n' | '\r\n';

/** Past this many changed lines a text counts as rewritten, since comparing takes quadratic time. */
const MOST_CHANGED_LINES = 1000;

export function splitLines(text: string): string[] {
  return text.split(/\r?\n/);
}

/** The ending that most of a text's lines have, if it has any. */
export function endingOf(text: string): LineEnding | undefined {
  let [all, windows] = [0, 0];
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) {
    all++;
    if (text[at - 1] === '\r') windows++;
  }
  if (all === 0) return undefined;
  return windows * 2 > all ? '\r\n' : '\n';
}

/**
 * Applies the change from `before` to `after` to `actual`, which has the lines of `before` but for their endings and
 * trailing space. A line that the change leaves alone keeps its bytes, and every other takes `ending`.
 */
export function carryOver(actual: string, before: string, after: string, ending: LineEnding): string {
  const wanted = splitLines(after);
  if (actual === splitLines(before).join(ending)) return wanted.join(ending);

  const [lines, endings] = [splitLines(actual), actual.match(/\r?\n/g) ?? []];
  const changes = diffArrays(splitLines(before), wanted, { maxEditLength: MOST_CHANGED_LINES });
  if (!changes) return wanted.join(ending);
  const pieces: string[] = [];
  let index = 0;
  for (const { added, removed, value } of changes) {
    for (const line of value) {
      if (added) pieces.push(line, ending);
      else if (!removed) pieces.push(lines[index] ?? line, endings[index] ?? ending);
      if (!added) index++;
    }
  }
  return pieces.slice(0, -1).join('');
}
