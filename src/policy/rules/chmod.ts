import { optionTable, readOptions } from '../programs/options.ts';
import type { Argument } from '../shell/argument.ts';
import { quoted } from '../shell/effect.ts';
import { type Rule, runs } from './rule.ts';

const WITH_MODE = optionTable('m|mode= o|owner= g|group= t|target-directory= S|suffix=', 'anywhere');
const CHMOD_OPTION = /^(?:-[RcfvhHLP]+|--.*)$/;

function setsId(mode: string): boolean {
  return mode.split(',').some((clause) =>
    (clause.match(/^[^-+=]+|[-+=][^-+=]*/g) ?? []).some((change) => {
      if (change.startsWith('-')) return false;
      const octal = /^[+=]?([0-7]+)$/.exec(change)?.[1];
      return octal === undefined ? /^[+=].*s/.test(change) : (Number.parseInt(octal.slice(-4), 8) & 0o6000) !== 0;
    }),
  );
}

/** A mode may begin with a dash (`-x,u+s`), and then chmod accepts it anywhere. */
function chmodModes(args: readonly Argument[]): Argument[] {
  const words = args.filter(({ value }) => !CHMOD_OPTION.test(value));
  return words.filter(({ value }, index) => index === 0 || value.startsWith('-'));
}

export const SETUID_RULE: Rule = {
  id: 'setuid',
  denies: '`chmod` or `install` with the setuid or setgid bit, with a computed mode, or `chmod --reference`.',
  reason: "it could let a program run with its owner's rights",
  instead: 'give a plain mode such as `+x` or `755`',
  examples: {
    deny: ['chmod u+s tool', 'chmod 02755 tool', 'chmod a=rx,g=s tool', 'install -m 4755 tool bin'],
    allow: ['chmod +x scripts/run', 'chmod g-s shared', 'chmod 1777 shared'],
  },
  check(step) {
    if (!runs(step, 'chmod', 'install')) return undefined;
    if (step.name === 'chmod' && step.args.some(({ value }) => value.startsWith('--ref')))
      return 'A mode copied from another file';
    const modes = step.name === 'chmod' ? chmodModes(step.args) : readOptions(step.args, WITH_MODE).values('m');
    const mode = modes.find(({ value, fixed }) => !fixed || setsId(value));
    return mode && `The mode ${quoted(mode.value)}`;
  },
};
