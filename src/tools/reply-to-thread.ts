import * as z from 'zod';
import * as argument from './arguments.ts';
import { type BuiltinTool, defineTool, type MaskSecrets } from './define.ts';
import { ToolFailure } from './failure.ts';

export const REPLY_TO_THREAD = 'reply_to_thread';

interface Options {
  /** The threads that the task shows. */
  readonly threads: readonly number[];
  readonly onReply: (thread: number, text: string) => void;
}

export function replyToThreadTool(maskSecrets: MaskSecrets, { threads, onReply }: Options): BuiltinTool {
  return defineTool(maskSecrets, {
    name: REPLY_TO_THREAD,
    description:
      'Replies in a review thread, in a sentence or two: what you changed, or why you did not. It is posted when your work is published. A second reply to a thread replaces the first.',
    needs: 'read',
    schema: z.strictObject({
      // Models copy the id from the task, some of them with its quotes.
      thread: z.coerce.number().int().describe('The id of a review-thread in the task.'),
      text: argument.text.trim().min(1).max(4000),
    }),
    run({ thread, text }) {
      if (!threads.includes(thread))
        throw new ToolFailure(`The task has no review thread ${thread}. Its threads are: ${threads.join(', ')}.`);
      onReply(thread, text);
      return 'The reply will be posted when your work is published.';
    },
  });
}
