import * as z from 'zod';
import type { ToolContext, ToolResult } from '../core/tool.ts';
import * as argument from './arguments.ts';
import { type BuiltinTool, defineTool, type MaskSecrets } from './define.ts';

const MOST_SUBTASKS = 10;

const subtask = z.strictObject({
  title: argument.systemText
    .trim()
    .min(1)
    .max(200)
    .refine((title) => !/[\r\n]/.test(title), 'must be one line')
    .describe('A few words, shown in the pull request.'),
  prompt: argument.text
    .trim()
    .min(1)
    .max(50_000)
    .describe('All that the agent needs: it sees nothing of this conversation.'),
});

export type Subtask = z.output<typeof subtask>;
export type Delegate = (subtasks: Subtask[], context: ToolContext) => Promise<ToolResult>;

export function delegateTool(maskSecrets: MaskSecrets, delegate: Delegate): BuiltinTool {
  return defineTool(maskSecrets, {
    name: 'delegate',
    description:
      'Hands independent parts of a large task to other agents, and waits for them. Each works on its own copy of the files as they are now, and its changes are merged into yours. They spend your budget, so do small things yourself, and give each different files.',
    needs: 'write',
    schema: z.strictObject({ subtasks: z.array(subtask).min(1).max(MOST_SUBTASKS) }),
    run: ({ subtasks }, context) => delegate(subtasks, context),
  });
}
