import type { Policy, RunPolicy } from '../policy.ts';
import type { RefusalId } from '../shell/effect.ts';
import type { Step } from '../shell/trace.ts';
import type { Variables } from '../shell/variables.ts';

export interface Context {
  readonly policy: RunPolicy;
  readonly variables: Variables;
  /** The allowlist's entries as `listedName` spells them, worked out on first use. */
  readonly allowlist: () => ReadonlySet<string | undefined>;
  /** The line may change the shell's options so that `*` matches `.git`. */
  readonly globsMatchHidden: boolean;
}

export interface Rule {
  readonly id: string;
  /** What it refuses, for the manual. */
  readonly denies: string;
  /** Why; it completes "… is refused because". */
  readonly reason: string;
  /** What would work, as an imperative. */
  readonly instead: string;
  /** The tests hold every example to its verdict, under `any` in a container unless `policy` says otherwise. */
  readonly examples: {
    readonly deny: readonly string[];
    readonly allow: readonly string[];
    readonly policy?: Partial<Policy>;
  };
  /** Names what it refuses in a step, as the subject of a sentence. */
  readonly check: (step: Step, context: Context) => string | undefined;
}

/** A rule that was already decided while the command line was read. */
export function readingRule(rule: Omit<Rule, 'check'> & { id: RefusalId }): Rule {
  return { ...rule, check: (step) => (step.kind === 'refusal' && step.rule === rule.id ? step.what : undefined) };
}

export function runs(step: Step, ...names: readonly string[]): step is Step<'run'> {
  return step.kind === 'run' && names.includes(step.name);
}

/** The first thing that `check` finds among `items`. */
export function first<Item>(items: readonly Item[], check: (item: Item) => string | undefined): string | undefined {
  for (const item of items) {
    const found = check(item);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** For `denies`, in a rule that everyday habits relax. */
export const UNDER_AUTO = 'Under [`auto` in a container](security.md#everyday-commands)';

/** Names as a list in Markdown, for `denies`. */
export function listed(names: readonly string[]): string {
  return names.map((name) => `\`${name}\``).join(', ');
}
