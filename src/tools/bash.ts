import { posix } from 'node:path';
import * as z from 'zod';
import { LIMITS } from '../core/limits.ts';
import { type BackgroundResult, type CommandResult, type Sandbox, type SandboxTmp, WORKSPACE } from '../core/runner.ts';
import { denial, type ToolContext } from '../core/tool.ts';
import { judgeCommand, type RunPolicy } from '../policy/judge.ts';
import * as argument from './arguments.ts';
import { type BuiltinTool, defineTool, type MaskSecrets } from './define.ts';
import { ToolFailure } from './failure.ts';
import { locator } from './files/location.ts';
import { neededNetwork, NO_NETWORK, USE_INSTALL_PACKAGE } from './missing-network.ts';

export interface BashOptions {
  readonly policy: RunPolicy;
  /** For an allowlist that can change while the agent works. By default, the policy's. */
  readonly allowedNow?: () => RunPolicy['allowedCommands'];
  readonly commandTimeoutSecs: number;
  readonly exec: Sandbox['exec'];
  readonly startBackground?: Sandbox['startBackground'];
  /** Without it, the file tools and `cwd` refuse `/tmp`. */
  readonly tmp?: SandboxTmp;
  /** The agent has `install_package`. */
  readonly canInstall?: boolean;
  /** Told of each command that failed because it had no network. */
  readonly onNeededNetwork?: (command: string) => void;
}

