// Models, clouds and gateways differ in what a request may hold, and nothing lists who takes what. So we ask for what
// serves an agent best, and give up a part when the server refuses it by name. A refused request is not billed.
import { type Emit, info } from '../core/events.ts';
import type { ModelRequest } from '../core/model.ts';
import type { ToolSpec } from '../core/tool.ts';
import { speaksMessages } from './endpoint.ts';
import { classify } from './failure.ts';
import { isClaude, isOlderClaude, isOpenaiReasoner } from './model-names.ts';
import { schemaAsText, withPlainTop } from './tool-schema.ts';
import type { Attempt, Connection, WireOptions, Transport } from './transport.ts';

interface RequestOptions extends WireOptions {
  readonly outputLimit: number;
  /** Tools whose schema the server refused. */
  readonly withoutSchema: readonly string[];
}

export function withFallbacks(transport: Transport, connection: Connection, emit: Emit): Attempt {
  let options = firstOptions(connection);
  return async (request, cost) => {
    for (;;) {
      // Another agent's call may change the options while this one is in flight.
      const used = options;
      const sent = {
        ...request,
        maxOutputTokens: Math.min(request.maxOutputTokens, used.outputLimit),
        tools: request.tools.map((tool) =>
          used.withoutSchema.includes(tool.name) ? schemaAsText(tool) : withPlainTop(tool),
        ),
      };
      try {
        return await transport(sent, cost, used);
      } catch (error) {
        const { kind, detail } = classify(error);
        const change = kind === 'rejected' && !cost.begun && changeFor(detail, used, sent);
        if (!change) throw error;
        options = { ...options, ...change };
        emit(info(`The model server refused a part of the request (${detail}). Trying again without it.`));
      }
    }
  };
}

function firstOptions({ endpoint, model, effort }: Connection): RequestOptions {
  const messages = speaksMessages(endpoint);
  const chat = endpoint.provider === 'openai-compatible';
  const atOpenai = /(^api\.openai\.com|\.openai\.azure\.com)$/.test(new URL(endpoint.baseUrl).hostname);
  return {
    thinking: messages && effort !== 'none' && !isOlderClaude(model),
    eagerToolInput: messages,
    blankText: messages,
    chatCacheMarks: chat && isClaude(model),
    // Not every compatible server knows `max_completion_tokens`, and one that ignored it would break the budget.
    chatLimit: chat && !atOpenai && !isOpenaiReasoner(model) ? 'max_tokens' : 'max_completion_tokens',
    outputLimit: Number.POSITIVE_INFINITY,
    withoutSchema: [],
  };
}

/** Each change can be made only once, or only downwards, so the attempts end. */
function changeFor(detail: string, used: RequestOptions, sent: ModelRequest): Partial<RequestOptions> | undefined {
  if (used.eagerToolInput && detail.includes('eager_input_streaming')) return { eagerToolInput: false };
  if (used.thinking && /adaptive|(?<![\w.])thinking[.:]|support thinking/i.test(detail)) return { thinking: false };
  if (used.blankText && /text content blocks must|text field .* is blank/.test(detail)) return { blankText: false };
  if (used.chatCacheMarks && /cache_control|content.* string/.test(detail)) return { chatCacheMarks: false };
  if (used.chatLimit === 'max_tokens' && /max_tokens.*\buse\b.*max_completion_tokens/i.test(detail)) {
    return { chatLimit: 'max_completion_tokens' };
  }
  const tool = toolNamedIn(detail, sent.tools);
  if (tool && !used.withoutSchema.includes(tool)) return { withoutSchema: [...used.withoutSchema, tool] };
  const outputLimit = limitNamedIn(detail, sent.maxOutputTokens);
  return outputLimit ? { outputLimit } : undefined;
}

/** Anthropic gives the tool's place in the list, and OpenAI its name. */
function toolNamedIn(detail: string, tools: readonly ToolSpec[]): string | undefined {
  const place = /tools\.(\d+)\.(?:custom\.)?input_schema/.exec(detail)?.[1];
  const name = /Invalid schema for function '?([\w-]+)/.exec(detail)?.[1];
  return (place ? tools[Number(place)] : tools.find((tool) => tool.name === name))?.name;
}

function limitNamedIn(detail: string, asked: number): number | undefined {
  if (!/max_?(completion_|output_?)?tokens|maximum tokens/i.test(detail)) return undefined;
  const numbers = (detail.match(/(?<![\w-])\d{4,6}(?![\w-])/g) ?? []).map(Number);
  return numbers.findLast((number) => number < asked);
}
