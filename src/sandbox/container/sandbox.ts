import { randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { VibeError } from '../../core/errors.ts';
import type { Command, CommandResult, Sandbox, SandboxInfo, SandboxSpec } from '../../core/runner.ts';
import { NUL_REFUSAL } from '../environment.ts';
import { OutputCapture } from '../output.ts';
import { watch } from '../watchdog.ts';
import { Container } from './container.ts';
import type { ContainerPlan } from './flags.ts';
import { probeProblem, probeScript } from './probe.ts';
import { commandScript } from './supervisor.ts';

const START_TIMEOUT_MS = 120_000;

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

  /** Starts the first container and proves its isolation. `ready` is work on the folders that may overlap the start. */
  async start(ready: Promise<void>): Promise<void> {
    const { spec, plan, prelude, reuse } = this.#setup;
    const marker = `.vibe-probe-${randomUUID()}`;
    const container = this.#container ?? new Container(plan, prelude);
    this.#container = container;
    try {
      await ready;
      await writeFile(join(spec.root, marker), '', { flag: 'wx' });
      const output = await this.#firstCommand(container, probeScript(marker), spec.signal);
      const problem = probeProblem(output, plan);
      if (problem) throw new VibeError('environment', problem);
      if (!reuse) await this.#removeContainer();
    } catch (error) {
      await this.#removeContainer();
      throw error;
    } finally {
      await rm(join(spec.root, marker), { force: true });
    }
  }

  /** No command runs, and `close` does not resolve, before `work` is done. If it fails, every command does. */
  holdCommandsFor(work: Promise<void>): void {
    this.#prerequisite = work;
    this.#queue = work.catch(() => {});
  }

  exec(command: Command): Promise<CommandResult> {
    const result = this.#queue.then(() => this.#exec(command));
    this.#queue = result.catch(() => {});
    return result;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#queue;
    await this.#removeContainer();
  }

  async #exec(command: Command): Promise<CommandResult> {
    if (command.script.includes('\0')) return NUL_REFUSAL;
    await this.#prerequisite;
    const signal = AbortSignal.any([command.signal, this.#closing.signal]);
    const container = signal.aborted ? undefined : await this.#ensureRunning(signal);
    if (!container) return { output: '', exitCode: null, stopped: 'cancelled' };
    const capture = new OutputCapture(command.onOutput);
    const running = container.send(commandScript(command.script, command.cwd), (chunk) => capture.add(chunk));
    const ending = await watch(running, { ...command, signal }, this.#setup.spec.root);
    if (typeof ending !== 'number' || !this.#setup.reuse) await this.#removeContainer();
    return typeof ending === 'number'
      ? { output: capture.text(), exitCode: ending }
      : { output: capture.text(), exitCode: null, stopped: ending };
  }

  /** The container that is running, or else a new one. There is none when `signal` interrupts the start. */
  async #ensureRunning(signal: AbortSignal): Promise<Container | undefined> {
    if (this.#container?.alive) return this.#container;
    await this.#removeContainer();
    const container = new Container(this.#setup.plan, this.#setup.prelude);
    this.#container = container;
    try {
      await this.#firstCommand(container, ':', signal);
      return container;
    } catch (error) {
      await this.#removeContainer();
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  /** A container that never answers is the engine's failure, not a command's. */
  async #firstCommand(container: Container, script: string, signal: AbortSignal): Promise<string> {
    const { plan, spec } = this.#setup;
    const chunks: Buffer[] = [];
    const ending = await watch(
      container.send(script, (chunk) => chunks.push(chunk)),
      { timeoutMs: START_TIMEOUT_MS, signal },
      spec.root,
    );
    if (typeof ending === 'number') return Buffer.concat(chunks).toString();
    signal.throwIfAborted();
    const cause =
      ending === 'lost' ? container.errorLine : ending === 'disk' ? 'the disk is full' : 'it did not answer';
    const network = spec.network === 'none' ? '' : ` that the network ${spec.network} works,`;
    const cure = `Check that the image has sh,${network} and that the engine runs on this machine; \`vibe-runner doctor --run\` tries it.`;
    throw new VibeError(
      'environment',
      `${plan.engine.program} could not start a container from ${spec.image} (${cause}). ${cure}`,
    );
  }

  async #removeContainer(): Promise<void> {
    await this.#container?.remove();
  }
}
