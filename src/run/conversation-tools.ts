import type { Tool } from '../core/tool.ts';
import { REPLY_TO_THREAD, replyToThreadTool } from '../tools/reply-to-thread.ts';
import { SET_OUTCOME, setOutcomeTool } from '../tools/set-outcome.ts';
import type { Run } from './context.ts';

export const CONVERSATION_TOOL_NAMES: readonly string[] = [SET_OUTCOME, REPLY_TO_THREAD];

/** The tools with which the main agent speaks to people. They write to the report, and never to the forge. */
export function conversationTools({ context: { task, masker }, report }: Run): Tool[] {
  const { unattended = false, reviewThreads: threads = [] } = task;
  const onReply = (thread: number, text: string): void => {
    const others = (report.current.replies ?? []).filter((reply) => reply.thread !== thread);
    report.setConversation({ replies: [...others, { thread, text }] });
  };
  return [
    setOutcomeTool(masker.maskSecrets, { unattended, onDeclared: (declared) => report.setConversation({ declared }) }),
    ...(threads.length > 0 ? [replyToThreadTool(masker.maskSecrets, { threads, onReply })] : []),
  ];
}
