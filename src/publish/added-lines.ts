// Our markers cannot be seen on the page, so people also write between them. Our own lines are known by their hashes.
import { createHash } from 'node:crypto';

const HASH_LENGTH = 5;

export function hashesOf(report: string): string {
  return [...new Set(report.split('\n').map(hashOf))].join('');
}

/** The passages of `text` that are not ours. Without `hashes` that cannot be told. */
export function addedTo(text: string, hashes: string | undefined): string {
  if (hashes === undefined) return '';
  const ours = new Set(hashes.match(new RegExp(`.{${HASH_LENGTH}}`, 'g')));
  const lines = text.split('\n');
  const isTheirs = lines.map((line) => !ours.has(hashOf(line)) && line.trim() !== '');
  // A blank line or a fence of theirs looks like one of ours, so what lies between two of their lines counts too.
  const isPlain = (line = ''): boolean => /^\s*(```\w*|---)?\s*$/.test(line);
  const passages: string[] = [];
  for (let start = 0; start < lines.length; start++) {
    if (!isTheirs[start]) continue;
    let end = start;
    for (let next = end + 1; next < lines.length && (isTheirs[next] || isPlain(lines[next])); next++)
      if (isTheirs[next] || lines[next]?.startsWith('```')) end = next;
    const opens = lines[start - 1]?.startsWith('```') ? start - 1 : start;
    passages.push(withFencesClosed(lines.slice(opens, end + 1)));
    start = end;
  }
  return passages.join('\n\n');
}

function withFencesClosed(lines: readonly string[]): string {
  const isOpen = lines.filter((line) => line.startsWith('```')).length % 2 === 1;
  return [...lines, ...(isOpen ? ['```'] : [])].join('\n');
}

function hashOf(line: string): string {
  return createHash('sha256').update(line.trim()).digest('base64url').slice(0, HASH_LENGTH);
}
