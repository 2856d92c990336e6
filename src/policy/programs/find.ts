import { posix } from 'node:path';
import { type Argument, literal, unknown } from '../shell/argument.ts';
import type { Effect } from '../shell/effect.ts';
import type { Call } from './call.ts';

const RUNS = /^-(?:exec|ok)(?:dir)?$/;
const WRITES = /^-f(?:print0?|printf|ls)$/;
const SELECTS = /^-i?(?:name|path|wholename)$/;
/** Their value is data, even where it reads like `-exec`. */
const TAKES_VALUE = /^-(?:i?(?:l?name|path|wholename|regex)|printf)$/;

export interface Expression {
  readonly deletes: boolean;
  readonly outputs: readonly Argument[];
  /** The `-name` and `-path` patterns that pick files, rather than leave them out. */
  readonly patterns: readonly Argument[];
  readonly blocks: readonly { readonly words: readonly Argument[]; readonly inDirectory: boolean }[];
}

export function findStarts(args: readonly Argument[]): Argument[] {
  if (args.some(({ value }) => value === '-files0-from')) return [unknown('-files0-from')];
  let first = 0;
  while (/^-(?:[HLPEXdsx]+|O\d*|D|f|-)$/.test(args[first]?.value ?? '')) first += args[first]?.value === '-D' ? 2 : 1;
  const rest = args.slice(first);
  const end = rest.findIndex(({ value }) => /^(?:-.|[(!]$)/.test(value));
  const starts = end < 0 ? rest : rest.slice(0, end);
  return starts.length > 0 ? starts : [literal('.')];
}

export function findExpression(args: readonly Argument[]): Expression {
  const [outputs, patterns]: [Argument[], Argument[]] = [[], []];
  const blocks: Expression['blocks'][number][] = [];
  let deletes = false;
  const valueAt = (index: number) => args[index]?.value ?? '';
  for (let index = 0; index < args.length; index++) {
    const primary = valueAt(index);
    const value = args.slice(index + 1, index + 2);
    if (primary === '-delete') deletes = true;
    if (WRITES.test(primary)) outputs.push(...value);
    if (SELECTS.test(primary) && !/^(?:!|-not)$/.test(valueAt(index - 1))) patterns.push(...value);
    if (primary === '-prune' && /^-or?$/.test(valueAt(index + 1))) patterns.length = 0;
    if (TAKES_VALUE.test(primary) || WRITES.test(primary)) index += primary === '-fprintf' ? 2 : 1;
    if (!RUNS.test(primary)) continue;
    const start = index + 1;
    const ends = () => valueAt(index) === ';' || (valueAt(index) === '+' && valueAt(index - 1).includes('{}'));
    while (index < args.length && !ends()) index++;
    blocks.push({ words: args.slice(start, index), inDirectory: primary.endsWith('dir') });
  }
  return { deletes, outputs, patterns, blocks };
}

/** What `find` would hand to `-delete` or put in for `{}`: its start paths, and `.git` if a pattern asks for that. */
export function findTargets(args: readonly Argument[]): Argument[] {
  const picksGit = findExpression(args).patterns.some(({ value }) => /(?:^|\/)\.git(?:\/|$)/i.test(value));
  return [...findStarts(args), ...(picksGit ? [literal('.git')] : [])];
}

export function find({ args }: Call): Effect[] {
  const { outputs, blocks } = findExpression(args);
  const filled = { by: 'find', marker: '{}', sources: findTargets(args) } as const;
  const directories = blocks.some(({ inDirectory }) => inDirectory) ? findStarts(args).flatMap(execDirectories) : [];
  return [
    ...outputs.map((target): Effect => ({ kind: 'write', target, by: '`find`' })),
    ...blocks.map(
      ({ words, inDirectory }): Effect => ({
        kind: 'command',
        words: words.map((word) => (word.value.includes('{}') && !word.filled ? { ...word, filled } : word)),
        via: 'nested',
        ...(inDirectory && { directories }),
      }),
    ),
  ];
}

/** `-execdir` runs in the folder that holds each match: a start path's parent, the path itself, or one below it. */
function execDirectories(start: Argument): Argument[] {
  return [posix.dirname(start.value), start.value, `${start.value}/…`].map((value) => ({ ...start, value }));
}
