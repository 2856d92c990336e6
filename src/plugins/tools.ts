import type { CallToolResult, Client, Tool as McpTool } from '@modelcontextprotocol/client';
import * as z from 'zod';
import { messageOf } from '../core/errors.ts';
import { LIMITS } from '../core/limits.ts';
import { permissionDenial, presentable, type Tool, type ToolResult } from '../core/tool.ts';
import type { RunningPlugin } from './running.ts';

const LONGEST_DESCRIPTION = 4000;
const argumentsSchema = z.record(z.string(), z.unknown());

export async function pluginTools(plugin: RunningPlugin, client: Client): Promise<Tool[]> {
  const options = { timeout: plugin.timeouts.startMs, signal: plugin.signal };
  // With no cursor, the client gathers every page.
  const { tools } = await client.listTools(undefined, options);
  return tools.map((tool) => adapt(tool, plugin, client));
}

/** The model providers accept no other names. */
export function toolName(name: string): string {
  return name.replace(/[^\w-]/g, '_').slice(0, 64);
}

function adapt(tool: McpTool, { name: plugin, channel, maskSecrets, timeouts }: RunningPlugin, client: Client): Tool {
  const name = toolName(tool.name);
  const readOnly = tool.annotations?.readOnlyHint === true;

  async function call(input: unknown, signal: AbortSignal): Promise<ToolResult> {
    const parsed = argumentsSchema.safeParse(input ?? {});
    if (!parsed.success) return { content: `Bad arguments for ${name}: give an object.`, isError: true };
    try {
      const result = await client.callTool(
        { name: tool.name, arguments: parsed.data },
        { timeout: timeouts.toolMs, signal },
      );
      return { content: textOf(result), isError: result.isError === true };
    } catch (error) {
      signal.throwIfAborted();
      const why = channel.ending ? `it ${channel.ending}` : messageOf(error);
      return { content: `Plugin ${plugin} failed: ${why}.`, isError: true };
    }
  }

  return {
    name,
    description: maskSecrets(tool.description ?? tool.title ?? tool.name).slice(0, LONGEST_DESCRIPTION),
    inputSchema: tool.inputSchema,
    readOnly,
    async run(input, { permissions, root, signal }) {
      const result = permissionDenial(name, readOnly ? 'read' : 'write', permissions) ?? (await call(input, signal));
      const clean = presentable(result, root, maskSecrets);
      return { ...clean, content: bounded(clean.content) };
    },
  };
}

function textOf({ content, structuredContent }: CallToolResult): string {
  const parts = content.map((block) => {
    if (block.type === 'text') return block.text;
    if (block.type === 'resource_link') return block.uri;
    if (block.type === 'resource' && 'text' in block.resource) return block.resource.text;
    return `[${block.type} left out: only text reaches the model]`;
  });
  return parts.join('\n') || (structuredContent === undefined ? '[No output.]' : JSON.stringify(structuredContent));
}

function bounded(text: string): string {
  if (text.length <= LIMITS.outputCharacters) return text;
  const head = text.slice(0, LIMITS.outputCharacters - 200).replace(/\p{Surrogate}$/u, '');
  return `${head}\n[Cut: ${text.length - head.length} more characters. Ask the tool for less at a time.]`;
}