const LOOKS_AT_PROCESSES = /(?:^|[\s;&|(])(?:p?kill|killall|pgrep|ps|jobs)(?:\s|$)/;
const OTHER_CONTAINER =
  'The background processes are in another container. Stop one as its result said; ps and kill reach them only with background: true.';
const TMP_EMPTIED = 'Files in /tmp may be gone.';

const BACKGROUND_STOPPED = {
  disk: 'The background processes were killed because the disk is nearly full, and /tmp is empty now. Delete large files that you made.',
  lost: 'The background processes died, perhaps for lack of memory or processes, and /tmp is empty now.',
} as const;

export function bashTool(maskSecrets: MaskSecrets, options: BashOptions): BuiltinTool {
  const { policy, commandTimeoutSecs } = options;
  const startBackground = process.platform === 'linux' ? options.startBackground : undefined;
  let hasBackground = false;
  return defineTool(maskSecrets, {
    name: 'bash',
    description: describe(policy, startBackground !== undefined),
    needs: 'execute',
    schema: z.strictObject({
      command: argument.systemText.min(1),
      timeout_secs: z
        .number()
        .positive()
        .optional()
        .describe(`Default ${commandTimeoutSecs}, at most ${LIMITS.commandSeconds}.`),
      cwd: argument.path.optional().describe('The folder to run in. Default: /workspace.'),
      background: z
        .boolean()
        .optional()
        .describe(
          startBackground
            ? 'Keep it running, with no timeout, until you end your work or delegate. Its output goes to a log in /tmp.'
            : 'Not available in this run.',
        ),
    }),
    async run({ command, timeout_secs = commandTimeoutSecs, cwd: folder = '.', background }, context) {
      const { permissions, signal } = context;
      const cwd = await workingFolder(folder, context, options.tmp);
      const allowedCommands = options.allowedNow?.() ?? policy.allowedCommands;
      const network = policy.network && permissions.network;
      const verdict = judgeCommand(command, { ...policy, allowedCommands, network }, cwd);
      if (!verdict.allowed) return denial(verdict.rule, verdict.reason);

      const seconds = Math.min(timeout_secs, LIMITS.commandSeconds);
      const started = background ? await startBackground?.({ script: command, cwd, signal }) : undefined;
      if (background && !started) return denial('background', whyNoBackground());
      if (started?.state === 'refused') return { content: `Nothing was started. ${started.reason}`, isError: true };
      hasBackground ||= started !== undefined;
      if (started?.state === 'running') return stillRunning(started);

      const result =
        started ?? (await options.exec({ script: command, cwd, timeoutMs: Math.ceil(seconds * 1000), signal }));
      const lackedNetwork = !permissions.network && neededNetwork(command, result, policy.privateTmp);
      if (lackedNetwork) options.onNeededNetwork?.(command);

      const content = withNotes(result, [
        result.stopped && whyStopped(result.stopped, seconds, startBackground !== undefined),
        result.stopped === 'timeout' && options.tmp && !hasBackground && TMP_EMPTIED,
        lackedNetwork && (options.canInstall ? USE_INSTALL_PACKAGE : NO_NETWORK),
        hasBackground && !background && LOOKS_AT_PROCESSES.test(command) && OTHER_CONTAINER,
      ]);
      return {
        content: [content, `Exit code: ${result.exitCode ?? 'none'}`].filter(Boolean).join('\n'),
        isError: result.exitCode !== 0 || Boolean(result.stopped),
      };
    },
  });
}

function describe({ habits, network }: RunPolicy, offersBackground: boolean): string {
  return [
    'Runs a shell command, and gives its output and exit code. Each call is a new shell with no input, and whatever it leaves running is killed. Long output keeps its start and its end.',
    offersBackground && 'Start a server or watcher with background: true, and later commands reach it on localhost.',
    habits && !network && 'curl and wget, where installed, may call localhost and the services.',
  ]
    .filter(Boolean)
    .join(' ');
}

function whyNoBackground(): string {
  const cause =
    process.platform === 'linux'
      ? "this run's sandbox cannot keep a process running between commands"
      : 'only on Linux are the file tools safe beside a running process';
  return `\`background\` is refused because ${cause}; start the process with \`&\` and use it in the same command.`;
}

function stillRunning(started: Extract<BackgroundResult, { state: 'running' }>): string {
  const { ports, log, stop } = started;
  const listening = ports.length > 0 ? `, and listening on port ${ports.join(', ')}` : '. It has opened no port so far';
  return withNotes(started, [
    `Running in the background${listening}. Its output goes to ${log}.`,
    `To stop it, run \`${stop}\`.`,
  ]);
}

function withNotes(
  { output, backgroundStopped }: Pick<CommandResult, 'output' | 'backgroundStopped'>,
  notes: readonly (string | false | undefined)[],
): string {
  const all = [backgroundStopped && BACKGROUND_STOPPED[backgroundStopped], ...notes];
  return [output.replace(/\r?\n$/, ''), ...all.map((note) => note && `[${note}]`)].filter(Boolean).join('\n');
}

async function workingFolder(path: string, context: ToolContext, tmp: SandboxTmp | undefined): Promise<string> {
  const location = locator(tmp)(path, context, { to: 'enter' });
  if (!(await location.isFolder()))
    throw new ToolFailure(`${location.shown} is not a folder, so it cannot be the cwd.`);
  return posix.resolve(WORKSPACE, location.shown);
}

function whyStopped(
  stopped: NonNullable<CommandResult['stopped']>,
  seconds: number,
  offersBackground: boolean,
): string {
  switch (stopped) {
    case 'timeout': {
      const longer =
        seconds < LIMITS.commandSeconds ? `, or raise timeout_secs (at most ${LIMITS.commandSeconds})` : '';
      const servers = offersBackground ? 'start servers with background: true' : 'avoid watch modes and servers';
      return `The command timed out after ${seconds} s and was killed. Run a smaller part, ${servers}${longer}.`;
    }
    case 'disk':
      return 'The command was stopped because the disk is nearly full. Delete large files that you made, then go on; /tmp may be empty now.';
    case 'lost':
      return 'The sandbox died under this command, perhaps for lack of memory or processes. Files in /workspace are kept, and those in /tmp may be gone. Try something lighter.';
    case 'cancelled':
      return 'The command was stopped because the run was cancelled or its time ran out.';
  }
}
