import type { Permissions } from './permissions.js';
/** A tool as the model sees it. */
export interface ToolSpec {
    readonly name: string;
    readonly description: string;
    /** JSON Schema of an object. */
    readonly inputSchema: Record<string, unknown>;
}
export interface ToolCall {
    readonly id: string;
    readonly name: string;
    readonly input: unknown;
}
/** Set on a tool result that a rule, a permission or a hook refused. */
export interface ToolMetadata {
    readonly denied: true;
    readonly rule: string;
}
export interface Image {
    readonly mediaType: 'image/png' | 'image/jpeg' | 'image/gif' | 'image/webp';
    /** In base64. */
    readonly data: string;
}
export interface ToolResult {
    readonly content: string;
    readonly isError: boolean;
    readonly metadata?: ToolMetadata;
    readonly images?: readonly Image[];
}
/** What every tool and hook is told about one call. */
export interface ToolContext {
    /** `main`, `review` or a subtask's name. */
    readonly agent: string;
    readonly callId: string;
    /** The worktree's real path on the host. The model knows it as `/workspace`. */
    readonly root: string;
    readonly permissions: Permissions;
    readonly signal: AbortSignal;
}
export interface Tool extends ToolSpec {
    /** It changes nothing, so it may run beside other such calls. */
    readonly readOnly: boolean;
    /** Validates its own input. Bad input and refusals are error results; it throws only when the run cannot go on. */
    run(input: unknown, context: ToolContext): Promise<ToolResult>;
}
/** A refusal: one sentence on what was refused and what would work, with the rule's name. */
export declare function denial(rule: string, reason: string): ToolResult;
declare const WITHOUT_PERMISSION: {
    readonly read: 'reads files, which this agent may not do; work from what you were told.';
    readonly write: 'can change things, and this agent is read-only; describe the change in your answer instead.';
    readonly execute: 'runs commands, which this agent may not do; use the file tools instead.';
};
export type Need = keyof typeof WITHOUT_PERMISSION;
/** The check that every tool makes first. */
export declare function permissionDenial(tool: string, need: Need, permissions: Permissions): ToolResult | undefined;
/** A result as the model may see it: without the run's secrets, and with the worktree under the name that it knows. */
export declare function presentable(result: ToolResult, root: string, maskSecrets: (text: string) => string): ToolResult;
export {};
