// Chat Completions, as compatible servers speak it: llama.cpp, Ollama, vLLM, OpenRouter.
import { chatMessages, withCacheMarks } from './chat-history.ts';
import { readChatStream } from './chat-stream.ts';
import { openaiClient } from './openai-client.ts';
import type { Connect } from './transport.ts';

export const connect: Connect = (connection) => {
  const client = openaiClient(connection);
  return async ({ system, messages, tools, maxOutputTokens, signal }, cost, options) => {
    const functions = tools.map(({ name, description, inputSchema }) => ({
      type: 'function' as const,
      function: { name, description, parameters: inputSchema },
    }));
    const history = chatMessages(system, messages);
    const stream = await client.chat.completions.create(
      {
        model: connection.model,
        stream: true,
        stream_options: { include_usage: true },
        tools: functions.length > 0 ? functions : undefined,
        messages: options.chatCacheMarks ? withCacheMarks(history) : history,
        [options.chatLimit]: maxOutputTokens,
        reasoning_effort: connection.effort,
      },
      { signal },
    );
    return readChatStream(stream, cost);
  };
};
