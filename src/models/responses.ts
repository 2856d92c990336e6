// OpenAI's Responses API. Nothing is stored there, so each request carries the whole history.
import type {
  Response,
  ResponseInputItem,
  ResponseOutputItem,
  ResponseStreamEvent,
} from 'openai/resources/responses/responses';
import type { Message, ModelReply } from '../core/model.ts';
import type { Image } from '../core/tool.ts';
import { openaiClient, openaiUsage } from './openai-client.ts';
import { parseArguments } from './tool-input.ts';
import { type AttemptCost, type Connect, dataUrl, streamEndedEarly } from './transport.ts';

const INCOMPLETE: Record<string, ModelReply['stop']> = { max_output_tokens: 'max-tokens', content_filter: 'refusal' };

export const connect: Connect = (connection) => {
  const client = openaiClient(connection);
  const { model, effort } = connection;
  // Older models without reasoning may refuse a request for it.
  const reasons = !/^(ft:)?gpt-[34]/.test(model);

  return async ({ system, messages, tools, maxOutputTokens, signal }, cost) => {
    const stream = await client.responses.create(
      {
        model,
        stream: true,
        store: false,
        include: reasons ? ['reasoning.encrypted_content'] : undefined,
        instructions: system,
        // Strict mode would turn every optional argument into a required one.
        tools: tools.map(({ name, description, inputSchema }) => ({
          type: 'function',
          name,
          description,
          parameters: inputSchema,
          strict: false,
        })),
        input: messages.flatMap(itemsOf),
        max_output_tokens: maxOutputTokens,
        reasoning: effort && { effort },
      },
      { signal },
    );
    const reply = await read(stream, cost);
    // llama.cpp calls a reply completed even when it stopped at the limit.
    return cost.usage?.outputTokens === maxOutputTokens ? { ...reply, stop: 'max-tokens' } : reply;
  };
};

function itemsOf(message: Message): ResponseInputItem[] {
  switch (message.role) {
    case 'user':
      return [{ role: 'user', content: contentOf(message.text, message.images) }];
    case 'tool':
      return message.results.map(({ callId, content, images }) => ({
        type: 'function_call_output',
        call_id: callId,
        output: contentOf(content, images),
      }));
    case 'assistant':
      return (message.reply.raw ?? []) as ResponseInputItem[];
  }
}

function contentOf(text: string, images: readonly Image[] = []) {
  if (images.length === 0) return text;
  // With `auto`, newer models read an image at full size, and its tokens would have no useful bound.
  const parts = images.map((image) => ({ type: 'input_image', image_url: dataUrl(image), detail: 'high' }) as const);
  return [{ type: 'input_text', text } as const, ...parts];
}

async function read(stream: AsyncIterable<ResponseStreamEvent>, cost: AttemptCost): Promise<Omit<ModelReply, 'usage'>> {
  const done: ResponseOutputItem[] = [];
  let ending: { response: Response; complete: boolean } | undefined;
  for await (const event of stream) {
    // The SDK passes both kinds of failure on as ordinary events.
    if (event.type === 'error') throw failure(event);
    cost.begun = true;
    if ('delta' in event && typeof event.delta === 'string') cost.characters += event.delta.length;
    if (event.type === 'response.output_item.done') done.push(event.item);
    if (!('response' in event)) continue;
    const { response } = event;
    const { usage } = response;
    cost.usage = openaiUsage(usage?.input_tokens, usage?.output_tokens, usage?.input_tokens_details) ?? cost.usage;
    if (event.type === 'response.failed') throw failure(response.error);
    if (event.type === 'response.completed') ending = { response, complete: response.status !== 'incomplete' };
    if (event.type === 'response.incomplete') ending = { response, complete: false };
  }
  if (!ending) throw streamEndedEarly();
  const { response, complete } = ending;
  const stop = complete ? 'end' : (INCOMPLETE[response.incomplete_details?.reason ?? ''] ?? 'other');
  return assemble(response.output?.length ? response.output : done, stop);
}

function assemble(items: ResponseOutputItem[], stop: ModelReply['stop']): Omit<ModelReply, 'usage'> {
  const parts = items.flatMap((item) => (item.type === 'message' ? item.content : []));
  const text = parts.map((part) => (part.type === 'refusal' ? part.refusal : part.text)).join('\n\n');
  const toolCalls = items
    .filter((item) => item.type === 'function_call')
    .map((call) => ({ id: call.call_id, name: call.name, input: parseArguments(call.arguments ?? '') }));
  // Reasoning can go back only with its encrypted content, and only in front of the item that it led to.
  const lastOutput = items.findLastIndex((item) => item.type !== 'reasoning');
  const raw = items.slice(0, lastOutput + 1).filter((item) => item.type !== 'reasoning' || item.encrypted_content);
  return { text, toolCalls, stop: parts.some((part) => part.type === 'refusal') ? 'refusal' : stop, raw };
}

function failure(error: { code: string | null; message: string } | null): Error {
  return Object.assign(new Error(error?.message ?? 'the response failed'), { code: error?.code });
}
