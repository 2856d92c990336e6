// What looks like a credential, whoever it belongs to. Prose and code that only speak of one stay as they are.
import { isPlainWords } from './secret-values.ts';

/** A pattern's first group is kept. Its second is masked where `isCredential` agrees. */
type Pattern = readonly [RegExp, isCredential: (value: string, before: string) => boolean];

const always = (): boolean => true;
const isWord = (value: string): boolean => /^[A-Z]?[a-z]{1,15}\.?$/.test(value) && isPlainWords(value);
/** `user.token`, `get_token()`, `$TOKEN`, `<your key>` */
const isCode = (value: string): boolean =>
  /^[$<{%*]/.test(value) || (/[._([]/.test(value) && /^[A-Za-z_.()[\],;]+$/.test(value));

const PATTERNS: readonly Pattern[] = [
  [
    /()\b(sk-[\w-]{8,})/g,
    (value) =>
      /^sk-(ant-(api|admin|oat)|proj-|svcacct-|or-v)/.test(value) || !isPlainWords(value) || /\d{6}/.test(value),
  ],
  [/()\b(gh[pousr]_[A-Za-z0-9][\w.-]{14,}[\w-]|github_pat_\w{20,})/g, always],
  [/\b(Authorization:[ \t]{0,8}(?:Bearer|Basic|token)[ \t]{1,8})([\w.~+/=-]{6,})/gi, (value) => !isWord(value)],
  [/\b(Bearer[ \t]{1,8})([\w.~+/=-]{6,})/gi, (value) => !isPlainWords(value) || /\d{3}/.test(value)],
  [
    /((?:[?&]\w{0,20})?(?:token|api[_-]?key)=["']?)([^\s&"'`=][^\s&"'`]*)/gi,
    (value, before) =>
      !isCode(value) && (/^[?&]|["']$/.test(before) || !isWord(value.replace(/[,;)]+$/, '')) || value.length > 13),
  ],
  // A password may hold an `@` of its own. `ssh://git@` has none.
  [/(:\/\/)([^\s/@]{1,512}(?:@[^\s/@"'`]{0,128}){0,8})(?=@)/g, (value) => !isWord(value)],
];

export function maskPatterns(text: string): string {
  return PATTERNS.reduce(
    (rest, [pattern, isCredential]) =>
      rest.replace(pattern, (whole, before: string, value: string) =>
        isCredential(value, before) ? `${before}***` : whole,
      ),
    text,
  );
}
