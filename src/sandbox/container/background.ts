import { setTimeout as sleep } from 'node:timers/promises';
import type { BackgroundCommand, BackgroundResult } from '../../core/runner.ts';
import { OutputCapture } from '../output.ts';
import { type Stop, watch, watchDisk } from '../watchdog.ts';
import { launchScript, NEEDED_PROGRAMS, readEnding } from './background-script.ts';
import { Container } from './container.ts';
import { NO_SWEEP, printFile } from './own-script.ts';
import type { ContainerSetup } from './sandbox.ts';
import { ask, proveIsolation } from './start.ts';
import { LONGEST_ARGUMENT } from './supervisor.ts';

/** How long a process gets to listen on a port, or to end. */
const WAIT_MS = 2000;
const POLL_MS = 40;
const ANSWER_TIMEOUT_MS = 60_000;
const SHOWN_BYTES = 20_000;

const LISTENER = /^\s*\d+: [\dA-F]+:([\dA-F]{4}) \S+ 0A /gm;
const SOCKETS = ['/proc/net/tcp', '/proc/net/tcp6'].map(printFile).join('\n');

const STOP_SUFFIX = '.stop';

class Stopped extends Error {}

/** The container in which processes outlive the command that started them. */
export class BackgroundContainer {
  readonly #setup: ContainerSetup;
  readonly #container: Container;
  readonly #stopWatching: () => void;
  /** The process group of each launch, by the file that asks to stop it. */
  readonly #groups = new Map<string, number>();
  #stopped: Stop | undefined;

  constructor(setup: ContainerSetup) {
    this.#setup = setup;
    this.#container = new Container(setup.plan, setup.prelude + NO_SWEEP);
    this.#stopWatching = watchDisk(setup.spec.root, () => void this.#stop('disk'));
  }

  get name(): string {
    return this.#container.name;
  }

  /** Why its processes are gone. Undefined while it runs. */
  get stopped(): Stop | undefined {
    return this.#stopped ?? (this.#container.alive ? undefined : 'lost');
  }

  start(): Promise<void> {
    return proveIsolation(this.#container, this.#setup);
  }

  /** For scripts of ours, before any process of the agent runs here. */
  ask(script: string, signal: AbortSignal): Promise<string> {
    return ask(this.#container, this.#setup, `(\n${script}\n) </dev/null 2>/dev/null`, signal);
  }

  /** `name` is the path of its files in `/tmp`, without an ending. Calls must not overlap. */
  async launch(command: BackgroundCommand, name: string): Promise<BackgroundResult> {
    const { script, signal } = command;
    const [log, stopFile] = [`${name}.log`, name + STOP_SUFFIX];
    if (script.includes('\0') || Buffer.byteLength(script) > LONGEST_ARGUMENT)
      return { state: 'refused', reason: 'The command is too long, or holds a NUL character. Put it in a file.' };
    try {
      const lacking = `for name in ${NEEDED_PROGRAMS.join(' ')}; do command -v $name >/dev/null || echo $name; done`;
      const missing = (await this.#run(lacking, signal)).output.trim().replaceAll('\n', ', ');
      if (missing) return { state: 'refused', reason: `The image lacks ${missing}, which \`background\` needs.` };
      const portsBefore = portsIn((await this.#run(SOCKETS, signal)).output);
      const launched = await this.#run(`rm -f ${log} ${stopFile}; ${launchScript(command, log)}`, signal);
      const group = Number.parseInt(launched.output, 10);
      if (!(group > 1)) return { state: 'refused', reason: 'The process could not be created.' };
      const { isRunning, ports } = await this.#waitFor(group, signal, portsBefore);
      const { output } = await this.#run(`[ -f ${log} ] && tail -c ${SHOWN_BYTES} ${log}`, signal);
      if (!isRunning) return { state: 'ended', ...readEnding(output) };
      this.#groups.set(stopFile, group);
      // No list of programs forbids `echo`.
      return { state: 'running', output, log, ports, stop: `echo > ${stopFile}` };
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      return { state: 'ended', output: '', exitCode: null, stopped: this.stopped };
    }
  }

  /**
   * Other commands cannot signal into this container, so they ask by a file. Call it after `script` has run. Resolves
   * once each process that it asked to stop is gone, so that its port is free for the next command.
   */
  async stopAsAsked(script: string, signal: AbortSignal): Promise<void> {
    // Any other command must not wait for a container that may be busy.
    if (!script.includes(STOP_SUFFIX) || signal.aborted) return;
    try {
      for (const [stopFile, group] of this.#groups) {
        if ((await this.#run(`[ -e ${stopFile} ]`, signal)).status !== 0) continue;
        this.#groups.delete(stopFile);
        for (const name of ['TERM', 'KILL']) {
          await this.#run(`kill -${name} -${group}`, signal);
          if (!(await this.#waitFor(group, signal)).isRunning) break;
        }
      }
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
    }
  }

  /** A container that shares this one's network must be gone first. */
  remove(): Promise<void> {
    this.#stopWatching();
    return this.#container.remove();
  }

  /** Waits a little for a process group to end or, given `portsBefore`, for another port to open. */
  async #waitFor(group: number, signal: AbortSignal, portsBefore?: readonly number[]) {
    // The shell collects its ended children while it waits for `(:)`. Until then they would count as running.
    const look = `${SOCKETS}\n(:); kill -0 -${group} || kill -0 ${group}`;
    for (const deadline = Date.now() + WAIT_MS; ; await sleep(POLL_MS)) {
      const { output, status } = await this.#run(look, signal);
      const ports = portsBefore ? portsIn(output).filter((port) => !portsBefore.includes(port)) : [];
      if (status !== 0 || ports.length > 0 || Date.now() >= deadline) return { isRunning: status === 0, ports };
    }
  }

  async #run(script: string, signal: AbortSignal): Promise<{ output: string; status: number }> {
    const capture = new OutputCapture();
    const running = this.#container.send(`{\n${script}\n} </dev/null 2>/dev/null`, (chunk) => capture.add(chunk));
    const ending = await watch(running, { timeoutMs: ANSWER_TIMEOUT_MS, signal }, this.#setup.spec.root);
    if (typeof ending === 'number') return { output: capture.text(), status: ending };
    await this.#stop(ending === 'timeout' ? 'lost' : ending);
    throw new Stopped();
  }

  /** Podman removes no container whose network another one shares, so this only ends the processes. */
  #stop(reason: Stop): Promise<void> {
    this.#stopped ??= reason;
    this.#stopWatching();
    return this.#container.kill();
  }
}

function portsIn(sockets: string): number[] {
  return [...new Set([...sockets.matchAll(LISTENER)].map(([, port = '']) => Number.parseInt(port, 16)))];
}
