import type { Image, ToolCall, ToolSpec } from './tool.js';
/** `inputTokens` excludes cache reads and writes, whichever way the provider counts. */
export interface Usage {
    readonly inputTokens: number;
    readonly outputTokens: number;
    readonly cacheReadTokens: number;
    readonly cacheWriteTokens: number;
}
export declare const NO_USAGE: Usage;
export declare function tokensOf(usage: Usage): number;
export type Message = {
    readonly role: 'user';
    readonly text: string;
    readonly images?: readonly Image[];
} | {
    readonly role: 'assistant';
    readonly reply: ModelReply;
} | {
    readonly role: 'tool';
    readonly results: readonly ToolAnswer[];
};
export interface ToolAnswer {
    readonly callId: string;
    readonly content: string;
    readonly isError: boolean;
    readonly images?: readonly Image[];
}
export declare function imagesOf(message: Message): readonly Image[];
/** The message with a sentence in place of each image that is `leftOut`, so that the model knows what it lacks. */
export declare function withoutImages(message: Message, leftOut: (image: Image) => boolean, why: string): Message;
/** How a provider that retries keeps its failed attempts inside the run's budget. */
export interface Meter {
    /** About how large the request is, for an attempt whose usage the server never reported. */
    readonly likelyInputTokens: number;
    /** Counts what a failed or interrupted attempt was billed. */
    charge(usage: Usage): void;
    /** Asked before each further attempt. Gives its `maxOutputTokens`, or throws when the budget has no room for it. */
    renew(): Promise<number>;
}
export interface ModelRequest {
    readonly system: string;
    readonly messages: readonly Message[];
    readonly tools: readonly ToolSpec[];
    readonly maxOutputTokens: number;
    readonly signal: AbortSignal;
    readonly meter?: Meter;
}
export interface ModelReply {
    readonly text: string;
    /** These run only when `stop` is `tool-use`: input that was cut off can still look whole. */
    readonly toolCalls: readonly ToolCall[];
    /** `context-full` also stands for a request that was refused as too long. */
    readonly stop: 'end' | 'tool-use' | 'max-tokens' | 'pause' | 'refusal' | 'context-full' | 'other';
    /** Why the provider refused, where it says. */
    readonly refusal?: string;
    readonly usage: Usage;
    /** The reply in the provider's own form, which goes back to it unchanged. */
    readonly raw?: unknown;
}
/** The seam for models. `complete` retries what is worth retrying, and throws a `VibeError` for the rest. */
export interface ModelProvider {
    readonly name: string;
    readonly model: string;
    readonly contextWindow: number;
    /** The longest reply that may be asked for. By default 32,000 tokens. */
    readonly maxOutputTokens?: number;
    /** Without it, messages hold a sentence in place of each image. */
    readonly acceptsImages?: boolean;
    /** `costOf` counts a cautious price, because the real one is unknown. */
    readonly priceIsAssumed?: boolean;
    complete(request: ModelRequest): Promise<ModelReply>;
    /** In dollars, or `null` where the price is unknown. */
    costOf(usage: Usage): number | null;
}
