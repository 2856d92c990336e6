import type { AgentResult } from '../agent/agent.ts';
import type { Budget } from '../agent/budget.ts';
import { VibeError } from '../core/errors.ts';

/** An agent's ending, where its model may have failed. */
export interface Reply extends AgentResult {
  /** To be thrown if it turns out that there is no work to keep. */
  readonly failure?: VibeError;
}

/** A model that fails after it has answered ends the agent as a spent budget does: its work so far goes into a draft. */
export function keepingWork(working: Promise<AgentResult>, budget: Budget): Promise<Reply> {
  return working.catch((error: unknown) => {
    if (!(error instanceof VibeError) || error.kind !== 'model' || budget.spend().turns === 0) throw error;
    return { ending: 'budget', reason: error.message, summary: '', failure: error };
  });
}
