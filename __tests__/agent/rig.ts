import { type AgentOptions, createAgent } from '../../src/agent/agent.ts';
import { createBudget } from '../../src/agent/budget.ts';
import { PRESETS } from '../../src/core/permissions.ts';
import type { Layer } from '../../src/core/settings/layers.ts';
import type { Tool, ToolContext } from '../../src/core/tool.ts';
import { served } from '../models/rig.ts';
import type { Json } from '../support/model-server/dialect.ts';
import type { ModelServerOptions } from '../support/model-server.ts';

export const FACTS = {
  allowedCommands: ['git', 'npm'],
  protectedFiles: ['.github/**'],
  toolchains: ['Node 24 (npm)'],
  verify: ['npm test'],
};

export const call = (name: string, input: unknown = {}) => ({ name, input });
export const calls = (...tool_calls: ReturnType<typeof call>[]) => ({ tool_calls });

/** A tool whose result is `work`'s text, and an error where that begins with "!". Those named read… are read-only. */
export function tool(name: string, work: (input: Json, context: ToolContext) => unknown = () => 'ok'): Tool {
  return {
    name,
    description: `The ${name} tool.`,
    inputSchema: { type: 'object' },
    readOnly: name.startsWith('read'),
    async run(input, context) {
      const content = String(await work(input, context));
      return { content, isError: content.startsWith('!') };
    },
  };
}

/** A real provider and budget in front of the strict server, for as many agents as a test makes. */
export async function run(options: ModelServerOptions, layer: Layer = {}) {
  const { model, settings, events, ...rest } = await served(options, layer);
  const budget = createBudget(settings, model);
  const agent = (overrides: Partial<AgentOptions> = {}) =>
    createAgent({
      name: 'main',
      role: 'coder',
      model,
      budget,
      tools: [tool('read'), tool('write')],
      hooks: [],
      root: '/nowhere',
      permissions: PRESETS.local,
      facts: FACTS,
      emit: (event) => events.push(event),
      signal: new AbortController().signal,
      ...overrides,
    });
  return { agent, budget, model, events, ...rest };
}
