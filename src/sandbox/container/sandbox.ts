import type { Command, CommandResult, Sandbox, SandboxInfo, SandboxSpec } from '../../core/runner.ts';
import { NUL_REFUSAL } from '../environment.ts';
import { OutputCapture } from '../output.ts';
import { type Stop, watch } from '../watchdog.ts';
import { Container } from './container.ts';
import type { ContainerPlan } from './flags.ts';
import type { Mount } from './mounts.ts';
import { ask, programsOnPath, proveIsolation } from './start.ts';
import { commandScript } from './supervisor.ts';

type Bounds = Pick<Command, 'timeoutMs' | 'signal'>;

export interface ContainerSetup {
  readonly plan: ContainerPlan;
  readonly prelude: string;
  readonly spec: SandboxSpec;
  readonly info: SandboxInfo;
  readonly reuse: boolean;
}

/** Runs commands one at a time, in a container that is reused until a command has to be stopped, or in a new one for each. */
export class ContainerSandbox implements Sandbox {
  readonly info: SandboxInfo;
  programs: readonly string[] | undefined;
  readonly #setup: ContainerSetup;
  readonly #closing = new AbortController();
  #container: Container | undefined;
  #prerequisite = Promise.resolve();
  #queue: Promise<unknown> = Promise.resolve();

  /** `started` is a prestarted container with the same setup. */
  constructor(setup: ContainerSetup, started?: Container) {
    this.#container = started;
    this.info = setup.info;
    this.#setup = setup;
  }

  get isRunning(): boolean {
    return this.#container?.alive ?? false;
  }

  /** Starts the first container and proves its isolation. `ready` is work on the folders that may overlap the start. */
  async start(ready: Promise<void>): Promise<void> {
    const { spec, plan, prelude, reuse } = this.#setup;
    const container = this.#container ?? new Container(plan, prelude);
    this.#container = container;
    try {
      await ready;
      await proveIsolation(container, this.#setup);
      if (spec.purpose === 'agent') this.programs = await programsOnPath(container, this.#setup);
      if (!reuse) await this.#removeContainer();
    } catch (error) {
      await this.#removeContainer();
      throw error;
    }
  }

  /** No command runs, and `close` does not resolve, before `work` is done. If it fails, every command does. */
  holdCommandsFor(work: Promise<void>): void {
    this.#prerequisite = work;
    this.#queue = work.catch(() => {});
  }

  async exec(command: Command): Promise<CommandResult> {
    if (command.script.includes('\0')) return NUL_REFUSAL;
    const capture = new OutputCapture(command.onOutput);
    const ending = await this.send(commandScript(command.script, command.cwd), command, (chunk) => capture.add(chunk));
    return typeof ending === 'number'
      ? { output: capture.text(), exitCode: ending }
      : { output: capture.text(), exitCode: null, stopped: ending };
  }

  /** Runs a script in the supervisor, in its turn. Gives the exit status, or why there is none. */
  send(script: string, bounds: Bounds, onOutput: (chunk: Buffer) => void): Promise<number | Stop> {
    const ending = this.#queue.then(() => this.#send(script, bounds, onOutput));
    this.#queue = ending.catch(() => {});
    return ending;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#queue;
    await this.#removeContainer();
  }

  async #send(script: string, bounds: Bounds, onOutput: (chunk: Buffer) => void): Promise<number | Stop> {
    await this.#prerequisite;
    const signal = AbortSignal.any([bounds.signal, this.#closing.signal]);
    const container = signal.aborted ? undefined : await this.#ensureRunning(signal);
    if (!container) return 'cancelled';
    const ending = await watch(container.send(script, onOutput), { ...bounds, signal }, this.#setup.spec.root);
    if (typeof ending !== 'number' || !this.#setup.reuse) await this.#removeContainer();
    return ending;
  }

  /** The container that is running, or else a new one. There is none when `signal` interrupts the start. */
  async #ensureRunning(signal: AbortSignal): Promise<Container | undefined> {
    if (this.#container?.alive) return this.#container;
    await this.#removeContainer();
    const container = new Container(this.#setup.plan, this.#setup.prelude);
    this.#container = container;
    try {
      await ask(container, this.#setup, ':', signal);
      return container;
    } catch (error) {
      await this.#removeContainer();
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  async #removeContainer(): Promise<void> {
    await this.#container?.remove();
  }
}

/** Where the operator mounts a file of the same name, such as `/etc/hosts`, that one stays. */
export function withMounts(setup: ContainerSetup, more: readonly Mount[]): ContainerSetup {
  const { mounts } = setup.plan;
  const added = more.filter(({ target }) => !mounts.some((mount) => mount.target === target));
  return { ...setup, plan: { ...setup.plan, mounts: [...mounts, ...added] } };
}
