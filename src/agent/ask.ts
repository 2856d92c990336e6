import type { Emit } from '../core/events.ts';
import { type Meter, type ModelProvider, type ModelReply, tokensOf } from '../core/model.ts';
import type { Budget } from './budget.ts';
import type { Conversation } from './conversation.ts';

export interface AskContext {
  readonly name: string;
  readonly model: ModelProvider;
  readonly budget: Budget;
  readonly emit: Emit;
  readonly signal: AbortSignal;
}

/** One model call, inside the budget. Every call of an agent goes through here. */
export async function ask(
  caller: AskContext,
  conversation: Conversation,
  output: number,
  asksForNotes = false,
): Promise<ModelReply> {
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
    const { text, usage } = reply;
    const final = !asksForNotes && isFinal(reply);
    emit({ type: 'reply', agent: name, turn: budget.spend().turns, text, usage, costUsd, ...(final && { final }) });
    return reply;
  } finally {
    reservation.release();
  }
}

export function isFinal({ toolCalls, stop }: ModelReply): boolean {
  return toolCalls.length === 0 && (stop === 'end' || stop === 'other' || stop === 'tool-use');
}
