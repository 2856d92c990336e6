import { findTargets } from '../programs/find.ts';
import { optionTable, readOptions } from '../programs/options.ts';
import { type Argument, literal } from './argument.ts';
import type { Scope, Step } from './trace.ts';

const GREP = optionTable(
  `e|regexp= f|file= m|max-count= A= B= C= d= D= g|glob= t|type= include= exclude= exclude-dir=`,
  'anywhere',
);

const CUT = optionTable('d|delimiter= f|fields= c|characters= b|bytes=', 'anywhere');
const SUBSTITUTION = /^s([/|,#])(?:\\.|(?!\1)[^\\])*\1((?:\\.|(?!\1)[^\\])*)\1g?$/;
const FIELDS = /^\{ *print +\$(?:\d+|NF) *;? *\}$/;

/** The words that earlier stages and redirects may send to `reader`'s standard input. Patterns are left out. */
export function upstreamWords({ trace, upstream }: Scope, reader: string): Argument[] {
  if (upstream === undefined) return [];
  const words = trace.steps
    .slice(upstream.from, upstream.to)
    .flatMap((step) => (reader === 'xargs' ? pathsOfFilter(step) : undefined) ?? wordsOf(step));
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

/** A filter's program is no path, where it only picks a field or replaces text. What it puts in still counts as one. */
function pathsOfFilter(step: Step): readonly Argument[] | undefined {
  if (step.kind !== 'run' || step.args.some(({ fixed }) => !fixed)) return undefined;
  switch (step.name) {
    case 'cut':
      return readOptions(step.args, CUT).operands;
    case 'awk':
      return FIELDS.test(step.args[0]?.value ?? '') ? step.args.slice(1) : undefined;
    case 'sed': {
      const [program, ...files] = step.args.filter(({ value }) => !/^-[Eer]$/.test(value));
      const replacement = SUBSTITUTION.exec(program?.value ?? '')?.[2];
      return replacement === undefined ? undefined : [literal(replacement.replaceAll('\\/', '/')), ...files];
    }
    default:
      return undefined;
  }
}
