import type { Hook } from '../core/hook.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { Tool } from '../core/tool.ts';
import { readDeclarations } from './declaration.ts';
import type { LaunchOptions, Plugin } from './launch.ts';
import { locate } from './locate.ts';
import { toolName } from './tools.ts';

export interface PluginOptions extends LaunchOptions {
  /** Tool names that no plugin may take. */
  readonly reservedNames: readonly string[];
}

export interface Plugins {
  readonly names: string[];
  readonly hooks: Hook[];
  /** Offer a read-only agent only those marked `readOnly`. The others would refuse it anyway. */
  readonly tools: Tool[];
  /** Ends every plugin's whole process group. */
  close(): Promise<void>;
}

/** Starts all the plugins or none: if one cannot start, the rest are ended and this throws. */
export async function startPlugins(entries: Settings['plugins'], options: PluginOptions): Promise<Plugins> {
  const located = await Promise.all(readDeclarations(entries, options.env).map((one) => locate(one, options)));
  // The MCP client is large, and a run without plugins never loads it.
  const results = await Promise.allSettled(
    located.map(async (one) => (await import('./launch.ts')).launch(one, options)),
  );
  const plugins = results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  const close = async (): Promise<void> => {
    await Promise.all(plugins.map((plugin) => plugin.close()));
  };

  const failure = results.find((result) => result.status === 'rejected');
  if (failure) {
    await close();
    throw failure.reason;
  }
  return {
    names: plugins.map(({ name }) => name),
    hooks: plugins.flatMap(({ hook }) => hook ?? []),
    tools: distinctTools(plugins, options),
    close,
  };
}

/** A name that an earlier plugin took gets its plugin's name before it. A reserved one is not offered at all. */
function distinctTools(plugins: readonly Plugin[], { reservedNames, emit }: PluginOptions): Tool[] {
  const reserved = new Set(reservedNames.map((name) => name.toLowerCase()));
  const tools = new Map<string, Tool>();
  for (const plugin of plugins) {
    const warn = (text: string) => emit({ type: 'notice', level: 'warning', text: `Plugin ${plugin.name} ${text}.` });
    if (!plugin.hook && plugin.tools.length === 0) warn('has no hook and no tool, so it does nothing');
    for (const tool of plugin.tools) {
      const name = tools.has(tool.name) ? toolName(`${plugin.name}_${tool.name}`) : tool.name;
      if (name === '' || reserved.has(name.toLowerCase()) || tools.has(name))
        warn(`has a tool named "${tool.name}", which is left out because that name is not free`);
      else tools.set(name, { ...tool, name });
    }
  }
  return [...tools.values()];
}
