import { randomUUID } from 'node:crypto';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { killGroup, spawn } from '../../core/process.ts';
import type { Command, CommandResult } from '../../core/runner.ts';
import { FrameReader } from '../frames.ts';
import { OutputCapture } from '../output.ts';
import { watch } from '../watchdog.ts';

interface Invocation {
  readonly program: string;
  readonly args: readonly string[];
}

const LAUNCHER = [
  // Descriptor 3 is a pipe from this process. If we are killed it closes, and this job ends the whole group.
  '(read -r _ <&3; kill -9 0) >/dev/null 2>&1 &',
  'shell=$(command -v bash) || shell=sh',
  // Node's pipes are sockets, which Linux cannot open as /dev/stdout or /dev/stderr, so `cat` provides a real pipe. What
  // the command leaves running holds that open, so a marker ends the output. It is never whole in a process list.
  '{ "$shell" -c -- "$1" 2>&1; printf "@%s@%03d" "$2" $?; } 3<&- | cat',
].join('\n');

export function shellFor(platform: NodeJS.Platform, script: string, nonce: string): Invocation {
  if (platform === 'win32') return { program: 'cmd', args: ['/D', '/S', '/C', `"${script}"`] };
  return { program: '/bin/sh', args: ['-c', LAUNCHER, 'sh', script, nonce] };
}

/** Runs one command in a process group of its own, and kills the group however the command ends. */
export async function runOnHost(
  command: Command,
  env: Readonly<Record<string, string>>,
  root: string,
): Promise<CommandResult> {
  const windows = process.platform === 'win32';
  const nonce = randomUUID();
  const { program, args } = shellFor(process.platform, command.script, nonce);
  const capture = new OutputCapture(command.onOutput);
  const child = spawn(program, args, {
    cwd: command.cwd,
    env,
    detached: !windows,
    windowsVerbatimArguments: windows,
    stdio: ['ignore', 'pipe', 'pipe', windows ? 'ignore' : 'pipe'],
  });
  const reader = new FrameReader(`@${nonce}@`, (chunk) => capture.add(chunk));
  const closed = new Promise((resolve) => child.on('close', resolve));
  const exited = new Promise<number>((resolve) => {
    child.stderr?.on('data', (chunk: Buffer) => capture.add(chunk));
    child.stdout?.on('data', (chunk: Buffer) => {
      // `cmd` writes no marker, and its exit gives the status.
      if (windows) return capture.add(chunk);
      const status = reader.read(chunk);
      if (status === undefined) return;
      child.stdout?.destroy();
      resolve(status);
    });
    child.on('exit', (status, signal) => {
      if (windows || signal) resolve(status ?? 128 + constants.signals[signal ?? 'SIGKILL']);
      // The marker may still be on its way. There is none when the command killed the shell above it.
      else if (child.stdout?.readableEnded) resolve(137);
      else child.stdout?.on('end', () => resolve(137));
    });
    child.on('error', (error) => {
      capture.add(Buffer.from(`The command could not be started: ${error.message}\n`));
      resolve(126);
    });
  });

  const ending = await watch(exited, command, root);
  killGroup(child);
  // A process that left the group can hold the pipes open for ever.
  await Promise.race([closed, sleep(1000, undefined, { ref: false })]);
  for (const stream of child.stdio) stream?.destroy();
  return typeof ending === 'number'
    ? { output: capture.text(), exitCode: ending }
    : { output: capture.text(), exitCode: null, stopped: ending };
}
