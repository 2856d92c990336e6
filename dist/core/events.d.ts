import type { Usage } from './model.js';
import type { ToolMetadata } from './tool.js';
export type Stage = 'workspace' | 'sandbox' | 'setup' | 'baseline' | 'agent' | 'commit' | 'verify' | 'review' | 'publish';
/** What happens in a run, as it happens. Each is also one line of the transcript. `agent` is `main`, `review` or a subtask. */
export type RunEvent = {
    type: 'stage';
    stage: Stage;
    text: string;
} | {
    type: 'notice';
    level: 'info' | 'warning';
    text: string;
} | {
    type: 'prompt';
    agent: string;
    text: string;
} | {
    type: 'reply';
    agent: string;
    turn: number;
    text: string;
    usage: Usage;
    costUsd: number | null;
    final?: true;
} | {
    type: 'tool-call';
    agent: string;
    id: string;
    tool: string;
    input: unknown;
} | {
    type: 'tool-result';
    agent: string;
    id: string;
    tool: string;
    content: string;
    isError: boolean;
    metadata?: ToolMetadata;
} | {
    type: 'check';
    command: string;
    passed: boolean;
    tail: string;
};
export type Emit = (event: RunEvent) => void;
export declare const info: (text: string) => RunEvent;
export declare const warning: (text: string) => RunEvent;
/** What a tool call is about: its command, pattern or path. */
export declare function subjectOf(input: unknown): string;
