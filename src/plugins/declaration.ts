import { basename } from 'node:path';
import { VibeError } from '../core/errors.ts';
import { type Environment, resolveVariables } from '../core/settings/environment.ts';
import type { Settings } from '../core/settings/schema.ts';

/** One entry of `plugins`, in either of its forms. */
export interface Declaration {
  /** Shown in the pull request, so it is never the whole command line, which may hold a secret. */
  readonly name: string;
  readonly command: string;
  readonly args: readonly string[];
  readonly env: Readonly<Record<string, string>>;
}

const ASSIGNMENT = /^[A-Za-z_]\w*=/;
const WORD = /(?:[^\s'"]|'[^']*'|"(?:[^"\\]|\\.)*")+/g;
const LAUNCHER = /^(?:node|deno|bun|npx|bunx|uvx?|python[\d.]*|ruby|perl|php|java|(?:ba|z)?sh)(?:\.exe)?$/;

export function readDeclarations(entries: Settings['plugins'], env: Environment): Declaration[] {
  const names = new Set<string>();
  return entries.map((entry, index) => {
    const table = typeof entry === 'string' ? parseCommandLine(entry, index + 1) : entry;
    const wanted = table.name ?? nameOf(table.command, table.args);
    const name = names.has(wanted) ? `${wanted}-${index + 1}` : wanted;
    names.add(name);
    return { name, command: table.command, args: table.args, env: resolveVariables(table.env, env, `Plugin ${name}`) };
  });
}

/** Quotes group words, and nothing is expanded. A backslash is itself, as Windows paths need, except in `"\""`. */
function parseCommandLine(line: string, position: number): Exclude<Settings['plugins'][number], string> {
  const refuse = (problem: string) => new VibeError('settings', `Entry ${position} of plugins ${problem}`);
  if (line.replace(WORD, '').trim() !== '') throw refuse('has a quote that is never closed. Close it.');
  const raw = line.match(WORD) ?? [];
  if (raw.some((word) => /^(?:[|&;<]|\d?>)/.test(word)))
    throw refuse('holds a pipe, a redirect or a second command, and no shell runs it. Put that in a script.');
  const words = raw.map((word) =>
    word.replace(/'([^']*)'|"((?:[^"\\]|\\.)*)"/g, (_, single?: string, double?: string) => {
      return single ?? double?.replace(/\\(["\\])/g, '$1') ?? '';
    }),
  );
  const start = raw.findIndex((word) => !ASSIGNMENT.test(word));
  const command = words[start];
  if (!command) throw refuse('names no program. Write it as [NAME=value …] program arguments.');
  return { command, args: words.slice(start + 1), env: words.slice(0, start) };
}

function nameOf(command: string, args: readonly string[]): string {
  const isPlain = (arg: string): boolean => /^[\w@./\\:][\w@./\\: -]*$/.test(arg) && arg !== 'run';
  const subject = (LAUNCHER.test(basename(command)) && args.find(isPlain)) || command;
  return basename(subject).replace(/\.[a-z]+$/, '') || 'plugin';
}
