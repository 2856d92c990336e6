// The files that a tool call wrote by name. What a build or a script writes is found when the work is committed.
import { lstatSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import { parse } from 'shell-quote';
import { subjectOf } from '../core/events.ts';
import { pathMatcher } from '../core/path-patterns.ts';
import { WORKSPACE } from '../core/runner.ts';
import { closing, type Folder, openFolder } from '../tools/files/folder.ts';

const MOST_FILES = 100;
/** What these print is the agent's own text. */
const WRITERS = ['echo', 'printf', 'cat', 'sed'];

/** Relative to `root`. No link is followed. */
export function writtenBy(tool: string, input: unknown, root: string): string[] {
  const named: ReturnType<typeof destinationsOf> =
    tool === 'bash' ? destinationsOf(input) : [{ path: subjectOf(input) }];
  const files = new Set<string>();
  const entriesOf = (path: string): string[] =>
    inFolder(root, path, (folder) => readdirSync(folder.entry('.')))?.slice(0, MOST_FILES) ?? [];
  const add = (path: string, withFolders: boolean): void => {
    if (files.size === MOST_FILES) return;
    const stats = inFolder(root, posix.dirname(path), (folder) => lstatSync(folder.entry(posix.basename(path))));
    if (stats && !stats.isDirectory()) files.add(path);
    else if (stats && withFolders) for (const name of entriesOf(path)) add(posix.join(path, name), true);
  };
  for (const { path: given, sources = [] } of named.slice(0, MOST_FILES)) {
    const path = posix.relative(WORKSPACE, posix.resolve(WORKSPACE, given)) || '.';
    if (/^\.\.(\/|$)/.test(path)) continue;
    // A folder that holds the sources is their destination. Any other has come from one.
    const arrived = entriesOf(path).filter(pathMatcher(sources.map((source) => posix.basename(source))));
    add(path, arrived.length === 0 && sources.length > 0 && path !== '.');
    for (const name of arrived) add(posix.join(path, name), true);
  }
  return [...files];
}

/** A background process may swap any folder for a link, and the host's file names must not reach the model. */
function inFolder<T>(root: string, path: string, look: (folder: Folder) => T): T | undefined {
  try {
    return closing(openFolder(root, path.split('/')), look);
  } catch {
    return undefined;
  }
}

function destinationsOf(input: unknown): { path: string; sources?: string[] }[] {
  const { command, cwd = '.' } = input as { command?: unknown; cwd?: unknown };
  if (typeof command !== 'string' || typeof cwd !== 'string' || !/\b(mv|cp|tee)\b|>/.test(command)) return [];
  let folder = cwd;
  return commandsIn(command).flatMap(([program = '', ...words]) => {
    const at = (path = '.'): string => posix.resolve(WORKSPACE, folder, path);
    const redirect = words.indexOf('>');
    const paths = (redirect === -1 ? words : words.slice(0, redirect)).filter((word) => !word.startsWith('-'));
    if (program === 'cd') folder = at(paths[0]);
    if (program === 'mv' || program === 'cp') return [{ path: at(paths.at(-1)), sources: paths.slice(0, -1) }];
    if (program === 'tee') return paths.map((path) => ({ path: at(path) }));
    return WRITERS.includes(program) && redirect !== -1 ? [{ path: at(words[redirect + 1]) }] : [];
  });
}

/** The words of each command, roughly: a mistake here costs only a warning. */
function commandsIn(script: string): string[][] {
  const commands: string[][] = [[]];
  try {
    for (const word of script.split(/(?<!\\)\n/).flatMap((line) => [...parse(line), { op: ';' } as const])) {
      if (typeof word === 'string') commands.at(-1)?.push(word);
      else if ('pattern' in word) commands.at(-1)?.push(word.pattern);
      else if ('op' in word && /^(>>?|<+)$/.test(word.op)) commands.at(-1)?.push(word.op.charAt(0));
      else commands.push([]);
    }
  } catch {
    // What was read up to here stands.
  }
  return commands.map((words) => (words[0] === 'git' ? words.slice(1) : words));
}
