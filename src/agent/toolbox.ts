// Runs a reply's tool calls, each between its hooks.
import { messageOf } from '../core/errors.ts';
import type { Hook, ScopedRules } from '../core/hook.ts';
import type { ModelReply, ToolAnswer } from '../core/model.ts';
import { denial, type Tool, type ToolCall, type ToolContext, type ToolResult } from '../core/tool.ts';
import { callRules } from './rules.ts';

/** A call and how it went. */
export interface Step {
  readonly call: ToolCall;
  readonly answer: ToolAnswer;
  /** It may have changed the workspace. */
  readonly wrote: boolean;
  readonly rules: readonly ScopedRules[];
}

export interface Toolbox {
  /** Answers every call, in order. Throws only what a tool throws, or on cancellation. */
  run(reply: ModelReply): Promise<Step[]>;
}

const MOST_AT_ONCE = 8;

export function createToolbox(
  tools: readonly Tool[],
  hooks: readonly Hook[],
  shared: Omit<ToolContext, 'callId'>,
): Toolbox {
  const byName = new Map(tools.map((tool) => [tool.name, tool]));
  const reads = (call: ToolCall) => byName.get(call.name)?.readOnly ?? true;

  const execute = async ({ name, input }: ToolCall, stop: ModelReply['stop'], context: ToolContext) => {
    const tool = byName.get(name);
    if (stop !== 'tool-use') {
      return error('This call was not run, because your reply was cut off. Make it again, in smaller pieces.');
    }
    if (!tool) return error(`There is no tool named ${name}. The tools are: ${[...byName.keys()].join(', ')}.`);
    if (typeof input !== 'object' || input === null || Array.isArray(input)) {
      return error(`The arguments are not a valid JSON object. Call ${name} again, with one that fits its schema.`);
    }
    context.signal.throwIfAborted();
    return tool.run(input, context);
  };

  const step = async (call: ToolCall, stop: ModelReply['stop']): Promise<Step> => {
    const context = { ...shared, callId: call.id };
    let result: ToolResult;
    try {
      result = (await before(hooks, context, call)) ?? (await execute(call, stop, context));
    } catch (thrown) {
      await after(hooks, context, call, error(context.signal.aborted ? 'Interrupted.' : messageOf(thrown)));
      throw thrown;
    }
    const { content, isError, images } = await after(hooks, context, call, result);
    return {
      call,
      answer: { callId: call.id, content, isError, ...(images && { images }) },
      wrote: !reads(call) && !result.isError,
      rules: await callRules(hooks, shared.agent, call),
    };
  };

  return {
    async run({ toolCalls, stop }) {
      const steps: Step[] = [];
      for (const batch of batches(toolCalls, reads)) {
        shared.signal.throwIfAborted();
        const running = batch.map((call) => step(call, stop));
        // No call may still be running when the failure of another ends the run.
        await Promise.allSettled(running);
        steps.push(...(await Promise.all(running)));
      }
      return steps;
    },
  };
}

/** Neighbouring reads run together. A write runs alone, so each call sees the writes that came before it. */
function batches(calls: readonly ToolCall[], reads: (call: ToolCall) => boolean): ToolCall[][] {
  const all: ToolCall[][] = [];
  for (const call of calls) {
    const last = all.at(-1);
    if (last && last.length < MOST_AT_ONCE && reads(call) && last.every(reads)) last.push(call);
    else all.push([call]);
  }
  return all;
}

async function before(hooks: readonly Hook[], context: ToolContext, call: ToolCall): Promise<ToolResult | undefined> {
  for (const hook of hooks) {
    try {
      const verdict = await hook.beforeTool?.(context, call.name, call.input);
      if (verdict?.abort !== undefined) return denial(`hook:${hook.name}`, verdict.abort);
    } catch (thrown) {
      context.signal.throwIfAborted();
      return denial(`hook:${hook.name}`, `the hook failed, so the call was not run (${messageOf(thrown)}).`);
    }
  }
  return undefined;
}

/** In reverse, so that the first hook, which keeps the audit, sees the result that the model gets. */
async function after(hooks: readonly Hook[], context: ToolContext, call: ToolCall, given: ToolResult) {
  let result = given;
  for (const hook of hooks.toReversed()) {
    try {
      await hook.afterTool?.(context, call.name, call.input, result);
    } catch (thrown) {
      // A refusal holds nothing to withhold, and its own rule belongs in the report.
      if (result.metadata?.denied || context.signal.aborted) continue;
      const reason = `the call ran, but the hook failed on its result, which is withheld (${messageOf(thrown)}).`;
      result = denial(`hook:${hook.name}`, reason);
    }
  }
  return result;
}

function error(content: string): ToolResult {
  return { content, isError: true };
}
