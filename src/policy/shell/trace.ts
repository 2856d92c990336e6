import type { ParsedScript } from 'unbash';
import type { Action } from './effect.ts';
import type { Flow, Places } from './places.ts';
import { Variables } from './variables.ts';

/** An action, with every directory in which it may happen. */
export type Step<Kind extends Action['kind'] = Action['kind']> = Extract<Action, { kind: Kind }> & {
  readonly places: Places;
};

/** What surrounds the piece of shell being read. */
export interface Scope {
  readonly trace: Trace;
  /** The text that the nodes' positions refer to. */
  readonly source: string;
  readonly depth: number;
  /** The text was handed to a shell that may know neither `((` nor `[[`. */
  readonly plainSh?: boolean;
  /** The range of steps that may feed standard input; undefined while it is closed. */
  readonly upstream: { readonly from: number; readonly to: number } | undefined;
  /** Collects the places from which `break` or `continue` leaves the loops around. */
  readonly jumps: { places: Places };
  /** Reads a nested script. It is handed down because scripts hold commands, and commands hold scripts. */
  readonly walk: (script: ParsedScript, places: Places, scope: Scope) => Flow;
}

export class OverBudget extends Error {}

const WORK_PER_CHARACTER = 20;
const WORK_FOR_FREE = 50_000;

/** All that is learnt from reading one command line. */
export class Trace {
  readonly steps: Step[] = [];
  readonly variables = new Variables();
  /** Variables whose values bash evaluates as arithmetic. */
  readonly evaluated = new Set<string>();
  /** Reads a trap, which may fire in any directory that the line visits. */
  readonly traps: ((places: Places) => void)[] = [];
  readonly functions = new Set<string>();
  visited: Places = [];
  #budget: number;

  constructor(length: number) {
    this.#budget = length * WORK_PER_CHARACTER + WORK_FOR_FREE;
  }

  record(action: Action, places: Places): void {
    if (action.kind === 'assign') this.variables.assign(action.name, action.values);
    this.steps.push({ ...action, places });
  }

  /** Loops, wrappers and pipelines make some text be read again; the budget keeps the total linear in the input. */
  spend(work: number): void {
    this.#budget -= work;
    if (this.#budget < 0) throw new OverBudget();
  }
}
