import picomatch from 'picomatch';
import { messageOf } from '../../core/errors.ts';
import { ToolFailure } from '../failure.ts';

const POSIX_CLASSES: Readonly<Record<string, string>> = {
  alnum: 'A-Za-z0-9',
  alpha: 'A-Za-z',
  blank: ' \\t',
  digit: '0-9',
  lower: 'a-z',
  punct: '!-/:-@\\[-`{-~',
  space: '\\s',
  upper: 'A-Z',
  word: '\\w',
  xdigit: '0-9A-Fa-f',
};

/** JavaScript's syntax, plus two habits from grep and ripgrep: a leading `(?i)`, and classes such as `[[:space:]]`. */
export function compileRegex(pattern: string, caseInsensitive: boolean): RegExp {
  const flags = caseInsensitive || pattern.startsWith('(?i)') ? 'is' : 's';
  const source = pattern
    .replace(/^\(\?i\)/, '')
    // This changes no verdict on a line, and would make each long one take quadratic time.
    .replace(/^\.\*(?![*+?{])/, '')
    .replace(
      /\[:([a-z]+):\]/g,
      (whole, name: string) => (Object.hasOwn(POSIX_CLASSES, name) && POSIX_CLASSES[name]) || whole,
    );
  try {
    return new RegExp(source, `${flags}u`);
  } catch {
    // Without `u`, needless escapes and a lone brace are accepted.
  }
  try {
    return new RegExp(source, flags);
  } catch (error) {
    throw new ToolFailure(`${messageOf(error)}. Put a backslash before any of ( ) [ ] * + ? that you mean literally.`);
  }
}

export function compileGlob(glob: string): (path: string) => boolean {
  try {
    const matches = picomatch(glob, { dot: true, posix: true, windows: false });
    return (path) => matches(path.replace(/[\r\n\u2028\u2029]/g, '_'));
  } catch (error) {
    throw new ToolFailure(`The glob is not valid: ${messageOf(error)}.`);
  }
}

/** A filter on files. Without a slash it looks at the name alone, at any depth; with `!` before it, it excludes. */
export function compileFilter(glob: string): (path: string, shown: string) => boolean {
  const excludes = glob.startsWith('!') && !glob.startsWith('!(');
  const positive = glob.slice(excludes ? 1 : 0).replace(/^\/workspace\//, '');
  const matches = compileGlob(positive);
  if (positive.includes('/')) return (path, shown) => (matches(path) || matches(shown)) !== excludes;
  return (path) => matches(path.slice(path.lastIndexOf('/') + 1)) !== excludes;
}

/** Splits off the leading folders that hold no wildcard, where a walk can start. */
export function splitGlob(glob: string): { folder: string; rest: string } {
  const wildcard = glob.search(/[*?[{(!\\]|[+@]\(/);
  const slash = glob.lastIndexOf('/', wildcard === -1 ? Infinity : wildcard);
  return { folder: glob.slice(0, slash + 1), rest: glob.slice(slash + 1) };
}
