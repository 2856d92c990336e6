import {
  type ArithmeticCommandExpansion,
  type Assignment,
  type CommandExpansionPart,
  forEachChild,
  type ParameterExpansionPart,
  type ProcessSubstitutionPart,
  type SyntaxNode,
  type Word,
} from 'unbash';
import { argumentOf, variableName } from './argument.ts';
import { arithmeticEffects, lateArithmeticEffects, subscriptEffects, SUBSTITUTION } from './arithmetic.ts';
import { type Effect, MAX_DEPTH, quoted, refusal } from './effect.ts';
import { goesOnAfterHereDoc, isMisread, readsTwoWays } from './misreadings.ts';
import { splitsInSh, subscriptSplitsInSh } from './plain-sh.ts';

interface Context {
  readonly effects: Effect[];
  /** The text that the nodes' positions refer to. */
  readonly source: string;
  readonly depth: number;
  /** In arithmetic, quotes do not stop bash from running a substitution. */
  readonly arithmetic?: boolean;
  readonly heredoc?: boolean;
}

/** Nodes that do nothing beyond what their children do. */
const TRANSPARENT = new Set(
  `DoubleQuoted LocaleString SimpleExpansion Glob ExtendedGlob BraceExpansion ArrayValue Default Remove Replace Transform
  CaseModification Names Redirect HereString HereDoc HereDocDelimiter FileDescriptor ArithmeticBinary ArithmeticUnary
  ArithmeticTernary ArithmeticGroup TestCommand TestLogical TestNot TestGroup Negation`.split(/\s+/),
);

const NUMERIC_TEST = /^-(?:eq|ne|lt|le|gt|ge)$/;

/** What the shell does while it expands a word, an assignment, a redirect, a test or an arithmetic expression. */
export function expansionEffects(node: SyntaxNode, source: string, depth: number): Effect[] {
  const effects: Effect[] = [];
  visit(node, { effects, source, depth });
  return effects;
}

