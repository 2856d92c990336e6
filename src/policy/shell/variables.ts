import type { Argument } from './argument.ts';

/** One word that is neither an option nor anything that a shell would interpret. */
const PLAIN = /^[\w./][\w./:@%+,-]*$/;
/** Bash fills these from the command line's own data. */
const VOLATILE = /^(?:_|@|REPLY|OPTARG|MAPFILE|BASH_\w+)$/;
const ALWAYS_SET = /^(?:[$?#]|HOME|PWD|PATH|RANDOM|UID|PPID)$/;

const MAX_SPELLINGS = 8;
const MAX_SPELLING_LENGTH = 256;

/**
 * Every value that a command line gives to each variable, in whatever order. Each command starts in a new shell, so a
 * variable that it never sets is the image's own.
 */
export class Variables {
  readonly #values = new Map<string, Set<string>>();
  readonly #unruly = new Set<string>();

  assign(name: string, values: readonly Argument[]): void {
    const known = this.#values.get(name) ?? new Set();
    this.#values.set(name, known);
    for (const value of values) {
      known.add(value.outline);
      if (value.opaque || !PLAIN.test(value.outline)) this.#unruly.add(name);
    }
  }

  isSet(name: string): boolean {
    return this.#values.has(name);
  }

  valuesOf(name: string): Iterable<string> {
    return this.#values.get(name) ?? [];
  }

  /** Whether a word expands to exactly one word, with no shell syntax beyond what is written in it. */
  isPlain(word: Argument): boolean {
    if (word.opaque || word.variables.some((name) => this.#unruly.has(name) || VOLATILE.test(name))) return false;
    const mayVanish = word.splits && word.outline.replace(/\$\{[^${}]*\}/g, '') === '';
    return !mayVanish || word.variables.some((name) => this.#values.has(name) || ALWAYS_SET.test(name));
  }

  /** The word as written, and a few ways it may read once the line's own assignments are put in. */
  spellings(word: Argument): string[] {
    if (word.variables.length === 0 || word.outline.length > MAX_SPELLING_LENGTH) return [word.value];
    let spellings = [word.outline];
    for (const name of word.variables.slice(0, MAX_SPELLINGS)) {
      const values = this.#firstValues(name);
      if (values.length === 0) continue;
      spellings = spellings
        .flatMap((spelling) => values.map((value) => spelling.replace(`\${${name}}`, () => value)))
        .slice(0, MAX_SPELLINGS);
    }
    return [word.value, ...spellings];
  }

  #firstValues(name: string): string[] {
    const values: string[] = [];
    for (const value of this.valuesOf(name)) {
      if (values.push(value.slice(0, MAX_SPELLING_LENGTH)) === MAX_SPELLINGS) break;
    }
    return values;
  }
}
