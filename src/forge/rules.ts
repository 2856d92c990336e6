// What a repository's rulesets ask of one branch.
import { runInNewContext } from 'node:vm';

export interface TextPattern {
  readonly operator: 'starts_with' | 'ends_with' | 'contains' | 'regex';
  readonly text: string;
  /** The rule is broken by a match. */
  readonly negate: boolean;
}

export type Rule = { readonly ruleset?: number } & (
  | { readonly kind: 'no-creation' | 'no-push' | 'no-merge' | 'signed' }
  | { readonly kind: 'branch-name' | 'commit-message' | 'commit-email'; readonly pattern: TextPattern }
);

/** A repository's administrator wrote the expression, and the service has other repositories to serve. */
const REGEX_MS = 200;

/** An expression that we cannot judge counts as met: the forge has the last word. */
export function meets(value: string, { operator, text, negate }: TextPattern): boolean {
  if (operator === 'starts_with') return value.startsWith(text) !== negate;
  if (operator === 'ends_with') return value.endsWith(text) !== negate;
  if (operator === 'contains') return value.includes(text) !== negate;
  // GitHub's dialect is RE2, in which these mean something else than here.
  if (/\[:\w+:\]|\\[pPQC]/.test(text)) return true;
  const [, flags = '', rest = ''] = /^(?:\(\?([ims]+)\))?([^]*)$/.exec(text) ?? [];
  const source = rest.replace(/\\[\\Az]/g, (escape) => ({ '\\A': '^', '\\z': '$' })[escape] ?? escape);
  try {
    const found: unknown = runInNewContext(
      'RegExp(source, flags).test(value)',
      { source, flags, value },
      { timeout: REGEX_MS },
    );
    return found !== negate;
  } catch {
    return true;
  }
}

/** Such as `must start with "feature/"`. */
export function demandOf({ operator, text, negate }: TextPattern): string {
  const verb = { starts_with: 'start with', ends_with: 'end with', contains: 'contain', regex: 'match' }[operator];
  return `must ${negate ? 'not ' : ''}${verb} \`${text.slice(0, 200)}\``;
}

/** Why the rules keep a branch of this name from being made. It follows "a ruleset says that". */
export function whyNotCreated(branch: string, rules: readonly Rule[]): string | undefined {
  for (const rule of rules) {
    if (rule.kind === 'branch-name' && !meets(branch, rule.pattern)) return `a branch's name ${demandOf(rule.pattern)}`;
  }
  return rules.some(({ kind }) => kind === 'no-creation') ? 'no such branch may be created by a push' : undefined;
}
