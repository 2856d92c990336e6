import type { Argument } from '../shell/argument.ts';
import { type Effect, quoted, refusal } from '../shell/effect.ts';
import type { Options } from './options.ts';

export interface Call {
  readonly name: string;
  readonly args: readonly Argument[];
  /** Whether a pipe or a redirect feeds its standard input. */
  readonly fed: boolean;
  /** The words that may come in that way, for the programs that `readsInput` names. */
  readonly input: readonly Argument[];
}

/** Says what a program does with its arguments, beyond running. */
export type Reader = (call: Call) => Effect[];

/**
 * A wrapper's command is only found for certain if every option before it is known, and if no word before it can turn
 * into more words or none.
 */
export function doubtsAbout({ name, args }: Call, options: Options, command: readonly Argument[]): Effect[] {
  const [unknown] = options.unknown;
  if (unknown !== undefined) return [refusal('wrapper-option', `The option ${quoted(unknown)} of ${quoted(name)}`)];
  return args.slice(0, args.length - command.length).flatMap((word): Effect[] => {
    if (!word.splits) return [];
    if (word.filled?.by === 'xargs')
      return [refusal('xargs-program', `Input from \`xargs\` as the command of ${quoted(name)}`)];
    return [{ kind: 'assume', word, by: name }];
  });
}
