import type { ModelReply } from '../core/model.ts';
import type { Step } from './toolbox.ts';

export interface Repetition {
  /** For the model, while it can still change course. */
  readonly advice?: string;
  /** For people, once it is too late. */
  readonly stuck?: string;
}

const ADVISE_AT = 3;
const STOP_AT = 5;

/**
 * Notices an agent that gets nowhere: the same call fails turn after turn, or no reply reaches its end. A write that
 * succeeds starts the count again, since running a failing test after each edit is how work gets done.
 */
export function watchRepetition(): (reply: ModelReply, steps: readonly Step[]) => Repetition {
  const failures = new Map<string, number>();
  let unfinished = 0;

  return ({ stop }, steps) => {
    unfinished = stop === 'tool-use' ? 0 : unfinished + 1;
    if (unfinished >= STOP_AT) return { stuck: `The agent was stopped: ${STOP_AT} replies in a row were cut off.` };

    if (steps.some(({ wrote }) => wrote)) failures.clear();
    const failed = new Map(steps.filter(({ answer }) => answer.isError).map(({ call }) => [keyOf(call), call.name]));
    let rut: Repetition = {};
    for (const [key, tool] of failed) {
      const count = (failures.get(key) ?? 0) + 1;
      failures.set(key, count);
      if (count >= STOP_AT)
        return { stuck: `The agent was stopped: it repeated one failing ${tool} call ${count} times.` };
      if (count === ADVISE_AT) {
        rut = {
          advice: `That ${tool} call has now failed ${count} times, and repeating it will end the run. Try another way, or stop and say what is in the way.`,
        };
      }
    }
    return rut;
  };
}

/** The order of arguments does not make a call a new one. */
function keyOf({ name, input }: Step['call']): string {
  const parts = typeof input === 'object' && input ? Object.entries(input).sort(([a], [b]) => (a < b ? -1 : 1)) : input;
  return JSON.stringify([name, parts]);
}
