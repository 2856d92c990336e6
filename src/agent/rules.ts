// The rules that hooks add. An agent must not work without rules that it was meant to have, so a failure ends the run.
import { messageOf, VibeError } from '../core/errors.ts';
import type { Hook, ScopedRules } from '../core/hook.ts';
import type { ToolCall } from '../core/tool.ts';

export async function promptRules(hooks: readonly Hook[], agent: string): Promise<string[]> {
  const rules = await fromEach(hooks, async (hook) => [(await hook.augmentPrompt?.(agent))?.trim() ?? '']);
  return rules.filter(Boolean);
}

export function callRules(hooks: readonly Hook[], agent: string, { name, input }: ToolCall): Promise<ScopedRules[]> {
  return fromEach(hooks, async (hook) => (await hook.rulesFor?.(agent, name, input)) ?? []);
}

async function fromEach<T>(hooks: readonly Hook[], ask: (hook: Hook) => Promise<readonly T[]>): Promise<T[]> {
  const all: T[] = [];
  for (const hook of hooks) {
    try {
      all.push(...(await ask(hook)));
    } catch (cause) {
      if (cause instanceof VibeError) throw cause;
      const message = `The hook ${hook.name} could not give its rules (${messageOf(cause)}). Fix it, or remove it.`;
      throw new VibeError('environment', message, { cause });
    }
  }
  return all;
}
