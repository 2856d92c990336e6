import { type Argument, joined } from '../shell/argument.ts';
import { type Effect, quoted, refusal } from '../shell/effect.ts';
import type { Call, Reader } from './call.ts';
import { optionTable, readOptions } from './options.ts';

const TRAP = optionTable('l p P');
const COMPGEN = optionTable('A= C= F= G= P= S= V= W= X= o=');

function withoutDashes(args: readonly Argument[]): readonly Argument[] {
  return args[0]?.value === '--' ? args.slice(1) : args;
}

function trap({ args }: Call): Effect[] {
  const options = readOptions(args, TRAP);
  const [source, ...signals] = options.operands;
  if (source === undefined || options.has('l', 'p', 'P')) return [];
  const resets = source.fixed && (signals.length === 0 || /^(?:-|\d+)$/.test(source.value));
  return resets ? [] : [{ kind: 'script', source, by: 'trap', runs: 'later' }];
}

/** `compgen -C` runs a command, and `-W` expands its list once more. */
function compgen({ name, args }: Call): Effect[] {
  const options = readOptions(args, COMPGEN);
  const hides = options.has('C', 'V') || options.values('W').some((list) => !list.fixed || /[$`<>]/.test(list.value));
  return hides ? [refusal('hidden-command', `${quoted(name)} with a command or an expansion`)] : [];
}

function jobs({ args }: Call): Effect[] {
  const options = readOptions(args, optionTable(''));
  return options.has('x') ? [{ kind: 'command', words: options.operands, via: 'shell' }] : [];
}

/** The builtins that take shell code as an argument. */
export const SCRIPT_BUILTINS: Readonly<Record<string, Reader>> = {
  eval: ({ args }) => [{ kind: 'script', source: joined(withoutDashes(args)), by: 'eval', runs: 'here' }],
  fc: () => [refusal('hidden-command', '`fc`, which runs commands from the history,')],
  trap,
  compgen,
  jobs,
};
