import * as z from 'zod';
import { messageOf, VibeError } from '../core/errors.ts';
import type { Hook } from '../core/hook.ts';
import { PRESETS } from '../core/permissions.ts';
import { cleanStrings } from '../core/secrets.ts';
import type { ToolContext } from '../core/tool.ts';
import type { Message } from './channel.ts';
import type { RunningPlugin } from './running.ts';

const HOOKS = ['before_tool', 'after_tool', 'augment_prompt'] as const;
type HookName = (typeof HOOKS)[number];

const METHOD_NOT_FOUND = -32601;
const LONGEST_REASON = 2000;
const LONGEST_RULES = 32_000;

// Strict, so that a veto in a shape that we do not know, such as `{"allow": false}`, lets nothing through.
const verdict = z.strictObject({ abort: z.string().nullish(), _meta: z.unknown().optional() });
const addition = z.strictObject({ rules: z.string().max(LONGEST_RULES).nullish(), _meta: z.unknown().optional() });

const declaration = z.union([
  z.array(z.enum(HOOKS)),
  z.partialRecord(z.enum(HOOKS), z.unknown()).transform((flags) => HOOKS.filter((hook) => flags[hook])),
]);

/** The plugin's hooks as one `Hook`, if it has any. From here on, whatever is unexpected aborts the call. */
export async function pluginHook(
  plugin: RunningPlugin,
  capabilities: Record<string, unknown>,
): Promise<Hook | undefined> {
  const { name, channel, maskSecrets, timeouts } = plugin;
  const declared = declaration.safeParse(capabilities.hooks).data ?? [];
  const has = declared.length > 0 ? declared : await probe(plugin, Boolean(capabilities.tools));
  if (has.length === 0) return undefined;

  async function call<T>(hook: HookName, params: object, schema: z.ZodType<T>, signal: AbortSignal): Promise<T> {
    const method = `hooks/${hook}`;
    try {
      const answer = await channel.request(method, cleanStrings(params, maskSecrets), {
        timeoutMs: timeouts.hookMs,
        signal,
      });
      if (answer.error) throw new Error(`it answered ${method} with an error: ${answer.error.message}`);
      const parsed = schema.safeParse(answer.result);
      if (parsed.success && answer.result !== undefined) return parsed.data;
      throw new Error(`its answer to ${method} is malformed`);
    } catch (error) {
      throw new VibeError(
        'environment',
        `Plugin ${name} failed: ${maskSecrets(messageOf(error)).slice(0, LONGEST_REASON)}`,
      );
    }
  }

  const hook: Hook = {
    name,
    // A plugin that only observes would miss the call after it has exited, so calls are refused then too.
    beforeTool: () => (channel.ending ? { abort: `Plugin ${name} failed: it ${channel.ending}.` } : undefined),
  };
  if (has.includes('before_tool'))
    hook.beforeTool = async (context, tool, input) => {
      try {
        const { abort } = await call('before_tool', describe(context, tool, input), verdict, context.signal);
        if (typeof abort !== 'string') return undefined;
        return { abort: maskSecrets(abort).slice(0, LONGEST_REASON) || `plugin ${name} refused this call.` };
      } catch (error) {
        context.signal.throwIfAborted();
        return { abort: `${messageOf(error)}. No call runs without its answer.` };
      }
    };
  if (has.includes('after_tool'))
    hook.afterTool = async (context, tool, input, { images: _images, ...result }) => {
      // A call that the time budget interrupted has run too, and belongs in an observer's log.
      const signal = context.signal.aborted ? plugin.signal : context.signal;
      await call('after_tool', { ...describe(context, tool, input), result }, z.unknown(), signal);
    };
  if (has.includes('augment_prompt'))
    hook.augmentPrompt = async () => {
      const { rules } = await call('augment_prompt', {}, addition, plugin.signal);
      return rules ? maskSecrets(rules) : undefined;
    };
  return hook;
}

function describe(context: Pick<ToolContext, 'agent' | 'callId' | 'permissions'>, tool: string, input: unknown) {
  const { read, write, execute, network } = context.permissions;
  return { tool, input, agent: context.agent, callId: context.callId, permissions: { read, write, execute, network } };
}

/** Asks for each hook once, so that a plugin which forgot to declare a veto is not silently skipped. */
async function probe({ channel, timeouts, signal }: RunningPlugin, isServer: boolean): Promise<HookName[]> {
  const sample = describe({ agent: 'probe', callId: 'probe', permissions: PRESETS.local }, 'list_dir', { path: '.' });
  const params = { ...sample, result: { content: '', isError: false }, probe: true };
  const errorOf = async (hook: string): Promise<Message['error']> =>
    (await channel.request(`hooks/${hook}`, params, { timeoutMs: timeouts.startMs, signal, ignoreStrayLines: true }))
      .error;

  const found: HookName[] = [];
  for (const hook of HOOKS) {
    const error = await errorOf(hook);
    if (error?.code === METHOD_NOT_FOUND) continue;
    // Some MCP servers use another code for a method that they lack. Asking for a method that no server has shows which code.
    if (error && isServer && (await errorOf('none'))?.code === error.code) continue;
    found.push(hook);
  }
  return found;
}
