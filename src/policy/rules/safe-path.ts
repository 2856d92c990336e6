import { isWithin, PATH_SPECIALS, resolvePath, WORKSPACE } from '../paths.ts';
import type { Policy } from '../policy.ts';
import type { Argument } from '../shell/argument.ts';
import { quoted } from '../shell/effect.ts';
import type { Places } from '../shell/places.ts';
import { first } from './rule.ts';

/** Whether output to this path reaches no file. */
export function isDevice(path: string): boolean {
  return /^\/dev\/(?:null|stdin|stdout|stderr|tty|fd\/\d+)$/.test(path);
}

/** The paths behind a word: itself, or for `{}` and its like, the text around the marker and what fills it. */
export function pathsBehind(word: Argument): Argument[] {
  if (word.filled === undefined) return [word];
  const { marker, sources } = word.filled;
  // What is filled in may be `.`, so it counts for no depth of its own.
  const value = word.value.replaceAll(marker, word.value.includes('..') ? '.' : 'x');
  const around = { ...word, value, outline: value, fixed: word.variables.length === 0 && !/[<>@!+]\(/.test(value) };
  return [around, ...sources.flatMap(pathsBehind)];
}

/** Quotes the first path behind `word` that is not safe in all of `places`, and says what is wrong with it. */
export function unsafePath(word: Argument, places: Places, policy: Policy): string | undefined {
  return first(pathsBehind(word), ({ value, fixed }) => {
    if (!fixed || PATH_SPECIALS.test(value)) return `${quoted(value)} (not a literal path)`;
    const escapes = places.filter(({ directory }) => !isSafe(resolvePath(directory, value), policy));
    if (escapes.length === 0) return undefined;
    if (escapes.length === places.length) return `${quoted(value)} (outside the workspace)`;
    return `${quoted(value)} (outside the workspace if an earlier \`cd\` fails, repeats or is skipped: join them with \`&&\`)`;
  });
}

function isSafe(path: string | undefined, { privateTmp }: Policy): boolean {
  return path !== undefined && (isWithin(path, WORKSPACE) || (privateTmp && isWithin(path, '/tmp')));
}
