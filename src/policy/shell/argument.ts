import type { Word, WordPart } from 'unbash';

/** What can be known of a word before the shell expands it. */
export interface Argument {
  /** Quotes removed, expansions left as written. */
  readonly value: string;
  /** As `value`, but each variable is `${name}` and any other expansion is `COMPUTED`, so a `$(` in it was quoted text. */
  readonly outline: string;
  /** The program receives exactly `value`. */
  readonly fixed: boolean;
  /** It may become several words, or none. */
  readonly splits: boolean;
  /** It depends on more than the values of `variables`: on a program's output, on file names, on input. */
  readonly opaque: boolean;
  readonly variables: readonly string[];
  /** It holds `$'…'` or `$"…"`, which a plain `sh` reads differently. */
  readonly dollarQuoted?: boolean;
  /** A process substitution, which the program receives as `/dev/fd/N`. */
  readonly pipe?: boolean;
  /** `find` or `xargs` puts something derived from `sources` in the place of `marker`. */
  readonly filled?: { readonly by: 'find' | 'xargs'; readonly marker: string; readonly sources: readonly Argument[] };
}

type Draft = { -readonly [Key in keyof Argument]: Argument[Key] } & { variables: string[] };

/** Reads as a plain word and as a number, and means nothing to any rule. */
const COMPUTED = '99';

/** Substitutions whose output is always one harmless word. */
const ONE_WORD = /^(?:\$\(|`)(?:nproc|pwd)[)`]$/;

export function literal(value: string): Argument {
  return { value, outline: value, fixed: true, splits: false, opaque: false, variables: [] };
}

/** A value that only exists at run time. */
export function unknown(value: string): Argument {
  return { value, outline: COMPUTED, fixed: false, splits: true, opaque: true, variables: [] };
}

export function argumentOf(word: Word): Argument {
  if (word.parts === undefined) return literal(word.value);
  const draft: Draft = { ...literal(''), variables: [] };
  for (const part of word.parts) append(draft, part, false);
  return word.parts.length === 1 && word.parts[0]?.type === 'ProcessSubstitution' ? { ...draft, pipe: true } : draft;
}

/** The part of an argument after a prefix, as in `--output=FILE` or `NAME=VALUE`. */
export function tail(argument: Argument, start: number): Argument {
  return { ...argument, value: argument.value.slice(start), outline: argument.outline.slice(start) };
}

/** The words joined with spaces, as `eval` and `watch` do. */
export function joined(words: readonly Argument[]): Argument {
  const filled = words.find((word) => word.filled?.by === 'xargs')?.filled;
  return {
    ...(filled && { filled }),
    value: words.map((word) => word.value).join(' '),
    outline: words.map((word) => word.outline).join(' '),
    fixed: words.every((word) => word.fixed),
    splits: false,
    dollarQuoted: words.some((word) => word.dollarQuoted),
    opaque: words.some((word) => word.opaque),
    variables: words.flatMap((word) => word.variables),
  };
}

/** The positional parameters are tracked as one variable, `@`. */
export function variableName(parameter: string): string {
  return /^[\d*]/.test(parameter) ? '@' : parameter;
}

function append(draft: Draft, part: WordPart, quoted: boolean): void {
  if (part.type === 'AnsiCQuoted' || part.type === 'LocaleString') draft.dollarQuoted = true;
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      draft.value += part.value;
      draft.outline += part.value;
      return;
    case 'DoubleQuoted':
    case 'LocaleString':
      for (const child of part.parts) append(draft, child, true);
      return;
    case 'SimpleExpansion':
      return appendVariable(draft, part.text, part.text.slice(1), quoted);
    case 'ParameterExpansion':
      appendVariable(draft, part.text, part.parameter, quoted);
      if (part.operation ?? part.index ?? part.prefix) draft.opaque = true;
      if (part.operation?.type === 'Default') draft.outline += part.operation.operand.value.replace(/^\$\(.*/s, '');
      return;
    case 'ArithmeticExpansion':
    case 'ProcessSubstitution':
      return appendComputed(draft, part.text, { opaque: part.type === 'ProcessSubstitution', splits: false });
    case 'CommandExpansion':
      return appendComputed(draft, part.text, { opaque: !ONE_WORD.test(part.text), splits: !quoted });
    default:
      return appendComputed(draft, part.text, { opaque: true, splits: true });
  }
}

function appendVariable(draft: Draft, text: string, parameter: string, quoted: boolean): void {
  const name = variableName(parameter);
  draft.value += text;
  draft.outline += `\${${name}}`;
  draft.fixed = false;
  draft.splits ||= !quoted || text.includes('@');
  draft.variables.push(name);
}

function appendComputed(draft: Draft, text: string, { opaque, splits }: { opaque: boolean; splits: boolean }): void {
  draft.value += text;
  draft.outline += COMPUTED;
  draft.fixed = false;
  draft.opaque ||= opaque;
  draft.splits ||= splits;
}
