import { type Argument, tail, unknown } from '../shell/argument.ts';
import { lateArithmeticEffects, subscriptEffects } from '../shell/arithmetic.ts';
import { type Effect, quoted, refusal } from '../shell/effect.ts';
import type { Call, Reader } from './call.ts';
import { optionTable, readOptions } from './options.ts';

const READ = optionTable('a= d= i= n= N= p= t= u=');
const MAPFILE = optionTable('d= n= O= s= u= C= c=');
const PRINTF = optionTable('v=');
const WAIT = optionTable('p=');
const FLAGS = optionTable('');

/** Sets the variable that a word names, as in `read NAME`. */
function sets(target: Argument, values: readonly Argument[]): Effect[] {
  const name = target.value.replace(/\[.*/s, '');
  const computed = !target.fixed && (target.splits || !/^\w+$/.test(name) || target.filled !== undefined);
  if (computed) return [refusal('computed-variable', `Setting a variable named by ${quoted(target.value)}`)];
  return [{ kind: 'assign', name, values }, ...subscriptEffects(target.outline)];
}

/** Reads a `NAME=VALUE` word that the program, not the shell, takes apart. */
export function assignmentEffects(word: Argument): Effect[] {
  const equals = word.value.indexOf('=');
  if (equals < 0) return word.fixed ? subscriptEffects(word.value) : sets({ ...word, splits: true }, []);
  const name = word.value.slice(0, equals).replace(/\+$/, '');
  const filledIn = word.filled !== undefined && name.includes(word.filled.marker);
  const fixed = word.fixed || (/^\w+$/.test(name) && !filledIn);
  // The `=` may belong to a subscript, as in `a[i=1]=2`, so all the rest is read as one.
  const subscript = name.includes('[') ? subscriptEffects(word.outline) : [];
  return [...sets({ ...word, value: name, outline: name, fixed }, [tail(word, equals + 1)]), ...subscript];
}

function declare({ name, args }: Call): Effect[] {
  const isOption = ({ value, fixed }: Argument) => fixed && /^[-+]/.test(value);
  const letters = args
    .filter(isOption)
    .map(({ value }) => value)
    .join('');
  const operands = args.filter((word) => !isOption(word));
  // A reference can be pointed at another variable later, by a loop or a plain assignment.
  if (letters.includes('n') && name !== 'export')
    return [refusal('computed-variable', `The reference ${quoted(`${name} -n`)}`)];
  return operands.flatMap((word): Effect[] => [
    ...assignmentEffects(word),
    ...(word.splits && word.value.includes('=') ? [{ kind: 'assume', word, by: name } as const] : []),
    // Bash expands a quoted `list=(…)` once more, and evaluates whatever an integer or an array is given.
    ...(word.outline.includes('=(') ? lateArithmeticEffects(word.outline.replace(/[<>]\(/g, '$(')) : []),
    ...(/[iaA]/.test(letters) ? [{ kind: 'evaluate', name: word.value.replace(/\W.*/s, '') } as const] : []),
  ]);
}

function read({ args, input }: Call): Effect[] {
  const options = readOptions(args, READ);
  const targets = [...options.values('a'), ...options.operands];
  // The input is recorded once, under `REPLY`, and each target refers to it.
  const reply = [{ ...unknown('$REPLY'), outline: '${REPLY}' }];
  return [{ kind: 'assign', name: 'REPLY', values: input }, ...targets.flatMap((target) => sets(target, reply))];
}

function mapfile({ name, args, input }: Call): Effect[] {
  const options = readOptions(args, MAPFILE);
  if (options.has('C')) return [refusal('hidden-command', `The callback of ${quoted(`${name} -C`)}`)];
  return options.operands.slice(0, 1).flatMap((target) => sets(target, [unknown('input'), ...input]));
}

function printf({ args }: Call): Effect[] {
  const options = readOptions(args, PRINTF);
  return options
    .values('v')
    .slice(-1)
    .flatMap((target) => sets(target, [unknown('output'), ...options.operands]));
}

function test({ args }: Call): Effect[] {
  return args.flatMap((word, index) => (args[index - 1]?.value === '-v' ? reference(word) : []));
}

function reference({ outline, variables }: Argument): Effect[] {
  return [...subscriptEffects(outline), ...variables.map((name): Effect => ({ kind: 'evaluate', name }))];
}

/** With no `PATH`, bash looks for programs in the working directory, so unsetting it is one more way to set it. */
function unset({ args }: Call): Effect[] {
  const { operands } = readOptions(args, FLAGS);
  return operands.flatMap((word) => (word.value === 'PATH' ? sets(word, []) : reference(word)));
}

/** The builtins that set a variable, or evaluate its subscript, given its name. */
export const VARIABLE_BUILTINS: Readonly<Record<string, Reader>> = {
  declare,
  typeset: declare,
  export: declare,
  local: declare,
  readonly: declare,
  read,
  mapfile,
  readarray: mapfile,
  printf,
  test,
  '[': test,
  unset,
  let: ({ args }) =>
    args.flatMap(({ outline, fixed, value }) => lateArithmeticEffects(fixed || /[$`]/.test(value) ? outline : value)),
  getopts: ({ args }) =>
    readOptions(args, FLAGS)
      .operands.slice(1, 2)
      .flatMap((target) => sets(target, [unknown('option')])),
  wait: ({ args }) =>
    readOptions(args, WAIT)
      .values('p')
      .flatMap((target) => sets(target, [])),
  // The C shells' spelling of an assignment.
  setenv: ({ args }) => args.slice(0, 1).flatMap((target) => sets(target, args.slice(1))),
};
