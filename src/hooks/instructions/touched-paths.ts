import { posix } from 'node:path';
import { textAt } from '../../core/parsed-values.ts';
import { WORKSPACE } from '../../core/runner.ts';

const WORD = /"([^"\n]*)"|'([^'\n]*)'|((?:\\ |[^\s"'`;&|<>()=,])+)/g;
const MOST_WORDS = 500;
const LONGEST_PATH = 500;

/**
 * The paths in the workspace that a call may concern. Any word of a command counts: one too many costs a few tokens,
 * and one too few costs the rules.
 */
export function touchedPaths(input: unknown): string[] {
  let folder = posix.resolve(WORKSPACE, textAt(input, 'cwd') ?? '.');
  const paths = [folder, posix.resolve(WORKSPACE, textAt(input, 'path') ?? '.')];
  let previous = '';
  for (const word of wordsOf(textAt(input, 'command') ?? '')) {
    const path = posix.resolve(folder, word);
    // A `cd` may have been undone since, by the end of a subshell.
    paths.push(path, posix.resolve(WORKSPACE, word));
    if (previous === 'cd') folder = path;
    previous = word;
  }
  const inside = paths.filter((path) => path.startsWith(`${WORKSPACE}/`) && path.length <= LONGEST_PATH);
  return [...new Set(inside.map((path) => path.slice(WORKSPACE.length + 1)))];
}

/** Quoted text counts whole, as a name with spaces, and in its parts, as a script. */
function wordsOf(command: string): string[] {
  const words: string[] = [];
  for (const [, double, single, bare] of command.matchAll(WORD)) {
    if (words.length >= MOST_WORDS) break;
    const quoted = double ?? single;
    if (quoted === undefined) words.push((bare ?? '').replaceAll('\\ ', ' '));
    else words.push(quoted, ...wordsOf(quoted).filter((part) => part !== quoted));
  }
  return words;
}
