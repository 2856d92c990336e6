import type { Emit } from '../core/events.ts';
import { type Meter, type ModelProvider, type ModelReply, tokensOf } from '../core/model.ts';
import type { Budget } from './budget.ts';
import type { Conversation } from './conversation.ts';

export interface Caller {
  readonly name: string;
  readonly model: ModelProvider;
  readonly budget: Budget;
  readonly emit: Emit;
  readonly signal: AbortSignal;
}

/** One model call, inside the budget. Every call of an agent goes through here. */
export async function ask(caller: Caller, conversation: Conversation, output: number): Promise<ModelReply> {
  const { name, model, budget, emit, signal } = caller;
  const { system, tools, messages } = conversation;
  const { likely, ceiling } = conversation.size();
  const reserve = () => budget.reserve({ input: ceiling, output }, signal);

  let reservation = await reserve();
  const meter: Meter = {
    likelyInputTokens: likely,
    charge: (usage) => void budget.charge(usage, 0),
    async renew() {
      reservation.release();
      reservation = await reserve();
      return reservation.maxOutputTokens;
    },
  };
  try {
    const { maxOutputTokens } = reservation;
    const reply = await model.complete({ system, tools, messages: [...messages], maxOutputTokens, signal, meter });
    // A request that was refused as too long got no reply, and a turn is a reply.
    if (reply.stop === 'context-full' && tokensOf(reply.usage) === 0) return reply;
    const costUsd = budget.charge(reply.usage, 1);
    emit({ type: 'reply', agent: name, turn: budget.spend().turns, text: reply.text, usage: reply.usage, costUsd });
    return reply;
  } finally {
    reservation.release();
  }
}
