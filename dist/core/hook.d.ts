import type { ToolContext, ToolResult } from './tool.js';
type Awaitable<T> = T | Promise<T>;
/** The seam for policies that static rules cannot express. A hook that throws aborts the call. */
export interface Hook {
    readonly name: string;
    /** Runs before every call. Answering `{ abort }` refuses the call, and the model is given that reason. */
    beforeTool?(context: ToolContext, tool: string, input: unknown): Awaitable<{
        abort: string;
    } | undefined>;
    /** Sees every result, refusals included. */
    afterTool?(context: ToolContext, tool: string, input: unknown, result: ToolResult): Awaitable<void>;
    /** Rules to add to the system prompt. Asked once for each agent. */
    augmentPrompt?(): Awaitable<string | undefined>;
}
export {};
