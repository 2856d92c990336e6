import type { ModelReply } from '../core/model.ts';
import type { Dialogue } from './dialogue.ts';
import { watchRepetition } from './repetition.ts';
import type { Toolbox } from './toolbox.ts';

export interface LoopResult {
  readonly ending: 'finished' | 'budget' | 'stuck' | 'refused';
  /** The product's words on any ending but `finished`. */
  readonly reason?: string;
}

/**
 *   ┌─▶ model ─▶ no tool call? ─▶ finished
 *   │     ▼
 *   └── hooks ▶ tools ▶ hooks
 *
 * A spent budget, a cancellation and a final model error leave it by throwing.
 */
export async function loop(dialogue: Dialogue, toolbox: Toolbox): Promise<LoopResult> {
  const watch = watchRepetition();
  for (;;) {
    const reply = await dialogue.next();

    const steps = await toolbox.run(reply);
    if (steps.length > 0) dialogue.answer(steps.map(({ answer }) => answer));
    dialogue.addRules(steps.flatMap(({ rules }) => rules));

    if (reply.stop === 'refusal') return { ending: 'refused', reason: refusalOf(reply) };
    const unfinished = steps.length > 0 || reply.stop === 'max-tokens' || reply.stop === 'pause';
    if (!unfinished) return { ending: 'finished' };

    const { stuck, advice } = watch(reply, steps);
    if (stuck) return { ending: 'stuck', reason: stuck };
    if (advice) dialogue.remark(advice);
    if (reply.stop === 'max-tokens' && steps.length === 0) {
      dialogue.remark('Your reply was cut off at the output limit. Go on with a tool call, or give a shorter reply.');
    }
  }
}

function refusalOf({ refusal }: ModelReply): string {
  const why = refusal ? ` The provider says: ${refusal.replace(/\s+/g, ' ').slice(0, 400)}` : '';
  return `The model refused to go on with this task.${why}`;
}
