import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { spawn } from '../../core/process.ts';
import { lastLine, runEngine } from '../engine.ts';
import { FrameReader } from '../frames.ts';
import { type ContainerPlan, runArguments } from './flags.ts';
import { containerName, removeContainer } from './removal.ts';
import { framed } from './supervisor.ts';

const CLIENT_GRACE_MS = 3000;

/** One running container, and the pipes to its supervisor shell. */
export class Container {
  readonly name: string;
  readonly #plan: ContainerPlan;
  readonly #client: ChildProcessWithoutNullStreams;
  readonly #exited: Promise<void>;
  #listener: ((chunk: Buffer | undefined) => void) | undefined;
  #stderr = '';
  #alive = true;
  #answered = false;
  #removal: Promise<void> | undefined;

  constructor(plan: ContainerPlan, prelude: string) {
    this.#plan = plan;
    this.name = containerName(plan);
    // Its own process group keeps a terminal's Ctrl-C from the client, so that we end the container in order.
    this.#client = spawn(plan.engine.program, runArguments(plan, this.name), {
      env: plan.engine.env,
      // After an out-of-memory kill, podman's monitor drops a file into the folder that it was started in.
      cwd: plan.scratch,
      detached: process.platform !== 'win32',
    });
    this.#client.stdout.on('data', (chunk: Buffer) => this.#listener?.(chunk));
    this.#client.stderr.on('data', (chunk: Buffer) => (this.#stderr = (this.#stderr + chunk.toString()).slice(-4000)));
    this.#client.on('error', (error) => (this.#stderr = error.message));
    // A broken pipe means that the client is gone, which `close` reports.
    this.#client.stdin.on('error', () => {});
    this.#exited = new Promise((resolve) => {
      this.#client.on('close', () => {
        this.#alive = false;
        this.#listener?.(undefined);
        resolve();
      });
    });
    this.#client.stdin.write(prelude);
  }

  get alive(): boolean {
    return this.#alive;
  }

  /** The engine's last error message. */
  get errorLine(): string {
    return lastLine(this.#stderr) || 'the engine gave no reason';
  }

  /**
   * Runs a script in the supervisor. The status comes in the stream, after a new random marker, so the engine's own
   * exit codes are never mistaken for a command's.
   */
  send(script: string, onOutput: (chunk: Buffer) => void): Promise<number | 'lost'> {
    if (!this.#alive) return Promise.resolve('lost');
    const marker = `@${randomUUID()}@`;
    const reader = new FrameReader(marker, onOutput);
    return new Promise((resolve) => {
      this.#listener = (chunk) => {
        const status = chunk ? reader.read(chunk) : 'lost';
        if (status === undefined) return;
        this.#answered ||= status !== 'lost';
        this.#listener = undefined;
        resolve(status);
      };
      this.#client.stdin.write(framed(script, marker));
    });
  }

  /** Ends its processes. Only `remove` proves that they are gone. */
  async kill(): Promise<void> {
    await runEngine(this.#plan.engine, ['kill', this.name]);
  }

  /** After a failure, the next call asks the engine again. */
  remove(): Promise<void> {
    this.#alive = false;
    this.#removal ??= this.#remove().catch((error: unknown) => {
      this.#removal = undefined;
      throw error;
    });
    return this.#removal;
  }

  async #remove(): Promise<void> {
    this.#listener?.(undefined);
    // An engine that is still starting the container has nothing to remove yet. With its input closed, it ends by itself.
    if (!this.#answered) {
      this.#client.stdin.end();
      await this.#clientExit();
    }
    try {
      await removeContainer(this.#plan.engine, this.name);
    } finally {
      this.#client.stdin.destroy();
      await this.#clientExit();
    }
  }

  async #clientExit(): Promise<void> {
    const timer = setTimeout(() => {
      this.#client.kill('SIGKILL');
      this.#client.stdout.destroy();
      this.#client.stderr.destroy();
    }, CLIENT_GRACE_MS);
    await this.#exited;
    clearTimeout(timer);
  }
}
