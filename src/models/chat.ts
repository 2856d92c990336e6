// Chat Completions, as compatible servers speak it: llama.cpp, Ollama, vLLM, OpenRouter.
import type { ChatCompletionMessageParam } from 'openai/resources/chat/completions';
import type { Message } from '../core/model.ts';
import { readChatStream } from './chat-stream.ts';
import { openaiClient } from './openai-client.ts';
import type { Connect } from './transport.ts';

export const connect: Connect = (connection) => {
  const client = openaiClient(connection);
  return async ({ system, messages, tools, maxOutputTokens, signal }, cost) => {
    const functions = tools.map(({ name, description, inputSchema }) => ({
      type: 'function' as const,
      function: { name, description, parameters: inputSchema },
    }));
    const stream = await client.chat.completions.create(
      {
        model: connection.model,
        stream: true,
        stream_options: { include_usage: true },
        tools: functions.length > 0 ? functions : undefined,
        messages: chatMessages(system, messages),
        // Not every compatible server knows `max_completion_tokens`, and one that ignored it would break the budget.
        max_tokens: maxOutputTokens,
        reasoning_effort: connection.effort,
      },
      { signal },
    );
    return readChatStream(stream, cost);
  };
};

function chatMessages(system: string, messages: readonly Message[]): ChatCompletionMessageParam[] {
  const wire: ChatCompletionMessageParam[] = [{ role: 'system', content: system }];
  for (const message of messages) {
    const last = wire.at(-1);
    if (message.role === 'assistant') {
      wire.push(message.reply.raw as ChatCompletionMessageParam);
    } else if (message.role === 'tool') {
      for (const { callId, content } of message.results) wire.push({ role: 'tool', tool_call_id: callId, content });
    } else if (last?.role === 'user' && typeof last.content === 'string') {
      // Many chat templates refuse two user messages in a row.
      last.content += `\n\n${message.text}`;
    } else {
      wire.push({ role: 'user', content: message.text });
    }
  }
  return wire;
}
