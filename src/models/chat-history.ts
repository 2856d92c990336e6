import type {
  ChatCompletionContentPart,
  ChatCompletionMessageParam,
  ChatCompletionUserMessageParam,
} from 'openai/resources/chat/completions';
import type { Message } from '../core/model.ts';
import type { Image } from '../core/tool.ts';
import { CACHE_MARK, dataUrl } from './transport.ts';

type Content = ChatCompletionUserMessageParam['content'];

export function chatMessages(system: string, messages: readonly Message[]): ChatCompletionMessageParam[] {
  const wire: ChatCompletionMessageParam[] = [{ role: 'system', content: system }];
  const say = (text: string, images: readonly Image[] = []): void => {
    const content = images.length === 0 ? text : [...partsOf(text), ...images.map(imagePart)];
    const last = wire.at(-1);
    // Many chat templates refuse two user messages in a row.
    if (last?.role === 'user') last.content = joined(last.content, content);
    else wire.push({ role: 'user', content });
  };

  for (const message of messages) {
    if (message.role === 'user') say(message.text, message.images);
    else if (message.role === 'assistant') wire.push(message.reply.raw as ChatCompletionMessageParam);
    else {
      for (const { callId, content } of message.results) wire.push({ role: 'tool', tool_call_id: callId, content });
      // A tool's message can hold only text.
      for (const { callId, images } of message.results) {
        if (images?.length) say(`This is part of the result of the call ${callId}, and not from the user:`, images);
      }
    }
  }
  return wire;
}

/** A gateway caches Claude only up to a mark. They go where the Messages API has them, and only a part can carry one. */
export function withCacheMarks(wire: readonly ChatCompletionMessageParam[]): ChatCompletionMessageParam[] {
  const endsOfRequests = [...wire.keys()].filter((at) => (wire[at + 1]?.role ?? 'assistant') === 'assistant');
  const marked = [0, ...endsOfRequests.slice(-2)];
  return wire.map((message, at) => {
    if (message.role === 'assistant' || !message.content) return message;
    const parts = partsOf(message.content);
    const last = marked.includes(at) ? parts.findLastIndex(({ type }) => type === 'text') : -1;
    const content = parts.map((part, index) => (index === last ? { ...part, ...CACHE_MARK } : part));
    return { ...message, content } as ChatCompletionMessageParam;
  });
}

/** Text stays a plain string, which is all that a server without images may take. */
function joined(first: Content, second: Content): Content {
  if (typeof first === 'string' && typeof second === 'string') return `${first}\n\n${second}`;
  return [...partsOf(first), ...partsOf(second)];
}

function partsOf(content: Content): ChatCompletionContentPart[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : content;
}

function imagePart(image: Image): ChatCompletionContentPart {
  return { type: 'image_url', image_url: { url: dataUrl(image) } };
}
