import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Command, CommandResult } from '../../core/runner.ts';
import { OutputCapture } from '../output.ts';
import { watch } from '../watchdog.ts';

export interface Invocation {
  readonly program: string;
  readonly args: readonly string[];
}

// Descriptor 3 is a pipe from this process. If we are killed it closes, and the first job ends the whole group.
const LAUNCHER = [
  '(read -r _ <&3; kill -9 0) >/dev/null 2>&1 &',
  'shell=$(command -v bash) || shell=sh',
  'exec "$shell" -c -- "$1" 2>&1 3<&-',
].join('\n');

export function shellFor(platform: NodeJS.Platform, script: string): Invocation {
  if (platform === 'win32') return { program: 'cmd', args: ['/D', '/S', '/C', `"${script}"`] };
  return { program: '/bin/sh', args: ['-c', LAUNCHER, 'sh', script] };
}

/** Windows has no process groups to signal, so a program ends the tree there. */
export function killerFor(platform: NodeJS.Platform, pid: number): Invocation | undefined {
  return platform === 'win32' ? { program: 'taskkill', args: ['/T', '/F', '/PID', String(pid)] } : undefined;
}

/** Runs one command in a process group of its own, and kills the group however the command ends. */
export async function runOnHost(
  command: Command,
  env: Readonly<Record<string, string>>,
  root: string,
): Promise<CommandResult> {
  const windows = process.platform === 'win32';
  const { program, args } = shellFor(process.platform, command.script);
  const capture = new OutputCapture();
  const child = spawn(program, args, {
    cwd: command.cwd,
    env,
    detached: !windows,
    windowsVerbatimArguments: windows,
    stdio: ['ignore', 'pipe', 'pipe', windows ? 'ignore' : 'pipe'],
  });
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk: Buffer) => capture.add(chunk));
  const closed = new Promise((resolve) => child.on('close', resolve));
  const exited = new Promise<number>((resolve) => {
    child.on('exit', (status) => resolve(status ?? 137));
    child.on('error', (error) => {
      capture.add(Buffer.from(`The command could not be started: ${error.message}\n`));
      resolve(126);
    });
  });

  const ending = await watch(exited, command, root);
  if (child.pid !== undefined) killTree(child.pid);
  // A process that left the group can hold the pipes open for ever.
  await Promise.race([closed, sleep(1000, undefined, { ref: false })]);
  for (const stream of child.stdio) stream?.destroy();
  return typeof ending === 'number'
    ? { output: capture.text(), exitCode: ending }
    : { output: capture.text(), exitCode: null, stopped: ending };
}

function killTree(pid: number): void {
  const killer = killerFor(process.platform, pid);
  try {
    if (killer) spawn(killer.program, killer.args, { stdio: 'ignore' }).on('error', () => {});
    else process.kill(-pid, 'SIGKILL');
  } catch {
    // The group is empty already.
  }
}
