import { variableName } from './argument.ts';
import { type Effect, quoted, refusal } from './effect.ts';

const TOKEN = /\$\{[\w@*]+\}|\$[\w@*]\w*|\w+|<<=|>>=|[=!<>]=|[-+*/%&|^]=|\+\+|--|\S/g;
const ASSIGNS = /^(?:<<|>>|[-+*/%&|^])?=$/;
const STEPS = /^(?:\+\+|--)$/;
const NAME = /^[A-Za-z_]\w*$/;

/** Text that starts a command if the shell expands it once more. */
export const SUBSTITUTION = /\$\(|`|\$\{[\s|]/;

/** The variables that an arithmetic expression sets and reads. */
export function arithmeticEffects(expression: string): Effect[] {
  const tokens = expression.replace(/\\\n|["'\\]/g, '').match(TOKEN) ?? [];
  const effects: Effect[] = [];
  const subscripted: number[] = [];
  for (const [index, token] of tokens.entries()) {
    if (NAME.test(token)) effects.push({ kind: 'evaluate', name: token });
    else if (/^\$./.test(token)) effects.push({ kind: 'evaluate', name: variableName(token.replace(/[${}]/g, '')) });
    else if (token === '[') subscripted.push(index - 1);

    // In `a[i] = 1` the operator follows the bracket, and the target stands before it.
    const start = token === ']' ? (subscripted.pop() ?? index) : index;
    const [before = '', target = '', after = ''] = [tokens[start - 1], tokens[start], tokens[index + 1]];
    // With a word after it, `--` is an option of some substituted command, or two signs.
    const stepped = STEPS.test(before) || (STEPS.test(after) && !/^\w/.test(tokens[index + 2] ?? ''));
    if (!stepped && !ASSIGNS.test(after)) continue;
    const computed = /^\$./.test(target) || /^\$./.test(before) || (!stepped && /^[)}`]$/.test(target));
    if (computed) effects.push(refusal('computed-variable', `The assignment in ${quoted(expression)}`));
    else if (NAME.test(target)) effects.push({ kind: 'assign', name: target, values: [] });
  }
  return effects;
}

/** For text that bash evaluates after its own expansions are over, where a subscript may still start a command. */
export function lateArithmeticEffects(text: string): Effect[] {
  if (SUBSTITUTION.test(text)) return [refusal('hidden-command', `The substitution hidden in ${quoted(text)}`)];
  return arithmeticEffects(text);
}

/** For the name of a variable that a builtin takes as an argument, such as `list[i + 1]`. */
export function subscriptEffects(name: string): Effect[] {
  const bracket = name.indexOf('[');
  return bracket < 0 ? [] : lateArithmeticEffects(name.slice(bracket));
}
