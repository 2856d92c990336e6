import type { ToolContext, ToolResult } from './tool.js';
type Awaitable<T> = T | Promise<T>;
/** Instructions that hold for some files only. */
export interface ScopedRules {
    /** Where they come from. A conversation gets each source once. */
    readonly source: string;
    readonly text: string;
}
/** The seam for policies that static rules cannot express. A hook that throws aborts the call. */
export interface Hook {
    readonly name: string;
    /** Runs before every call. Answering `{ abort }` refuses the call, and the model is given that reason. */
    beforeTool?(context: ToolContext, tool: string, input: unknown): Awaitable<{
        abort: string;
    } | undefined>;
    /** Sees every result, refusals included. */
    afterTool?(context: ToolContext, tool: string, input: unknown, result: ToolResult): Awaitable<void>;
    /** Rules to add to the system prompt. Asked once for each agent, with its name. */
    augmentPrompt?(agent: string): Awaitable<string | undefined>;
    /** Rules for the files that a call concerns. They follow its result, because the system prompt cannot change. */
    rulesFor?(agent: string, tool: string, input: unknown): Awaitable<readonly ScopedRules[]>;
}
export {};
