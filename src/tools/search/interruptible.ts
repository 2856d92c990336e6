import { setImmediate as nextTurn } from 'node:timers/promises';
import { createContext, Script } from 'node:vm';
import { codeOf, messageOf } from '../../core/errors.ts';
import { ToolFailure } from '../failure.ts';

/** How long the work may block the event loop at a time. */
const SLICE_MS = 15;
/** A single step that takes this long is a pattern that backtracks without end. */
const STEP_MS = 3000;
const TOTAL_MS = 60_000;

export type StepsOutcome = 'done' | 'slow-pattern' | 'timeout';

/** What the work has open. An interrupted step runs no `finally`, so closing is left to the caller of the steps. */
export class OpenResources {
  readonly #open = new Set<{ close(): void }>();

  keep<Open extends { close(): void }>(thing: Open): Open {
    this.#open.add(thing);
    return thing;
  }

  close(thing: { close(): void }): void {
    if (this.#open.delete(thing)) thing.close();
  }

  closeAll(): void {
    for (const thing of this.#open) this.close(thing);
  }
}

/**
 * Runs synchronous work that yields between steps. Synchronous file calls are several times quicker than the thread
 * pool's, and `vm` is here for its timeout alone, which is the one way to interrupt a regular expression on this thread.
 */
export async function runSteps(
  work: (open: OpenResources) => Iterator<unknown>,
  signal: AbortSignal,
): Promise<StepsOutcome> {
  const open = new OpenResources();
  const steps = work(open);
  const context = createContext({
    slice(): boolean {
      const until = Date.now() + SLICE_MS;
      while (!steps.next().done) if (Date.now() >= until) return false;
      return true;
    },
  });
  const script = new Script('slice()');
  try {
    for (const deadline = Date.now() + TOTAL_MS; Date.now() < deadline; await nextTurn()) {
      signal.throwIfAborted();
      if (script.runInContext(context, { timeout: STEP_MS, displayErrors: false }) === true) return 'done';
    }
    return 'timeout';
  } catch (error) {
    if (codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return 'slow-pattern';
    // A pattern that overflows the engine's stack, or turns out too large when it is first used.
    if (/call stack size|regular expression/i.test(messageOf(error)) && !(error instanceof ToolFailure))
      return 'slow-pattern';
    throw error;
  } finally {
    open.closeAll();
  }
}

/** Tells the model why a result is incomplete. */
export function incompleteNote(outcome: StepsOutcome): string | undefined {
  if (outcome === 'done') return undefined;
  return outcome === 'timeout'
    ? `Stopped after ${TOTAL_MS / 1000} s, so this is incomplete. Narrow the path.`
    : 'Stopped, so this is incomplete: the pattern, or one in an ignore file, takes too long to match. Avoid nested or repeated wildcards such as (a+)+, or narrow the path.';
}
