import { setMaxListeners } from 'node:events';
import type { Emit } from '../core/events.ts';
import type { Hook } from '../core/hook.ts';
import type { ModelProvider } from '../core/model.ts';
import type { Permissions } from '../core/permissions.ts';
import type { Image, Tool } from '../core/tool.ts';
import { type Budget, BudgetSpent } from './budget.ts';
import { createDialogue, type Dialogue } from './dialogue.ts';
import { loop, type LoopResult } from './loop.ts';
import { type Facts, type Role, systemPrompt } from './prompt.ts';
import { promptRules } from './rules.ts';
import { createToolbox } from './toolbox.ts';

export interface AgentOptions {
  readonly name: string;
  readonly role: Role;
  readonly model: ModelProvider;
  readonly tools: readonly Tool[];
  /** `beforeTool` runs in this order and `afterTool` in reverse, so the first hook sees every call and every result. */
  readonly hooks: readonly Hook[];
  readonly budget: Budget;
  readonly root: string;
  readonly permissions: Permissions;
  readonly facts: Facts;
  readonly emit: Emit;
  readonly signal: AbortSignal;
}

export interface AgentResult extends LoopResult {
  /** The model's last words: untrusted. */
  readonly summary: string;
}

export interface Agent {
  /**
   * Works until there is an ending; a later call continues the conversation. Throws on cancellation and on failure.
   * `images` belong to the task, so only those of the first call count.
   */
  send(text: string, images?: readonly Image[]): Promise<AgentResult>;
  lastText(): string;
}

export function createAgent(options: AgentOptions): Agent {
  const { name, role, model, tools, hooks, budget, root, permissions, facts, emit } = options;
  const signal = AbortSignal.any([options.signal, budget.clock.signal]);
  // Each of the calls that run together listens to it.
  setMaxListeners(0, signal);
  const toolbox = createToolbox(tools, hooks, { agent: name, root, permissions, signal });
  let dialogue: Dialogue | undefined;
  const lastText = () => dialogue?.lastText() ?? '';

  const begin = async (): Promise<Dialogue> => {
    const specs = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
    const system = systemPrompt({ role, permissions, facts, tools: specs, rules: await promptRules(hooks, name) });
    return createDialogue({ name, model, budget, emit, signal }, system, specs);
  };

  const work = async (text: string, images?: readonly Image[]): Promise<LoopResult> => {
    try {
      signal.throwIfAborted();
      dialogue ??= await begin();
      emit({ type: 'prompt', agent: name, text });
      dialogue.instruct(text, images);
      return await loop(dialogue, toolbox);
    } catch (error) {
      options.signal.throwIfAborted();
      // What a call throws when the time budget interrupts it is up to the call.
      if (error instanceof BudgetSpent || signal.aborted) return { ending: 'budget', reason: budget.exhausted() };
      throw error;
    }
  };

  return {
    lastText,
    send: async (text, images) => ({ ...(await budget.clock.during(() => work(text, images))), summary: lastText() }),
  };
}
