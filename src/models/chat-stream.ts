// Reads a Chat Completions stream, and tolerates the ways in which compatible servers and small models depart from the format.
import type { ChatCompletionChunk } from 'openai/resources/chat/completions';
import type { ModelReply } from '../core/model.ts';
import { isObject, textAt } from '../core/parsed-values.ts';
import { openaiUsage } from './openai-client.ts';
import { newCallId, parseArguments } from './tool-input.ts';
import { type AttemptCost, EMPTY_REPLY, streamEndedEarly } from './transport.ts';

/** The extra fields hold reasoning, which the servers that send it want back beside the calls that it led to. */
type Delta = ChatCompletionChunk.Choice.Delta & {
  reasoning?: unknown;
  reasoning_content?: string | null;
  reasoning_details?: unknown[];
};
type CallDelta = Partial<ChatCompletionChunk.Choice.Delta.ToolCall> & { extra_content?: unknown };

interface CallDraft {
  readonly index: number | undefined;
  id: string;
  name: string;
  json: string;
  extra?: unknown;
}

interface Draft {
  text: string;
  refusal: string;
  /** Under vLLM's name for it. */
  reasoning: string;
  reasoningContent: string;
  readonly details: unknown[];
  readonly calls: CallDraft[];
}

const STOPS: Record<string, ModelReply['stop']> = {
  stop: 'end',
  eos: 'end',
  tool_calls: 'end',
  function_call: 'end',
  length: 'max-tokens',
  content_filter: 'refusal',
};

export async function readChatStream(
  stream: AsyncIterable<ChatCompletionChunk>,
  cost: AttemptCost,
): Promise<Omit<ModelReply, 'usage'>> {
  const draft: Draft = { text: '', refusal: '', reasoning: '', reasoningContent: '', details: [], calls: [] };
  let reason: string | undefined;
  for await (const { choices, usage } of stream) {
    cost.begun = true;
    cost.usage =
      openaiUsage(usage?.prompt_tokens, usage?.completion_tokens, usage?.prompt_tokens_details) ?? cost.usage;
    const choice = choices?.[0];
    if (choice?.delta) cost.characters += extend(draft, choice.delta);
    reason = choice?.finish_reason || reason;
  }
  if (!reason || reason === 'error') throw streamEndedEarly();
  return assemble(draft, draft.refusal ? 'refusal' : (STOPS[reason] ?? 'other'));
}

/** Adds a delta to the draft, and gives the number of characters that it carried. */
function extend(draft: Draft, delta: Delta): number {
  const text = delta.content ?? '';
  const reasoning = typeof delta.reasoning === 'string' ? delta.reasoning : '';
  draft.text += text;
  draft.reasoning += reasoning;
  draft.reasoningContent += delta.reasoning_content ?? '';
  draft.refusal += delta.refusal ?? '';
  for (const detail of delta.reasoning_details ?? []) extendDetails(draft.details, detail);
  const calls = (delta.tool_calls ?? []).map((call) => extendCall(draft.calls, call));
  // Some servers send the same reasoning under both names.
  return [text, reasoning || delta.reasoning_content, ...calls].join('').length;
}

/** OpenRouter streams a thinking block in pieces, and its signature, which comes last, covers the whole text. */
function extendDetails(details: unknown[], piece: unknown): void {
  const open = details.at(-1);
  const isText = (detail: unknown): detail is Record<string, unknown> => textAt(detail, 'type') === 'reasoning.text';
  if (!isText(open) || !isText(piece) || open.index !== piece.index || open.signature) return void details.push(piece);
  Object.assign(open, piece, { text: (textAt(open, 'text') ?? '') + (textAt(piece, 'text') ?? '') });
}

function extendCall(calls: CallDraft[], delta: CallDelta): string {
  const call = callFor(calls, delta);
  const given: unknown = delta.function?.arguments ?? '';
  const json = typeof given === 'string' ? given : JSON.stringify(given);
  call.id ||= delta.id ?? '';
  call.name ||= delta.function?.name ?? '';
  call.json += json;
  call.extra ??= delta.extra_content;
  return json;
}

/** Some servers give every call the index 0, or none. A new id, or a name after whole arguments, then starts a call. */
function callFor(calls: CallDraft[], { index, id, function: part }: CallDelta): CallDraft {
  const open = calls.findLast((call) => index === undefined || call.index === index);
  const newId = Boolean(id && open?.id && id !== open.id);
  const newName = Boolean(part?.name && part.arguments && open?.json && isObject(parseArguments(open.json)));
  if (open && !newId && !newName) return open;
  const call = { index, id: '', name: '', json: '' };
  calls.push(call);
  return call;
}

function assemble(draft: Draft, stop: ModelReply['stop']): Omit<ModelReply, 'usage'> {
  const calls = draft.calls.map(({ id, name, json, extra }, at) => ({
    id: id && draft.calls.findIndex((other) => other.id === id) === at ? id : newCallId(),
    name: name || 'unnamed',
    input: parseArguments(json),
    extra,
  }));
  const replayed = calls.map(({ id, name, input, extra }) => ({
    id,
    type: 'function',
    // Servers parse the history's arguments for their templates, so broken ones would fail every later request.
    function: { name, arguments: JSON.stringify(isObject(input) ? input : {}) },
    extra_content: extra,
  }));
  const said = draft.text || draft.refusal;
  const raw =
    calls.length === 0
      ? { role: 'assistant', content: said || EMPTY_REPLY }
      : {
          role: 'assistant',
          content: said,
          tool_calls: replayed,
          reasoning: (draft.details.length === 0 && draft.reasoning) || undefined,
          reasoning_content: draft.reasoningContent || undefined,
          reasoning_details: draft.details.length > 0 ? draft.details : undefined,
        };
  return {
    // A server with no reasoning parser leaves the model's thoughts in the text, which becomes the summary.
    text: said.replace(/^\s*<think>[\s\S]*?<\/think>\s*/, ''),
    toolCalls: calls.map(({ id, name, input }) => ({ id, name, input })),
    stop,
    raw,
  };
}
