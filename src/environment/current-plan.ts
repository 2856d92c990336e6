import { type Emit, warning } from '../core/events.ts';
import type { EnvironmentPlan } from './plan.ts';

/** The plan of a run under way. It changes when something that was inferred turns out not to work. */
export class CurrentPlan {
  #plan: EnvironmentPlan;
  readonly #emit: Emit;

  constructor(plan: EnvironmentPlan, emit: Emit) {
    this.#plan = plan;
    this.#emit = emit;
  }

  get now(): EnvironmentPlan {
    return this.#plan;
  }

  /** The earlier plan's notes go with it. */
  replace(plan: EnvironmentPlan): void {
    for (const note of plan.notes) if (!this.#plan.notes.includes(note)) this.#emit(warning(note));
    this.#plan = plan;
  }

  /** The note reaches the log, the model and the reviewer. */
  revise(note: string, change: Partial<EnvironmentPlan> = {}): void {
    const { notes, verify } = this.#plan;
    if (!notes.includes(note)) this.#emit(warning(note));
    const revised = { ...this.#plan, ...change, notes: [...new Set([...notes, note])] };
    this.#plan = verify.every((check) => revised.verify.includes(check))
      ? revised
      : { ...revised, checksReduced: true };
  }
}
