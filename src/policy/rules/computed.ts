import { readGit } from '../programs/git.ts';
import { quoted } from '../shell/effect.ts';
import type { Rule } from './rule.ts';

const NAME_SPECIALS = /[$`*?[{}^%]/;

export function isComputedName({ value, fixed }: { value: string; fixed: boolean }): boolean {
  return !fixed || (value !== '[' && NAME_SPECIALS.test(value));
}

export const COMPUTED_RULES: readonly Rule[] = [
  {
    id: 'computed-name',
    denies: 'A program name that holds any of `` $ ` * ? [ { } ^ % ``. A lone `[` is `test`.',
    reason: 'its name is only known at run time',
    instead: "write the program's name out",
    examples: {
      deny: ['$CC main.c', '/bin/l? -l', 'nice "$(which ls)"'],
      allow: ['[ -f "$FILE" ]', 'ls *.c'],
    },
    check: (step) =>
      step.kind === 'run' && isComputedName(step.program) ? `The program ${quoted(step.program.value)}` : undefined,
  },
  {
    id: 'computed-argument',
    denies:
      "An expansion inside a `-c` or `eval` string, or an unquoted one before a wrapper's program, unless it can only be one plain word; a computed git subcommand.",
    reason: 'its value could change which command runs',
    instead: 'write the value out, double-quote it, or pass it to a single-quoted script as an argument',
    examples: {
      deny: ['eval "echo $(cat notes)"', "T='5 date'; timeout $T ls", 'git "$ACTION"'],
      allow: ['for n in 1 2; do sh -c "echo $n"; done', 'timeout "$(cat limit)" ls', 'env HOME=$PWD ls'],
    },
    check(step, { variables }) {
      if (step.kind === 'assume') {
        return variables.isPlain(step.word) ? undefined : `${quoted(step.word.value)} given to ${quoted(step.by)}`;
      }
      const git = step.kind === 'run' ? readGit(step) : undefined;
      const subcommand = git?.global.operands[0];
      const word = git?.leading.find((word) =>
        word === subcommand ? !word.fixed : word.splits && !variables.isPlain(word),
      );
      return word && `${quoted(word.value)} given to \`git\``;
    },
  },
];
