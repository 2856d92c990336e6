import { type Argument, unknown } from '../shell/argument.ts';
import { type Effect, refusal } from '../shell/effect.ts';
import { type Call, doubtsAbout } from './call.ts';
import { optionTable, readOptions } from './options.ts';

const XARGS = optionTable(`0|null a|arg-file= d|delimiter= E= e|eof=? I= i|replace=? J= L= l|max-lines=? n|max-args=
  o|open-tty P|max-procs= p|interactive process-slot-var= R= r|no-run-if-empty S= s|max-chars= show-limits t|verbose
  x|exit help version`);

const INPUT = '(input)';

export function xargs(call: Call): Effect[] {
  const options = readOptions(call.args, XARGS);
  if (options.has('help', 'version')) return [];
  const sources = [...call.input, ...options.values('a')].flatMap(items);
  const markers = [...options.values('I', 'i', 'J').map(({ value }) => value), ...(options.has('i') ? ['{}'] : [])];
  if (markers.length > 2 || options.values('I', 'i', 'J').some(({ fixed }) => !fixed)) {
    return [refusal('xargs-program', '`xargs` with a computed or repeated `-I`')];
  }

  const words = options.operands.map((word): Argument => {
    const marker = markers.find((candidate) => word.value.includes(candidate));
    return marker === undefined
      ? word
      : { ...word, fixed: false, opaque: true, filled: { by: 'xargs', marker, sources } };
  });
  if (words.length === 0) return [refusal('xargs-program', '`xargs` with no program')];
  // A later `-L` or `-n` cancels `-I`, and input is appended after all.
  const appends = markers.length === 0 || options.has('L', 'l', 'n');
  const appended: Argument[] = appends ? [{ ...unknown(INPUT), filled: { by: 'xargs', marker: INPUT, sources } }] : [];
  return [
    ...doubtsAbout(call, options, words),
    ...options.values('process-slot-var').map(({ value }): Effect => ({ kind: 'assign', name: value, values: [] })),
    { kind: 'command', words: [...words, ...appended], via: 'wrapper' },
  ];
}

/** `echo 'a /b'` and `printf 'a\n/b'` each give xargs two items. */
function items(word: Argument): Argument[] {
  if (!word.fixed) return [word];
  const values = word.value.replace(/["']/g, '').split(/\s|\\[n0t]/);
  return values.filter((value) => value !== '').map((value) => ({ ...word, value, outline: value }));
}
