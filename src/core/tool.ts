import type { Permissions } from './permissions.ts';
import { WORKSPACE } from './runner.ts';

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
export function denial(rule: string, reason: string): ToolResult {
  return { content: `Denied by rule ${rule}: ${reason}`, isError: true, metadata: { denied: true, rule } };
}

const WITHOUT_PERMISSION = {
  read: 'reads files, which this agent may not do; work from what you were told.',
  write: 'can change things, and this agent is read-only; describe the change in your answer instead.',
  execute: 'runs commands, which this agent may not do; use the file tools instead.',
} as const;

export type Need = keyof typeof WITHOUT_PERMISSION;

/** The check that every tool makes first. */
export function permissionDenial(tool: string, need: Need, permissions: Permissions): ToolResult | undefined {
  return permissions[need] ? undefined : denial(`permission-${need}`, `${tool} ${WITHOUT_PERMISSION[need]}`);
}

/** A result as the model may see it: without the run's secrets, and with the worktree under the name that it knows. */
export function presentable(result: ToolResult, root: string, maskSecrets: (text: string) => string): ToolResult {
  // A neighbour such as `<root>-cache` is another folder.
  const wholeRoot = new RegExp(`${root.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![\\w-]|\\.\\w)`, 'g');
  return { ...result, content: maskSecrets(result.content).replace(wholeRoot, WORKSPACE) };
}
