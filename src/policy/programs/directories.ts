import type { Argument } from '../shell/argument.ts';
import type { Effect } from '../shell/effect.ts';
import type { Call } from './call.ts';
import { optionTable, readOptions } from './options.ts';

const CD = optionTable('L P e @');

/** Undefined when the shell picks the directory: the home folder, the previous one, or one from the stack. */
export function cdTarget(args: readonly Argument[]): Argument | undefined {
  const { operands, unknown } = readOptions(args, CD);
  const [target] = operands;
  return unknown.length > 0 || operands.length > 1 || /^(?:-|[-+]\d+)$/.test(target?.value ?? '') ? undefined : target;
}

export function cd({ name, args }: Call): Effect[] {
  return [{ kind: 'enter', target: cdTarget(args), by: name }];
}
