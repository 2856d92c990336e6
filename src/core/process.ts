// Every process that the product starts is started here. Use `runProgram` unless a comment below says why not.
import { type ChildProcess, spawn } from 'node:child_process';
import type { Environment } from './settings/environment.ts';

/**
 * For a process that we talk to while it runs: the container's client, a plugin, a host command. These end with
 * `killGroup`. execa cannot signal a process group, and it waits for every grandchild that holds a pipe open.
 */
export { spawn };

const STDERR_KEPT = 16_000;

export interface ProgramOptions {
  readonly cwd?: string;
  /** The whole environment. Without it, the program inherits ours. */
  readonly env?: Environment;
  /** Standard input is closed after it. */
  readonly input?: string | Uint8Array;
  readonly signal?: AbortSignal;
  readonly timeout?: number;
}

export interface ProgramResult {
  /** 128 if a signal or the timeout ended it. */
  readonly status: number;
  readonly stdout: Buffer;
  /** Only its end, if it is long. */
  readonly stderr: string;
}

/** Resolves whatever the exit status. Rejects if the program cannot start, or once it has exited after an abort. */
export async function runProgram(
  program: string,
  args: readonly string[],
  { signal, input = '', stdin, ...options }: ProgramOptions & { stdin?: number } = {},
): Promise<ProgramResult> {
  const { execa } = await import('execa');
  const child = execa(program, args, {
    ...options,
    // execa passes on any open descriptor, but its types name only the standard ones.
    ...(stdin === undefined ? { input } : { stdin: stdin as 0 }),
    cancelSignal: signal,
    extendEnv: false,
    encoding: 'buffer',
    stripFinalNewline: false,
    // execa's own error quotes every argument, and its clean-up installs signal handlers.
    reject: false,
    cleanup: false,
  });
  closePipesIfKilled(child);
  const { exitCode, stdout, stderr, cause } = await child;
  signal?.throwIfAborted();
  if (child.pid === undefined) throw cause;
  const errorText = Buffer.from(stderr).toString();
  return { status: exitCode ?? 128, stdout: Buffer.from(stdout), stderr: errorText.slice(-STDERR_KEPT) };
}

interface FastOptions extends ProgramOptions {
  readonly onOutput?: (chunk: Buffer) => void;
  /** An abort also ends what the program started. */
  readonly group?: boolean;
}

/**
 * `runProgram` without execa, for what every run starts: git, the engine's client and `chown`. On two cores execa
 * takes 200 ms to load and 3 ms more for each call, and a run's start-up (1.5 s) makes dozens of calls.
 */
export function runProgramFast(
  program: string,
  args: readonly string[],
  { cwd, env, input, signal, timeout, onOutput, group }: FastOptions = {},
): Promise<ProgramResult> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd, env, signal, detached: group && process.platform !== 'win32' });
    if (group) child.once('exit', () => child.killed && killGroup(child));
    // The timer behind Node's own `timeout` keeps running when the program is missing.
    const timer = timeout === undefined ? undefined : setTimeout(() => child.kill(), timeout);
    const stdout: Buffer[] = [];
    let stderr = '';
    closePipesIfKilled(child);
    // An abort is an `error` too, but must wait for `close`: the caller may remove the folder that the program writes to.
    child.on('error', (error) => child.pid === undefined && reject(error));
    child.on('close', (status) => {
      clearTimeout(timer);
      if (signal?.aborted) reject(signal.reason as Error);
      else resolve({ status: status ?? 128, stdout: Buffer.concat(stdout), stderr });
    });
    child.stdout.on('data', onOutput ?? ((chunk: Buffer) => stdout.push(chunk)));
    child.stderr.on('data', (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(-STDERR_KEPT)));
    // The program may exit before it has read everything; its status then tells why.
    child.stdin.on('error', () => {}).end(input);
  });
}

/** Throws the last line of standard error unless the program succeeded. */
export function requireSuccess({ status, stderr }: ProgramResult): void {
  if (status !== 0) throw new Error(stderr.trim().split('\n').at(-1) || `exit status ${status}`);
}

/** Signals a child that was started with `detached`, and all that it started. */
export function killGroup({ pid, exitCode }: ChildProcess, signal: NodeJS.Signals = 'SIGKILL'): void {
  if (pid === undefined) return;
  try {
    if (process.platform !== 'win32') process.kill(-pid, signal);
    // Windows finds a tree only from its living root, and a dead root's id may be another program's by now,
    // so this cannot wait for execa to load.
    else if (exitCode === null) runProgramFast('taskkill', ['/T', '/F', '/PID', String(pid)]).catch(() => {});
  } catch {
    // The group is empty already.
  }
}

/** Otherwise a grandchild that holds them would outlast the timeout. */
function closePipesIfKilled(child: Pick<ChildProcess, 'once' | 'killed' | 'stdout' | 'stderr'>): void {
  child.once('exit', () => {
    if (child.killed) for (const pipe of [child.stdout, child.stderr]) pipe?.destroy();
  });
}