function visit(node: SyntaxNode, context: Context): void {
  if (context.depth > MAX_DEPTH) return add(context, [refusal('too-deep', 'An expansion this deep')]);
  switch (node.type) {
    case 'Word':
      if (isMisread(node)) return add(context, [refusal('unsupported-syntax', `The word ${quoted(node.text)}`)]);
      return node.parts === undefined ? checkText(node.value, context) : visitChildren(node, context);
    case 'ArithmeticWord':
      return node.parts === undefined ? checkText(node.value, context) : visitChildren(node, context);
    case 'AnsiCQuoted':
      if (readsTwoWays(node, context.source))
        add(context, [refusal('unsupported-syntax', `The escape in ${quoted(node.text)}`)]);
      return checkText(node.value, context);
    case 'Literal':
    case 'SingleQuoted':
      return checkText(node.value, context);
    case 'HereDocBody':
      return visitChildren(node, { ...context, heredoc: true });
    case 'CommandExpansion':
    case 'ProcessSubstitution':
    case 'ArithmeticCommandExpansion':
      return add(context, [substitution(node, context)]);
    case 'ParameterExpansion':
      return visitParameter(node, { ...context, depth: context.depth + 1 });
    case 'ArithmeticExpansion':
    case 'ArithmeticCommand':
      add(context, arithmeticEffects(node.type === 'ArithmeticCommand' ? node.body : node.text.slice(2, -1)));
      visitChildren(node, { ...context, depth: context.depth + 1, arithmetic: true });
      if (node.type === 'ArithmeticCommand' || !splitsInSh(node.text)) return;
      return add(context, [refusal('unsupported-syntax', `The old arithmetic ${quoted(node.text)}`)]);
    case 'Slice':
      visitArithmetic(node.offset, context);
      return visitArithmetic(node.length, context);
    case 'Assignment':
      return visitAssignment(node, context);
    case 'FileDescriptorVariable':
      add(context, subscriptEffects(node.name));
      return add(context, [{ kind: 'assign', name: node.name.replace(/\[.*/s, ''), values: [] }]);
    case 'TestUnary':
      if (node.operator === '-v') add(context, referenceEffects(node.operand));
      return visitChildren(node, context);
    case 'TestBinary':
      if (!NUMERIC_TEST.test(node.operator)) return visitChildren(node, context);
      for (const side of [node.left, node.right]) add(context, lateArithmeticEffects(argumentOf(side).outline));
      return visitChildren(node, context);
    default:
      if (TRANSPARENT.has(node.type)) return visitChildren(node, context);
      return add(context, [refusal('unsupported-syntax', `The syntax ${quoted(textOf(node, context))}`)]);
  }
}

/** For the header of `for ((…))`, which has no node of its own. */
export function headerEffects(expression: SyntaxNode, source: string, depth: number): Effect[] {
  const effects = arithmeticEffects(source.slice(expression.pos, expression.end));
  visit(expression, { effects, source, depth, arithmetic: true });
  return effects;
}

function visitChildren(node: SyntaxNode, context: Context): void {
  forEachChild(node, (child) => visit(child, context));
}

function add(context: Context, effects: readonly Effect[]): void {
  for (const effect of effects) context.effects.push(effect);
}

function textOf(node: SyntaxNode, context: Context): string {
  return context.source.slice(node.pos, node.end);
}

function checkText(text: string, context: Context): void {
  if (context.arithmetic && SUBSTITUTION.test(text)) add(context, lateArithmeticEffects(text));
}

function substitution(
  node: CommandExpansionPart | ProcessSubstitutionPart | ArithmeticCommandExpansion,
  context: Context,
): Effect {
  if (context.heredoc) return refusal('heredoc-substitution', `${quoted(node.text)} in an unquoted here-document`);
  // `${ …; }` runs in this very shell, and only from bash 5.3 on. One with no end was cut short by the parser.
  if (node.script === undefined || !/[)`]$/.test(node.text)) {
    return refusal('unsupported-syntax', `The substitution ${quoted(node.text)}`);
  }
  if (goesOnAfterHereDoc(node.script))
    return refusal('unsupported-syntax', 'A substitution with further commands after a here-document');
  return { kind: 'substitution', script: node.script, depth: context.depth + 1 };
}

function visitArithmetic(word: Word | undefined, context: Context): void {
  if (word === undefined) return;
  add(context, arithmeticEffects(word.text));
  visit(word, { ...context, arithmetic: true });
}

function referenceEffects(word: Word): Effect[] {
  const { outline, variables } = argumentOf(word);
  return [...subscriptEffects(outline), ...variables.map((name): Effect => ({ kind: 'evaluate', name }))];
}

function visitParameter(node: ParameterExpansionPart, context: Context): void {
  const { operation, parameter } = node;
  if (context.depth > MAX_DEPTH) return add(context, [refusal('too-deep', 'An expansion this deep')]);
  if (operation?.type === 'Transform' && operation.operand.value === 'P') {
    add(context, [refusal('hidden-command', `The prompt expansion ${quoted(node.text)}`)]);
  }
  if (node.prefix === '!') add(context, [{ kind: 'evaluate', name: variableName(parameter) }]);
  if (operation?.type === 'Default' && operation.operator.endsWith('=')) {
    add(context, [
      node.prefix === '!'
        ? refusal('computed-variable', `The assignment in ${quoted(node.text)}`)
        : { kind: 'assign', name: parameter, values: [argumentOf(operation.operand)] },
    ]);
  }
  visitArithmetic(node.index, context);
  if (operation !== undefined) visit(operation, context);
}

function visitAssignment(node: Assignment, context: Context): void {
  const words = node.value.type === 'ArrayValue' ? node.value.elements : [node.value];
  const values = words.map(argumentOf);
  if (node.value.type === 'ArrayValue') {
    for (const { value } of words.filter((word) => word.text.startsWith('['))) {
      add(context, lateArithmeticEffects(value.slice(0, value.lastIndexOf(']') + 1)));
    }
  }
  visitArithmetic(node.index, context);
  if (subscriptSplitsInSh(node.index))
    add(context, [refusal('unsupported-syntax', `The subscript in ${quoted(textOf(node, context))}`)]);
  visit(node.value, context);
  add(context, [{ kind: 'assign', name: node.name, values }]);
}
