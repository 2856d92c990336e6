import { VibeError } from '../../core/errors.ts';
import type { Container } from '../container/container.ts';
import type { ContainerPlan } from '../container/flags.ts';
import { helperContainer, printFile, runScript, type ScriptOptions } from '../container/own-script.ts';
import { NETWORK_PROBE, networkProblem } from '../container/probe.ts';
import { forwardScript } from './forward.ts';

/** A row of `/proc/net/tcp` for a socket that listens on every address. */
const LISTENER = /^\s*\d+: (?:0+|0{16}FFFF0{12}):([\dA-F]{4}) \S+ 0A /gm;

/** The container that owns the network namespace, so that the services outlive each of the sandbox's containers. */
export class Holder {
  readonly #container: Container;
  readonly #network: string;
  readonly #options: ScriptOptions;
  #queue: Promise<unknown> = Promise.resolve();

  /** It runs the sandbox's image, which is known to have `sh`, as the sandbox's user and without its mounts. */
  constructor(sandbox: ContainerPlan, names: readonly string[], signal: AbortSignal) {
    const limits = { ...sandbox.limits, memory: '512m', tmpSize: '16m' };
    this.#container = helperContainer({ ...sandbox, mounts: [], holds: names, limits });
    this.#network = sandbox.network;
    this.#options = { scratch: sandbox.scratch, signal };
  }

  get name(): string {
    return this.#container.name;
  }

  /** Proves the isolation before a service can run. Gives `/etc/hosts`, which podman does not pass on. */
  async start(): Promise<string> {
    const problem = networkProblem((await this.#run(NETWORK_PROBE)).output, this.#network);
    if (problem) throw new VibeError('environment', problem);
    return (await this.#run(printFile('/etc/hosts'))).output;
  }

  /** Resolves to false if the image has no program that can relay. */
  async forward(from: number, to: number): Promise<boolean> {
    return (await this.#run(forwardScript(from, to))).ok;
  }

  /** A server on the loopback address alone does not count: entrypoints start such a one to set the database up. */
  async listeningPorts(): Promise<number[]> {
    const { output } = await this.#run(['/proc/net/tcp', '/proc/net/tcp6'].map(printFile).join('\n'));
    return [...output.matchAll(LISTENER)].map(([, port = '']) => Number.parseInt(port, 16));
  }

  remove(): Promise<void> {
    return this.#container.remove();
  }

  #run(script: string): ReturnType<typeof runScript> {
    const result = this.#queue.then(() => runScript(this.#container, script, this.#options));
    this.#queue = result.catch(() => {});
    return result;
  }
}
