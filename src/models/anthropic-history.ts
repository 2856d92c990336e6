import type Anthropic from '@anthropic-ai/sdk';
import type { Message } from '../core/model.ts';
import { EMPTY_REPLY } from './transport.ts';

export const CACHE_MARK = { cache_control: { type: 'ephemeral' } } as const;

interface Turn {
  readonly role: 'user' | 'assistant';
  readonly content: Anthropic.ContentBlockParam[];
}

/** Neighbours of one role become one message, so that tool results come first and any text follows them. */
export function anthropicMessages(messages: readonly Message[]): Anthropic.MessageParam[] {
  const turns: Turn[] = [];
  for (const message of messages) {
    const role = message.role === 'assistant' ? 'assistant' : 'user';
    const last = turns.at(-1);
    if (last?.role === role) last.content.push(...blocksOf(message));
    else turns.push({ role, content: blocksOf(message) });
  }
  // The last mark writes the cache. The one before it finds the previous request's entry, however many blocks
  // have come since. With the system prompt's, that makes three of the four allowed.
  for (const { content } of turns.filter(({ role }) => role === 'user').slice(-2)) {
    Object.assign(content.at(-1) ?? {}, CACHE_MARK);
  }
  return turns;
}

function blocksOf(message: Message): Anthropic.ContentBlockParam[] {
  switch (message.role) {
    case 'user':
      return [{ type: 'text', text: message.text }];
    case 'tool':
      return message.results.map(({ callId, content, isError }) => ({
        type: 'tool_result',
        tool_use_id: callId,
        // The API refuses an error with no text.
        content: isError && !content.trim() ? 'The call failed, with no output.' : content,
        is_error: isError,
      }));
    case 'assistant': {
      const blocks = (message.reply.raw ?? []) as Anthropic.ContentBlockParam[];
      // A message may not end in thinking, as one does that ran out of tokens there.
      const last = blocks.at(-1)?.type ?? 'thinking';
      return last.endsWith('thinking') ? [...blocks, { type: 'text', text: EMPTY_REPLY }] : [...blocks];
    }
  }
}
