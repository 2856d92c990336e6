import type { data as Data, Expr } from '@actions/expressions';
import type { Logical } from '@actions/expressions/ast';
import type { Json } from './document.ts';

// The package offers no entry to require(), which is what the bundled command makes of a static import.
const { data, Evaluator, Lexer, Parser } = await import('@actions/expressions');

/** A function stands for an object of which only a part is known. It answers `undefined` for the rest. */
export type Context = Json | ((key: string) => Context | undefined);
export type Contexts = Readonly<Record<string, Context>>;

/** Stands in a text for an expression that needs a secret, the event, or the result of another step. */
export const UNKNOWN = '__unknown__';

const NAMES = 'github gitea env vars job jobs steps runner secrets strategy matrix needs inputs'.split(' ');
const LONGEST_TEXT = 50_000;
const EXPRESSION = /\$\{\{((?:'[^']*'|[^'}]){1,2000})\}\}/g;
const STATUS = { success: true, always: true, failure: false, cancelled: false };
const FUNCTIONS = new Map(
  Object.entries(STATUS).map(([name, result]) => [
    name,
    { name, minArgs: 0, maxArgs: 0, call: () => new data.BooleanData(result) },
  ]),
);

class PartlyKnown extends data.Dictionary {
  readonly #find: (key: string) => Context | undefined;

  constructor(find: (key: string) => Context | undefined) {
    super();
    this.#find = find;
  }

  override get(key: string): Data.ExpressionData {
    const found = this.#find(key.toLowerCase());
    if (found === undefined || found === UNKNOWN) throw new Error(`${key} is not known`);
    return toData(found);
  }
}

class PartialEvaluator extends Evaluator {
  /** `unknown && false` is false, and `secrets.X || 'default'` is the default, as it is in a fork. */
  override visitLogical(logical: Logical): Data.ExpressionData {
    const decidesOn = logical.operator.lexeme === '||';
    let last: Data.ExpressionData | undefined;
    let known = true;
    for (const argument of logical.args) {
      try {
        last = this.eval(argument);
        if (toJson(last) ? decidesOn : !decidesOn) return last;
      } catch {
        known = false;
      }
    }
    if (!known || !last) throw new Error('An operand is not known');
    return last;
  }

  /** Nested calls of format() would otherwise grow exponentially. */
  protected override eval(expression: Expr): Data.ExpressionData {
    const result = super.eval(expression);
    if (result.coerceString().length > LONGEST_TEXT) throw new Error('The result is too long');
    return result;
  }
}

function toData(value: Context): Data.ExpressionData {
  if (typeof value === 'function') return new PartlyKnown(value);
  return JSON.parse(JSON.stringify(value), data.reviver) as Data.ExpressionData;
}

function toJson(value: Data.ExpressionData): Json {
  return JSON.parse(JSON.stringify(value, data.replacer)) as Json;
}

function evaluate(expression: string, contexts: Contexts): Json | undefined {
  try {
    const tree = new Parser(new Lexer(expression).lex().tokens, NAMES, [...FUNCTIONS.values()]).parse();
    const result = new PartialEvaluator(tree, new PartlyKnown((name) => contexts[name]), FUNCTIONS).evaluate();
    return result instanceof PartlyKnown ? undefined : toJson(result);
  } catch {
    return undefined;
  }
}

/** Of an object, only these keys are known. Case does not count in a workflow. */
export function partly(known: Contexts, otherwise?: Context): Context {
  const entries = new Map(Object.entries(known).map(([key, value]) => [key.toLowerCase(), value]));
  return (key) => (entries.has(key) ? entries.get(key) : otherwise);
}

export function interpolate(text: string, contexts: Contexts): string {
  let added = 0;
  return text.replace(EXPRESSION, (_, expression: string) => {
    const value = added > LONGEST_TEXT ? undefined : evaluate(expression, contexts);
    if (value === null) return '';
    const result = value === undefined || typeof value === 'object' ? UNKNOWN : String(value);
    added += result.length;
    return result;
  });
}

/** Like `interpolate`, but a text that is one expression keeps the type of its result. */
export function resolve(value: Json, contexts: Contexts): Json {
  if (Array.isArray(value)) return value.map((item: Json) => resolve(item, contexts));
  if (typeof value === 'object' && value !== null)
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, resolve(item, contexts)]));
  if (typeof value !== 'string') return value;
  const [first] = value.matchAll(EXPRESSION);
  if (first?.[0] !== value.trim()) return interpolate(value, contexts);
  const result = evaluate(first[1] ?? '', contexts);
  return result === undefined ? UNKNOWN : result;
}

/** Whether an `if:` holds, or `undefined` if that cannot be known. */
export function holds(condition: string, contexts: Contexts): boolean | undefined {
  if (condition.trim() === '') return true;
  const result = resolve(condition.includes('${{') ? condition : `\${{ ${condition} }}`, contexts);
  return isKnown(JSON.stringify(result)) ? Boolean(result) : undefined;
}

export function isKnown(text: string): boolean {
  return !text.includes(UNKNOWN) && !text.includes('${{');
}
