import type { Word } from 'unbash';
import { type Argument, argumentOf } from './argument.ts';

const MAX_WORDS = 32;
const MAX_LENGTH = 512;
const INNERMOST_LIST = /(?<!\$)\{([^{},]*,[^{}]*)\}/;

/**
 * The words that `a.{js,map}` stands for, so that rules see `{-exec,…}` and `.{git,x}` for what they are. The results
 * still count as computed: a list too long to spell out is treated no better and no worse.
 */
export function argumentsOf(word: Word): Argument[] {
  const argument = argumentOf(word);
  const hasBraces = word.parts?.some((part) => part.type === 'BraceExpansion') ?? false;
  if (!hasBraces || argument.value.length > MAX_LENGTH) return [argument];
  const values = spellOut(argument.value.replace(/['"\\]/g, ''));
  return values?.map((value) => ({ ...argument, value, outline: value })) ?? [argument];
}

function spellOut(text: string): string[] | undefined {
  const done: string[] = [];
  const pending = [text];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    const list = INNERMOST_LIST.exec(next);
    if (list === null) {
      done.push(next);
      continue;
    }
    const [before, after] = [next.slice(0, list.index), next.slice(list.index + list[0].length)];
    for (const item of (list[1] ?? '').split(',').reverse()) pending.push(before + item + after);
    if (done.length + pending.length > MAX_WORDS) return undefined;
  }
  return done;
}
