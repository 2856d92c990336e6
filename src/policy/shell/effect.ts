import type { ParsedScript } from 'unbash';
import type { Argument } from './argument.ts';

/** The rules that reading alone decides. */
export type RefusalId =
  | 'too-long'
  | 'too-deep'
  | 'too-complex'
  | 'syntax'
  | 'unsupported-syntax'
  | 'heredoc-substitution'
  | 'hidden-command'
  | 'env-split-string'
  | 'wrapper-option'
  | 'xargs-program'
  | 'shell-stdin'
  | 'shell-encoded'
  | 'computed-variable';

/** Something that a command line would do, for the rules to judge. */
export type Action =
  | {
      readonly kind: 'run';
      readonly program: Argument;
      /** See `familiarName`. */
      readonly name: string;
      readonly args: readonly Argument[];
      /** The words that may reach its standard input; filled in only for programs whose input a rule reads. */
      readonly input: readonly Argument[];
      /** It starts another command, which has an action of its own. */
      readonly wraps: boolean;
    }
  /** A word that may or may not start an installed program. Only the lists of forbidden programs apply to it. */
  | { readonly kind: 'may-run'; readonly name: string }
  | { readonly kind: 'write'; readonly target: Argument; readonly by: string }
  | { readonly kind: 'read'; readonly target: Argument }
  /** A here-document or a here-string. */
  | { readonly kind: 'text'; readonly text: Argument }
  | { readonly kind: 'enter'; readonly target: Argument | undefined; readonly by: string }
  | { readonly kind: 'assign'; readonly name: string; readonly values: readonly Argument[] }
  /** The reading is only right if this computed word turns out to be one plain word. */
  | { readonly kind: 'assume'; readonly word: Argument; readonly by: string }
  | { readonly kind: 'refusal'; readonly rule: RefusalId; readonly what: string };

/** What a word or a program brings about: an action, or something more to read. */
export type Effect =
  | Action
  | {
      readonly kind: 'command';
      readonly words: readonly Argument[];
      /** `shell` may start a builtin that changes this shell; `nested` counts as a level of depth. */
      readonly via: 'shell' | 'wrapper' | 'nested';
      /** It runs in any one of these, and not where its parent does. */
      readonly directories?: readonly Argument[];
    }
  | {
      readonly kind: 'script';
      readonly source: Argument;
      readonly by: string;
      readonly runs: 'here' | 'apart' | 'later';
      /** The shell that is started for it may know neither `((` nor `[[`. Absent where the present shell runs it. */
      readonly plainSh?: boolean;
    }
  | { readonly kind: 'substitution'; readonly script: ParsedScript; readonly depth: number }
  /** Bash evaluates this variable's value as arithmetic. */
  | { readonly kind: 'evaluate'; readonly name: string };

export const MAX_DEPTH = 16;

export function refusal(rule: RefusalId, what: string): Action {
  return { kind: 'refusal', rule, what };
}

/** A short, single-line quotation for a reason. */
export function quoted(text: string): string {
  const line = text.slice(0, 80).replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ');
  return `\`${line}${text.length > 80 ? '…' : ''}\``;
}
