import { findExpression } from '../programs/find.ts';
import { readGit } from '../programs/git.ts';
import type { Argument } from '../shell/argument.ts';
import { quoted } from '../shell/effect.ts';
import type { Step } from '../shell/trace.ts';
import type { Variables } from '../shell/variables.ts';
import type { Rule } from './rule.ts';

/** A quoted line break is here because bash drops it after a backslash wherever it reads a substitution twice. */
const NAME_SPECIALS = /[$`*?[{}^%\n]/;
const FIND_ACTION = /^-[a-z]+[$`*?[]|(?:^|\s)-(?:exec|ok|delete|fprint|fls)/;

export function isComputedName({ value, fixed }: { value: string; fixed: boolean }): boolean {
  return !fixed || (value !== '[' && NAME_SPECIALS.test(value));
}

function computedSubcommand(step: Step<'run'>, variables: Variables): Argument | undefined {
  const git = readGit(step);
  const subcommand = git?.global.operands[0];
  return git?.leading.find((word) => (word === subcommand ? !word.fixed : word.splits && !variables.isPlain(word)));
}

/** Computed paths and values are everyday use of `find`, so this looks for signs that a word spells an action. */
function computedAction(args: readonly Argument[], variables: Variables): Argument | undefined {
  const strayEnd =
    args.filter(({ value }) => value === ';' || value === '+').length > findExpression(args).blocks.length;
  return args.find(
    (word) =>
      !word.fixed && !word.filled && (strayEnd || variables.spellings(word).some((text) => FIND_ACTION.test(text))),
  );
}

export const COMPUTED_RULES: readonly Rule[] = [
  {
    id: 'computed-name',
    denies: 'A program name that holds any of `` $ ` * ? [ { } ^ % `` or a line break. A lone `[` is `test`.',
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
      "An expansion inside a `-c` or `eval` string, or an unquoted one before a wrapper's program, unless it can only be one plain word; a computed subcommand of `git` or action of `find`.",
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
      if (step.kind !== 'run') return undefined;
      const word = step.name === 'find' ? computedAction(step.args, variables) : computedSubcommand(step, variables);
      return word && `${quoted(word.value)} given to ${quoted(step.name)}`;
    },
  },
];
