import { parse, type SyntaxNode } from 'unbash';

/** After one of these, `&&` is a condition and no check. */
const FLOW = /^(exit|return|break|continue|export|unset|set|\.|source)$/;

/** `set -e` overlooks a failing `a` in `a && b`, unless that is the script's last line. This makes it end the script. */
export function failOnAndLists(script: string): string {
  const parsed = script.includes('&&') ? parse(script) : undefined;
  if (!parsed || parsed.errors?.length || /\bset +\+\w*e/.test(script)) return script;
  const ends = parsed.commands.flatMap(listEnds);
  return ends.reduceRight((text, end) => `${text.slice(0, end)} || exit${text.slice(end)}`, script);
}

/** In the order of the script. A condition, a function and a job in the background are left alone. */
function listEnds(node: SyntaxNode | undefined): number[] {
  if (node?.type === 'Statement') return node.background ? [] : listEnds(node.command);
  if (node?.type === 'CompoundList') return node.commands.flatMap(listEnds);
  if (node?.type === 'If') return [node.then, ...node.elif.map(({ then }) => then), node.else].flatMap(listEnds);
  if (node?.type === 'Case') return node.items.flatMap(({ body }) => listEnds(body));
  if (node?.type === 'Redirected') return listEnds(node.command);
  if (node?.type === 'For' || node?.type === 'While' || node?.type === 'Subshell' || node?.type === 'BraceGroup')
    return listEnds(node.body);
  if (node?.type !== 'AndOr' || node.operators.includes('||')) return [];
  const last = node.commands.at(-1);
  return last?.type === 'Command' && (!last.name || FLOW.test(last.name.value)) ? [] : [node.end];
}
