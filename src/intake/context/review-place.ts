// Where a review comment is, and the code that it is about.
import type { Line } from '../../forge/events.ts';
import { type Attributes, tagged } from './sections.ts';

const CONTEXT_LINES = 8;
const CODE_CHARACTERS = 4000;

export function whereOf(line: Line | undefined): Attributes {
  if (!line) return {};
  const { path, start, number } = line;
  return { on: number === undefined ? path : `${path}:${start && start !== number ? `${start}-` : ''}${number}` };
}

export function placeOf(line: Line): { attributes: Attributes; code: string; size: number } {
  const { side, startSide, outdated, resolved } = line;
  const state = [outdated && 'outdated', resolved && 'resolved'].filter(Boolean).join(', ');
  const attributes = { ...whereOf(line), side, 'start-side': startSide, state: state || undefined };
  const code = codeOf(line);
  return { attributes, code, size: code.length + line.path.length + 100 };
}

/** A hunk ends at the comment's last line, so the lines that it is about are the last ones of its side. */
function codeOf({ hunk, number, start = number, side, startSide }: Line): string {
  if (number === undefined || start === undefined || hunk.trim() === '') return '';
  const rows = hunk
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .filter((row) => !/^(@@|\\)/.test(row));
  const ofSide = rows.flatMap((row, index) => (row.startsWith(side === 'new' ? '-' : '+') ? [] : [index]));
  const meant = startSide ? [] : ofSide.slice(-(number - start + 1));
  const first = meant[0] ?? Math.max(0, rows.length - 4 * CONTEXT_LINES);
  const ending = (text: string): string =>
    text.length > CODE_CHARACTERS ? `[The start is cut.]\n${text.slice(-CODE_CHARACTERS)}` : text;
  return [
    tagged('hunk', ending(rows.slice(Math.max(0, first - CONTEXT_LINES)).join('\n'))),
    meant.length > 0 && tagged('commented-lines', ending(meant.map((index) => rows[index]?.slice(1)).join('\n'))),
  ]
    .filter(Boolean)
    .join('\n');
}
