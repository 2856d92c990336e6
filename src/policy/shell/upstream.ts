import { findTargets } from '../programs/find.ts';
import { optionTable, readOptions } from '../programs/options.ts';
import type { Argument } from './argument.ts';
import type { Scope, Step } from './trace.ts';

const GREP = optionTable(
  `e|regexp= f|file= m|max-count= A= B= C= d= D= g|glob= t|type= include= exclude= exclude-dir=`,
  'anywhere',
);

/** The words that earlier stages and redirects may send to a command's standard input. Patterns are left out. */
export function upstreamWords({ trace, upstream }: Scope): Argument[] {
  if (upstream === undefined) return [];
  const words = trace.steps.slice(upstream.from, upstream.to).flatMap(wordsOf);
  trace.spend(words.reduce((sum, word) => sum + word.value.length + 1, upstream.to - upstream.from));
  return words;
}

function wordsOf(step: Step): readonly Argument[] {
  if (step.kind === 'text') return [step.text];
  if (step.kind === 'read') return [step.target];
  if (step.kind !== 'run') return [];
  if (step.name === 'find') return findTargets(step.args);
  if (step.wraps || step.name === 'tr') return [];
  if (!/^(?:[ef]?grep|rg)$/.test(step.name)) return step.args;
  const { has, operands } = readOptions(step.args, GREP);
  return has('e', 'f', 'files') ? operands : operands.slice(1);
}
