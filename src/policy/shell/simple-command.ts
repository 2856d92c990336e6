import type { Command, CommandArgument, Redirection, SyntaxNode } from 'unbash';
import { type Argument, literal } from './argument.ts';
import { argumentsOf } from './braces.ts';
import { refusal } from './effect.ts';
import { expansionEffects } from './expansions.ts';
import { apply, invoke } from './invoke.ts';
import { byMishap, type Flow, type Places, union } from './places.ts';
import { redirectActions } from './redirects.ts';
import type { Scope } from './trace.ts';

export function expand(node: SyntaxNode, places: Places, scope: Scope): void {
  apply(expansionEffects(node, scope.source, scope.depth), places, scope);
}

/** `timed` is for `time -o FILE …`: those options belong to the program `time`, which `sh` would run. */
export function walkCommand(node: Command, places: Places, scope: Scope, timed = false): Flow {
  scope.trace.spend(node.end - node.pos);
  for (const item of node.prefix) if (item.type === 'Assignment') expand(item, places, scope);
  const parts = node.name === undefined ? node.args : [node.name, ...node.args];
  for (const part of parts) expand(part, places, scope);
  if (hasWordAfterBothRedirect(node)) {
    scope.trace.record(refusal('unsupported-syntax', 'A word after the target of `&>`'), places);
  }
  const words = parts.flatMap(wordsOf);
  return redirected(node.redirects, places, scope, (inner) =>
    invoke(timed ? [literal('time'), ...words] : words, places, inner),
  );
}

/** Opens the redirects, then reads what they apply to. */
export function redirected(
  redirects: readonly Redirection[],
  places: Places,
  scope: Scope,
  body: (scope: Scope) => Flow,
): Flow {
  if (redirects.length === 0) return body(scope);
  const { steps } = scope.trace;
  const from = scope.upstream?.from ?? steps.length;
  for (const redirect of redirects) {
    expand(redirect, places, scope);
    apply(redirectActions(redirect), places, scope);
  }
  const fed = redirects.some(({ operator }) => operator.startsWith('<'));
  const flow = body(fed ? { ...scope, upstream: { from, to: steps.length } } : scope);
  // A redirect that cannot be opened skips the command, even a `cd` or an `exit`.
  const mayFail = redirects.some((redirect) => redirect.type === 'Redirect' && !alwaysOpens(redirect.target?.value));
  return mayFail ? { ok: flow.ok, failed: union(flow.failed, byMishap(places)) } : flow;
}

function alwaysOpens(target: string | undefined): boolean {
  return target === '/dev/null' || target === '1' || target === '2';
}

/** An assignment after `export` and its like was read with the expansions, so its name is all that is left of it. */
function wordsOf(part: CommandArgument): Argument[] {
  return part.type === 'Word' ? argumentsOf(part) : [literal(part.name)];
}

/** To a plain `sh`, `a &> f b` is `a &` and then the command `b`. */
function hasWordAfterBothRedirect({ name, suffix }: Command): boolean {
  const both = suffix.findIndex((item) => item.type === 'Redirect' && item.operator.startsWith('&'));
  return name !== undefined && both >= 0 && suffix.slice(both).some((item) => item.type === 'Word');
}
