import { distance } from 'fastest-levenshtein';

const COMPARED_CHARACTERS = 120;
const COMPARED_LINES = 50_000;
const LEAST_LIKENESS = 0.4;

/** The index of the line at which `wanted` comes closest to standing in `lines`, if anything resembles it. */
export function closestLine(lines: readonly string[], wanted: readonly string[]): number | undefined {
  const [have, want] = [lines.map((line) => line.trim()), wanted.map((line) => line.trim())];
  const longest = want.reduce((best, line) => (line.length > best.length ? line : best), '');
  if (longest === '') return undefined;

  // Each line that is there votes, with its length, for the start that it implies.
  const votes = new Map<number, number>();
  const vote = (start: number, weight: number) => votes.set(start, (votes.get(start) ?? 0) + weight);
  const positions = new Map(want.map((line, index) => [line, index]));
  const anchor = positions.get(longest) ?? 0;
  have.forEach((line, index) => {
    if (line === '') return;
    const position = positions.get(line);
    if (position !== undefined) vote(index - position, line.length);
    if (line === longest || index >= COMPARED_LINES) return;
    const alike = likeness(line, longest);
    if (alike >= LEAST_LIKENESS) vote(index - anchor, alike * longest.length);
  });

  let best: [start: number, weight: number] | undefined;
  for (const entry of votes) if (!best || entry[1] > best[1]) best = entry;
  return best && Math.max(0, best[0]);
}

/** From 0 to 1. The wanted text may be only a part of the line. */
function likeness(line: string, wanted: string): number {
  const [a, b] = [line.slice(0, COMPARED_CHARACTERS), wanted.slice(0, COMPARED_CHARACTERS)];
  const [edits, surplus] = [distance(a, b), Math.max(0, a.length - b.length)];
  const asWhole = 1 - edits / Math.max(a.length, b.length);
  const asPart = 1 - (edits - surplus) / b.length;
  return (asWhole + asPart) / 2;
}
