import { posix } from 'node:path';
import * as z from 'zod';
import { LIMITS } from '../core/limits.ts';
import { type CommandResult, type Sandbox, WORKSPACE } from '../core/runner.ts';
import { denial, type ToolContext } from '../core/tool.ts';
import { judgeCommand, type Policy } from '../policy/judge.ts';
import * as argument from './arguments.ts';
import { type BuiltinTool, defineTool, type MaskSecrets } from './define.ts';
import { ToolFailure } from './failure.ts';
import { resolvePath } from './files/containment.ts';
import { statsOf } from './files/reading.ts';
import { neededNetwork, NO_NETWORK, USE_INSTALL_PACKAGE } from './missing-network.ts';

export interface BashOptions {
  readonly policy: Policy;
  readonly commandTimeoutSecs: number;
  readonly exec: Sandbox['exec'];
  /** The agent has `install_package`. */
  readonly canInstall?: boolean;
  /** Told of each command that failed because it had no network. */
  readonly onNeededNetwork?: (command: string) => void;
}

export function bashTool(maskSecrets: MaskSecrets, options: BashOptions): BuiltinTool {
  const { policy, commandTimeoutSecs } = options;
  return defineTool(maskSecrets, {
    name: 'bash',
    description:
      'Runs a shell command, and gives its output and exit code. Each call is a new shell with no input, and whatever it leaves running is killed. Long output keeps its start and its end.',
    needs: 'execute',
    schema: z.strictObject({
      command: argument.systemText.min(1),
      timeout_secs: z
        .number()
        .positive()
        .optional()
        .describe(`Default ${commandTimeoutSecs}, at most ${LIMITS.commandSeconds}.`),
      cwd: argument.path.optional().describe('The folder to run in. Default: /workspace.'),
    }),
    async run({ command, timeout_secs = commandTimeoutSecs, cwd: folder = '.' }, context) {
      const { permissions, signal } = context;
      const cwd = workingFolder(folder, context);
      const verdict = judgeCommand(command, { ...policy, network: policy.network && permissions.network }, cwd);
      if (!verdict.allowed) return denial(verdict.rule, verdict.reason);

      const seconds = Math.min(timeout_secs, LIMITS.commandSeconds);
      const result = await options.exec({ script: command, cwd, timeoutMs: Math.ceil(seconds * 1000), signal });
      const lackedNetwork = !permissions.network && neededNetwork(command, result, policy.privateTmp);
      if (lackedNetwork) options.onNeededNetwork?.(command);

      const lines = [
        result.output.replace(/\r?\n$/, ''),
        result.stopped && `[${whyStopped(result.stopped, seconds)}]`,
        lackedNetwork && `[${options.canInstall ? USE_INSTALL_PACKAGE : NO_NETWORK}]`,
        `Exit code: ${result.exitCode ?? 'none'}`,
      ];
      return { content: lines.filter(Boolean).join('\n'), isError: result.exitCode !== 0 || Boolean(result.stopped) };
    },
  });
}

function workingFolder(path: string, context: ToolContext): string {
  const resolved = resolvePath(path, context, { to: 'enter' });
  if (!statsOf(resolved).isDirectory())
    throw new ToolFailure(`${resolved.shown} is not a folder, so it cannot be the cwd.`);
  return posix.join(WORKSPACE, ...resolved.parts);
}

function whyStopped(stopped: NonNullable<CommandResult['stopped']>, seconds: number): string {
  switch (stopped) {
    case 'timeout': {
      const longer =
        seconds < LIMITS.commandSeconds ? `, or raise timeout_secs (at most ${LIMITS.commandSeconds})` : '';
      return `The command timed out after ${seconds} s and was killed. Run a smaller part, avoid watch modes and servers${longer}.`;
    }
    case 'disk':
      return 'The command was stopped because the disk is nearly full. Delete large files that you made, then go on; /tmp may be empty now.';
    case 'lost':
      return 'The sandbox died under this command, perhaps for lack of memory or processes. Files in /workspace are kept, and those in /tmp may be gone. Try something lighter.';
    case 'cancelled':
      return 'The command was stopped because the run was cancelled or its time ran out.';
  }
}
