// What a plain `sh`, such as dash, makes of syntax that only bash knows.
import type { SyntaxNode, Word } from 'unbash';

const SEPARATOR = /[;&|()\n]/;

/** It does not know `$[…]`, and reads what is inside as more of the command: `A=$[ date ]` runs `date`. */
export function splitsInSh(arithmetic: string): boolean {
  return arithmetic.startsWith('$[') && !/^\$\[[\w+*/%=-]*\]$/.test(arithmetic);
}

/** Nor does it know arrays, so an operator or a comment in a subscript is one to it: `a[;date;]=1` runs `date`. */
export function subscriptSplitsInSh(subscript: Word | undefined): boolean {
  return subscript !== undefined && /[;&|<>\n]|\s#/.test(liveSyntax(subscript.text));
}

/**
 * In `((…))` and `[[…]]` it starts a comment at `#` and a here-document at `<<`, and so misreads the quotes of later
 * lines. `<<<` is a syntax error to it, which runs nothing.
 */
export function shiftsLinesInSh({ pos, end }: SyntaxNode, source: string): boolean {
  if (!/[\s;&|()<>]#|(?<!<)<<(?!<)/.test(liveSyntax(source.slice(pos, end)))) return false;
  const lineEnd = source.indexOf('\n', pos);
  return lineEnd >= 0 && lineEnd < source.length - 1;
}

/**
 * The words of a `((…))` or `[[…]]` that it may run: the first after each separator, even a quoted one, which `eval`
 * would obey; and all that follow what may be an assignment, a redirect or a wrapper, as in `((A=1 env date))`.
 */
export function programsInSh(text: string): Set<string> {
  const first = text.split(SEPARATOR).flatMap((segment) => wordsOf(segment).slice(0, 1));
  const later = liveSyntax(text)
    // A substitution is judged as the script that it is.
    .replace(/\$\((?:[^()]*\))?/g, '$')
    .split(SEPARATOR)
    .filter((segment) => /^[\s!"'\\]*[\w./{<>]/.test(segment))
    .flatMap(wordsOf);
  return new Set([...first, ...later]);
}

function wordsOf(segment: string): string[] {
  return segment.replace(/["'\\]/g, '').match(/[^\s<>]+/g) ?? [];
}

/**
 * Joins continued lines, and blanks the operators in quotes. Where an expansion may hold quotes of its own, it takes a
 * parser to pair them, so every operator is kept.
 */
function liveSyntax(text: string): string {
  const tokens = /`|\$[('[]|\$\{(?!\w+\})/.test(text) ? /\\./gs : /\\.|'[^']*'|"(?:[^"\\]|\\.)*"/gs;
  return text.replace(tokens, (token) => {
    if (token.startsWith('\\')) return token === '\\\n' ? '' : token;
    return token.replaceAll('\\\n', '').replace(/[;&|()<>#\n]/g, '_');
  });
}
