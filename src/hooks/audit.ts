import type { Emit } from '../core/events.ts';
import type { Hook } from '../core/hook.ts';

/** Records every call and result. Put it first, so that it also sees the calls that a later hook refuses. */
export function auditHook(emit: Emit): Hook {
  return {
    name: 'audit',
    beforeTool({ agent, callId }, tool, input) {
      emit({ type: 'tool-call', agent, id: callId, tool, input });
      return undefined;
    },
    afterTool({ agent, callId }, tool, _input, { content, isError, metadata }) {
      emit({ type: 'tool-result', agent, id: callId, tool, content, isError, ...(metadata && { metadata }) });
    },
  };
}
