import type { ToolCall, ToolSpec } from './tool.ts';

/** `inputTokens` excludes cache reads and writes, whichever way the provider counts. */
export interface Usage {
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly cacheReadTokens: number;
  readonly cacheWriteTokens: number;
}

export type Message =
  | { readonly role: 'user'; readonly text: string }
  | { readonly role: 'assistant'; readonly reply: ModelReply }
  | { readonly role: 'tool'; readonly results: readonly ToolAnswer[] };

export interface ToolAnswer {
  readonly callId: string;
  readonly content: string;
  readonly isError: boolean;
}

export interface ModelRequest {
  readonly system: string;
  readonly messages: readonly Message[];
  readonly tools: readonly ToolSpec[];
  readonly maxOutputTokens: number;
  readonly signal: AbortSignal;
}

export interface ModelReply {
  readonly text: string;
  /** These run only when `stop` is `tool-use`: input that was cut off can still look whole. */
  readonly toolCalls: readonly ToolCall[];
  readonly stop: 'end' | 'tool-use' | 'max-tokens' | 'pause' | 'refusal' | 'context-full' | 'other';
  readonly usage: Usage;
  /** The reply in the provider's own form, which goes back to it unchanged. */
  readonly raw?: unknown;
}

/** The seam for models. `complete` retries what is worth retrying, and throws a `VibeError` for the rest. */
export interface ModelProvider {
  readonly name: string;
  readonly model: string;
  readonly contextWindow: number;
  complete(request: ModelRequest): Promise<ModelReply>;
  /** In dollars, or `null` where the price is unknown. */
  costOf(usage: Usage): number | null;
}
