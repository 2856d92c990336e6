import { MAX_DEPTH } from '../shell/effect.ts';
import { MAX_BYTES } from '../shell/read.ts';
import { readingRule, type Rule } from './rule.ts';

const nested = (depth: number) => `${'echo $('.repeat(depth)}date${')'.repeat(depth)}`;

export const READING_RULES: readonly Rule[] = [
  readingRule({
    id: 'too-long',
    denies: 'A command of more than 256 KB.',
    reason: 'judging must take bounded time',
    instead: 'write large content with write_file',
    examples: { deny: [`echo ${'a'.repeat(MAX_BYTES)}`], allow: [`echo ${'a'.repeat(MAX_BYTES - 5)}`] },
  }),
  readingRule({
    id: 'too-deep',
    denies: `Nesting past ${MAX_DEPTH} levels, counting substitutions, expansions, compound commands, \`-c\`, \`eval\` and \`find -exec\` together; more than ${MAX_DEPTH} wrappers in a row.`,
    reason: `the policy follows only ${MAX_DEPTH} levels`,
    instead: 'split it into simpler commands',
    examples: { deny: [nested(MAX_DEPTH + 1), `${'eval '.repeat(MAX_DEPTH + 1)}date`], allow: [nested(MAX_DEPTH)] },
  }),
  readingRule({
    id: 'too-complex',
    denies:
      'A command that would have to be read many times over, such as nested loops that each change directory, or that keeps the parser busy for more than a second or two.',
    reason: 'judging must take time in proportion to its length',
    instead: 'split it into simpler commands',
    examples: {
      deny: [`${'while true; do cd /workspace && '.repeat(14)}ls${' && cd a; done'.repeat(14)}`],
      allow: ['for a in 1 2; do for b in 3 4; do (cd lib && ls); done; done'],
    },
  }),
  readingRule({
    id: 'syntax',
    denies:
      'Unbalanced quotes or parentheses, a redirect with no target, a here-document with no end, and any other syntax error.',
    reason: 'what cannot be read cannot be checked',
    instead: 'correct the syntax and try again',
    examples: { deny: ['echo "open', 'ls >', '(ls', "cat <<'END'\ntext"], allow: ['echo "it\'s (fine"'] },
  }),
  readingRule({
    id: 'unsupported-syntax',
    denies:
      "`case`, functions, syntax that the policy does not know, `set -k` and `set -H`, a `cd` in a trap, and forms that shells read in more than one way: `\\'` or an escaped line break inside `$'…'`, `$'…'` as a script, `$[…]` with spaces, `$` or operators of the shell in it, `a[…]=` with such operators or a comment unquoted in its brackets, `((…))` or `[[…]]` with an unquoted `<<` or a word that starts with `#` when another line follows, any `((…))` or `[[…]]` in a script for `sh -c`, further commands after a here-document inside `$(…)`, and a word after `&> file`.",
    reason: 'the policy cannot tell what it would run',
    instead: 'use plain commands and quotes, `if` and loops, or put the code in a script file',
    examples: {
      deny: ['case $1 in a) ls;; esac', 'f() { ls; }', 'ls &> log date', 'A=$[ date ]'],
      allow: ['if [ "$1" = a ]; then ls; fi', 'ls &> log', 'echo $[1+2] $((1 + 2))'],
    },
  }),
  readingRule({
    id: 'heredoc-substitution',
    denies: 'A command substitution in an unquoted here-document.',
    reason: 'the shell would run it while it reads the text',
    instead: "quote the delimiter (`<<'EOF'`), or put the output in a variable first",
    examples: {
      deny: ['cat <<END\n$(date)\nEND'],
      allow: ["cat <<'END'\n$(date)\nEND", 'cat <<END\n$HOME\nEND'],
    },
  }),
  readingRule({
    id: 'hidden-command',
    denies:
      'A substitution in quoted text that bash evaluates later, as in a subscript or arithmetic; `${x@P}`, `mapfile -C`, `compgen -C` and `fc`.',
    reason: 'bash would run text that looks like data',
    instead: 'write the command out',
    examples: {
      deny: ["x='a[$(date)]'; echo $((x))", "test -v 'a[$(date)]'", 'echo "${x@P}"'],
      allow: ['start=$(date +%s); echo $((start + 1))'],
    },
  }),
  readingRule({
    id: 'env-split-string',
    denies: '`env -S`.',
    reason: 'it splits its string by rules of its own',
    instead: 'give `env` the program and its arguments as separate words',
    examples: { deny: ["env -S 'ls -l'", "env --split-string='ls -l'"], allow: ['env ls -S'] },
  }),
  readingRule({
    id: 'wrapper-option',
    denies: "A wrapper's option that the policy does not know.",
    reason: 'it may take a value, which leaves the wrapped program uncertain',
    instead: 'leave the option or the wrapper out',
    examples: { deny: ['timeout --unheard-of 5 ls'], allow: ['timeout -k5 --signal INT 30 ls'] },
  }),
  readingRule({
    id: 'xargs-program',
    denies:
      '`xargs` with no program, or with one taken from its input, as in `xargs env` or `{}` inside a `-c` string.',
    reason: 'the input would choose what runs',
    instead: 'name the program and pass input as arguments, as in `xargs -n1 sh -c \'wc "$1"\' _`',
    examples: {
      deny: ['ls | xargs', 'ls | xargs -I X X', 'ls | xargs env', "ls | xargs -I{} sh -c 'wc {}'"],
      allow: ['ls | xargs -I{} wc {}', 'ls | xargs -n1 sh -c \'wc "$1"\' _'],
    },
  }),
];
