import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { messageOf, VibeError } from '../core/errors.ts';
import type { Emit } from '../core/events.ts';
import type { Hook } from '../core/hook.ts';
import { createMasker } from '../core/secrets.ts';
import type { Tool } from '../core/tool.ts';
import { Channel } from './channel.ts';
import type { Declaration } from './declaration.ts';
import { pluginHook } from './hook.ts';
import { type PluginHost, refuseForbidden } from './locate.ts';
import { connect } from './mcp.ts';
import { type RunningPlugin, TIMEOUTS, type Timeouts } from './running.ts';
import { pluginTools } from './tools.ts';

export interface LaunchOptions extends PluginHost {
  readonly maskSecrets: (text: string) => string;
  readonly emit: Emit;
  /** Aborting it ends the plugins. */
  readonly signal: AbortSignal;
  readonly timeouts?: Partial<Timeouts>;
}

export interface Plugin {
  readonly name: string;
  readonly hook: Hook | undefined;
  readonly tools: readonly Tool[];
  close(): Promise<void>;
}

const SECRET_NAME = /TOKEN|KEY|SECRET|PASSW|CREDENTIAL/i;

/** Starts one located plugin in an empty folder, and learns what it offers. On a failure nothing of it is left. */
export async function launch(declaration: Declaration, options: LaunchOptions): Promise<Plugin> {
  const { name, env } = declaration;
  const { signal, emit } = options;
  const own = createMasker(Object.keys(env).flatMap((key) => (SECRET_NAME.test(key) ? [env[key]] : [])));
  const maskSecrets = (text: string): string => own.maskSecrets(options.maskSecrets(text));

  await refuseForbidden(tmpdir(), name, options);
  const folder = await mkdtemp(join(tmpdir(), 'vibe-plugin-'));
  let channel: Channel | undefined;
  let closed: Promise<void> | undefined;
  const stop = async (): Promise<void> => {
    signal.removeEventListener('abort', onAbort);
    await channel?.process.stop();
    await rm(folder, { recursive: true, force: true }).catch((error: unknown) => {
      emit({ type: 'notice', level: 'warning', text: `Plugin ${name} left files behind: ${messageOf(error)}` });
    });
  };
  const close = (): Promise<void> => (closed ??= stop());
  const onAbort = (): void => void close();
  signal.addEventListener('abort', onAbort);

  try {
    signal.throwIfAborted();
    channel = new Channel(declaration, folder);
    const running = { name, channel, maskSecrets, signal, timeouts: { ...TIMEOUTS, ...options.timeouts } };
    const { client, capabilities } = await connect(channel, { timeout: running.timeouts.startMs, signal });
    const tools = capabilities.tools ? await pluginTools(running, client) : [];
    const hook = await pluginHook(running, capabilities);
    void channel.process.ended.then((how) => {
      if (!closed) emit({ type: 'notice', level: 'warning', text: `Plugin ${name} ${how}.${lastOutput(running)}` });
    });
    return { name, hook, tools, close };
  } catch (error) {
    const why = channel?.ending ? `it ${channel.ending}` : maskSecrets(messageOf(error));
    await close();
    signal.throwIfAborted();
    const cure =
      'Fix it, or remove it from plugins. It gets only the variables declared for it, not even PATH or HOME.';
    const output = channel ? lastOutput({ channel, maskSecrets }) : '';
    throw new VibeError('environment', `Plugin ${name} did not start: ${why}. ${cure}${output}`);
  }
}

function lastOutput({ channel, maskSecrets }: Pick<RunningPlugin, 'channel' | 'maskSecrets'>): string {
  const text = maskSecrets(`${channel.lastStrayLine ?? ''}\n${channel.process.stderr()}`).trim();
  return text && ` Its last output:\n${text.slice(-2000)}`;
}
