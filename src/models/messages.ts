// Anthropic's Messages API, which Bedrock and Vertex AI serve too.
import type Anthropic from '@anthropic-ai/sdk';
import { type ModelReply, NO_USAGE, type Usage } from '../core/model.ts';
import { isObject } from '../core/parsed-values.ts';
import type { ToolCall } from '../core/tool.ts';
import { anthropicMessages, isThinking } from './messages-history.ts';
import { parseArguments } from './tool-input.ts';
import {
  type AttemptCost,
  CACHE_MARK,
  type Connection,
  streamEndedEarly,
  tokenCount,
  type Transport,
} from './transport.ts';
import { watchedFetch } from './watched-fetch.ts';

const STOPS: Record<string, ModelReply['stop']> = {
  end_turn: 'end',
  stop_sequence: 'end',
  tool_use: 'tool-use',
  max_tokens: 'max-tokens',
  pause_turn: 'pause',
  refusal: 'refusal',
  model_context_window_exceeded: 'context-full',
};

/** What the clients of all three SDKs are given. */
export function clientOptions({ endpoint, stallMs, env }: Connection) {
  return {
    baseURL: endpoint.baseUrl,
    fetch: watchedFetch(stallMs, env),
    maxRetries: 0,
    // Its log and its traces would bypass the masker.
    logLevel: 'off',
    openTelemetry: false,
  } as const;
}

interface Client {
  readonly messages: Pick<Anthropic.Messages, 'create'>;
}

/** `signIn` is asked before each attempt, because a cloud's credentials can expire during a run. */
export function messagesTransport(
  { model, effort }: Connection,
  signIn: (signal: AbortSignal) => Promise<Client>,
): Transport {
  const level = effort === 'none' || effort === 'minimal' ? 'low' : effort;

  return async ({ system, messages, tools, maxOutputTokens, signal }, cost, options) => {
    const specs = tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      input_schema: { ...inputSchema, type: 'object' as const },
      // Otherwise the stream is silent until a long input is whole.
      eager_input_streaming: options.eagerToolInput || undefined,
    }));
    const client = await signIn(signal);
    const stream = await client.messages.create(
      {
        model,
        max_tokens: maxOutputTokens,
        stream: true,
        system: system ? [{ type: 'text', text: system, ...CACHE_MARK }] : undefined,
        tools: specs.length > 0 ? specs : undefined,
        messages: anthropicMessages(messages, options),
        // Some models think only when asked. The summary is not billed, and shows that the stream is alive.
        thinking: options.thinking ? { type: 'adaptive', display: 'summarized' } : undefined,
        output_config: level && { effort: level },
      },
      { signal },
    );
    return read(stream, cost);
  };
}

interface Draft {
  readonly block: Anthropic.ContentBlock;
  json: string;
}

async function read(stream: AsyncIterable<Anthropic.RawMessageStreamEvent>, cost: AttemptCost) {
  const drafts = new Map<number, Draft>();
  let reason: string | null = null;
  let refusal: string | undefined;
  for await (const event of stream) {
    cost.begun = true;
    if (event.type === 'message_start') cost.usage = updated(cost.usage, event.message.usage);
    if (event.type === 'content_block_start') drafts.set(event.index, { block: event.content_block, json: '' });
    if (event.type === 'content_block_delta') cost.characters += extend(drafts.get(event.index), event.delta).length;
    if (event.type === 'message_delta') {
      cost.usage = updated(cost.usage, event.usage);
      reason = event.delta.stop_reason ?? reason;
      const { category, explanation } = event.delta.stop_details ?? {};
      refusal ||= [category, explanation].filter(Boolean).join(': ');
    }
  }
  if (!reason) throw streamEndedEarly();
  return { ...assemble([...drafts.values()], STOPS[reason] ?? 'other'), ...(refusal && { refusal }) };
}

/** Adds a delta to its block, and gives back the text that it carried. */
function extend(draft: Draft | undefined, delta: Anthropic.RawContentBlockDelta): string {
  if (!draft) throw new Error('the stream continued a block that it never began');
  const { block } = draft;
  if (delta.type === 'text_delta' && block.type === 'text') {
    block.text = (block.text ?? '') + delta.text;
    return delta.text;
  }
  if (delta.type === 'thinking_delta' && block.type === 'thinking') {
    block.thinking = (block.thinking ?? '') + delta.thinking;
    return delta.thinking;
  }
  if (delta.type === 'input_json_delta') {
    draft.json += delta.partial_json;
    return delta.partial_json;
  }
  if (delta.type === 'signature_delta' && block.type === 'thinking') block.signature = delta.signature;
  return '';
}

function assemble(drafts: Draft[], stop: ModelReply['stop']): Omit<ModelReply, 'usage'> {
  const toolCalls: ToolCall[] = [];
  const blocks = drafts.flatMap(({ block, json }): Anthropic.ContentBlock[] => {
    // The API sends thinking that was cut off before its signature, but does not accept it in a request.
    if (block.type === 'thinking' && !block.signature) return [];
    if (block.type !== 'tool_use') return [block];
    const input = json ? parseArguments(json) : (block.input ?? {});
    toolCalls.push({ id: block.id, name: block.name, input });
    return [{ ...block, input: isObject(input) ? structuredClone(input) : {} }];
  });
  // Nor does it accept blank text. But thinking blocks must keep their places, so what parts two of them has to stay.
  const [first, last] = [blocks.findIndex(isThinking), blocks.findLastIndex(isThinking)];
  const raw = blocks.filter((block, at) => block.type !== 'text' || block.text?.trim() || (first < at && at < last));
  const text = raw.flatMap((block) => (block.type === 'text' && block.text?.trim() ? [block.text] : [])).join('\n\n');
  return { text, toolCalls, stop, raw };
}

/** The counts are running totals, and each event may leave some out. */
function updated(before: Usage | undefined, counts: Partial<Anthropic.MessageDeltaUsage> | undefined) {
  if (!counts) return before;
  const known = before ?? NO_USAGE;
  return {
    inputTokens: tokenCount(counts.input_tokens) || known.inputTokens,
    outputTokens: tokenCount(counts.output_tokens) || known.outputTokens,
    cacheReadTokens: tokenCount(counts.cache_read_input_tokens) || known.cacheReadTokens,
    cacheWriteTokens: tokenCount(counts.cache_creation_input_tokens) || known.cacheWriteTokens,
  };
}
