import type { Usage } from './model.ts';
import type { ToolMetadata } from './tool.ts';

export type Stage =
  'workspace' | 'sandbox' | 'setup' | 'baseline' | 'agent' | 'commit' | 'verify' | 'review' | 'publish';

/** What happens in a run, as it happens. Each is also one line of the transcript. `agent` is `main`, `review` or a subtask. */
export type RunEvent =
  | { type: 'stage'; stage: Stage; text: string }
  | { type: 'notice'; level: 'info' | 'warning'; text: string }
  | { type: 'prompt'; agent: string; text: string }
  // `final` marks the reply that ends the agent's work, and so is its summary.
  | { type: 'reply'; agent: string; turn: number; text: string; usage: Usage; costUsd: number | null; final?: true }
  | { type: 'tool-call'; agent: string; id: string; tool: string; input: unknown }
  | {
      type: 'tool-result';
      agent: string;
      id: string;
      tool: string;
      content: string;
      isError: boolean;
      metadata?: ToolMetadata;
    }
  | { type: 'check'; command: string; passed: boolean; tail: string };

export type Emit = (event: RunEvent) => void;

export const info = (text: string): RunEvent => ({ type: 'notice', level: 'info', text });
export const warning = (text: string): RunEvent => ({ type: 'notice', level: 'warning', text });

/** What a tool call is about: its command, pattern or path. */
export function subjectOf(input: unknown): string {
  const fields = typeof input === 'object' && input !== null ? new Map(Object.entries(input)) : undefined;
  const subject: unknown = fields?.get('command') ?? fields?.get('pattern') ?? fields?.get('path');
  return (typeof subject === 'string' ? subject : (JSON.stringify(input) ?? '')).slice(0, 2000);
}
