import type Anthropic from '@anthropic-ai/sdk';
import type { Message, ToolAnswer } from '../core/model.ts';
import type { Image } from '../core/tool.ts';
import { CACHE_MARK, EMPTY_REPLY, type WireOptions } from './transport.ts';

interface Turn {
  readonly role: 'user' | 'assistant';
  readonly content: Anthropic.ContentBlockParam[];
}

/** Neighbours of one role become one message, so that tool results come first and any text follows them. */
export function anthropicMessages(messages: readonly Message[], options: WireOptions): Anthropic.MessageParam[] {
  const turns: Turn[] = [];
  for (const message of messages) {
    const role = message.role === 'assistant' ? 'assistant' : 'user';
    const last = turns.at(-1);
    if (last?.role === role) last.content.push(...blocksOf(message, options));
    else turns.push({ role, content: blocksOf(message, options) });
  }
  // The last mark writes the cache. The one before it finds the previous request's entry, however many blocks
  // have come since. With the system prompt's, that makes three of the four allowed.
  for (const { content } of turns.filter(({ role }) => role === 'user').slice(-2)) {
    Object.assign(content.at(-1) ?? {}, CACHE_MARK);
  }
  return turns;
}

export function isThinking({ type }: { type: string }): boolean {
  return type === 'thinking' || type === 'redacted_thinking';
}

function blocksOf(message: Message, { blankText }: WireOptions): Anthropic.ContentBlockParam[] {
  switch (message.role) {
    case 'user':
      // Claude does best with an image before the text that speaks of it.
      return [...(message.images ?? []).map(imageBlock), { type: 'text', text: message.text }];
    case 'tool':
      return message.results.map(resultBlock);
    case 'assistant': {
      const blocks = ((message.reply.raw ?? []) as Anthropic.ContentBlockParam[]).map((block) =>
        block.type === 'text' && !block.text?.trim() && !blankText ? { ...block, text: EMPTY_REPLY } : block,
      );
      // A message may not end in thinking, as one does that ran out of tokens there.
      const last = blocks.at(-1);
      return !last || isThinking(last) ? [...blocks, { type: 'text', text: EMPTY_REPLY }] : blocks;
    }
  }
}

function resultBlock({ callId, content, isError, images = [] }: ToolAnswer): Anthropic.ToolResultBlockParam {
  // The API refuses an error with no text.
  const text = isError && !content.trim() ? 'The call failed, with no output.' : content;
  const said = text.trim() ? [{ type: 'text' as const, text }] : [];
  return {
    type: 'tool_result',
    tool_use_id: callId,
    content: images.length === 0 ? text : [...said, ...images.map(imageBlock)],
    is_error: isError,
  };
}

function imageBlock({ mediaType, data }: Image): Anthropic.ImageBlockParam {
  return { type: 'image', source: { type: 'base64', media_type: mediaType, data } };
}
