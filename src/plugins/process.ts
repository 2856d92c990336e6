import { setTimeout as sleep } from 'node:timers/promises';
import { killGroup, spawn } from '../core/process.ts';
import type { Declaration } from './declaration.ts';

const LONGEST_LINE = 16 * 1024 * 1024;
const STDERR_KEPT = 8000;
const GRACE_MS = 1000;

export interface PluginProcess {
  write(line: string): void;
  /** The end of what it wrote to standard error. */
  stderr(): string;
  /** Resolves, once it is gone, to how it ended. */
  readonly ended: Promise<string>;
  stop(): Promise<void>;
}

/** The MCP SDK's own stdio transport adds variables to the environment, and ends only the first process. */
export function startProcess(plugin: Declaration, cwd: string, onLine: (line: string) => void): PluginProcess {
  const child = spawn(plugin.command, plugin.args, {
    cwd,
    env: { ...plugin.env },
    detached: process.platform !== 'win32',
    windowsHide: true,
  });
  let [unfinished, stderr, isGone] = ['', '', false];
  let fault: string | undefined;

  child.stdout.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = chunk.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    for (const line of lines) if (line.trim() !== '' && !fault) onLine(line);
    if (unfinished.length <= LONGEST_LINE) return;
    [unfinished, fault] = ['', 'sent a message of over 16 MiB'];
    if (!isGone) killGroup(child);
  });
  child.stderr.setEncoding('utf8').on('data', (chunk: string) => {
    stderr = (stderr + chunk).slice(-STDERR_KEPT);
  });
  // A write fails only when the process is going, which `ended` reports.
  child.stdin.on('error', () => {});

  const drained = new Promise((resolve) => child.once('close', resolve));
  const ended = new Promise<string>((resolve) => {
    child.on('error', (error) => resolve(`could not be run (${error.message})`));
    child.once('exit', (code, signal) => {
      // Now and never later, when the group's number may be another's.
      killGroup(child);
      isGone = true;
      resolve(signal ? `was ended by ${signal}` : `exited with code ${code}`);
    });
  }).then(async (how) => {
    // A process that left the group may hold the pipes open for ever.
    await waitBriefly(drained);
    for (const stream of child.stdio) stream?.destroy();
    return fault ?? how;
  });

  return {
    write: (line) => void child.stdin.write(`${line}\n`),
    stderr: () => stderr,
    ended,
    async stop() {
      child.stdin.end();
      for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
        await waitBriefly(ended);
        if (!isGone) killGroup(child, signal);
      }
      await ended;
    },
  };
}

async function waitBriefly(pending: Promise<unknown>): Promise<void> {
  await Promise.race([pending, sleep(GRACE_MS, undefined, { ref: false })]);
}
