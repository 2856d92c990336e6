import { setTimeout as sleep } from 'node:timers/promises';
import { quote } from 'shell-quote';
import type { BackgroundCommand, BackgroundResult } from '../../core/runner.ts';
import { OutputCapture } from '../output.ts';
import { type Stop, watch, watchDisk } from '../watchdog.ts';
import { Container } from './container.ts';
import { NO_SWEEP, printFile } from './own-script.ts';
import type { ContainerSetup } from './sandbox.ts';
import { ask, proveIsolation } from './start.ts';
import { LONGEST_ARGUMENT } from './supervisor.ts';

/** How long a start waits for the process to listen on a port, or to end. */
const WAIT_MS = 2000;
const POLL_MS = 40;
const ANSWER_TIMEOUT_MS = 60_000;
const SHOWN_BYTES = 20_000;

const LISTENER = /^\s*\d+: [\dA-F]+:([\dA-F]{4}) \S+ 0A /gm;
const SOCKETS = ['/proc/net/tcp', '/proc/net/tcp6'].map(printFile).join('\n');
const LAST_LINE = /\[The command ended with exit code \d+\.\]\n$/;

/** The script comes in a variable, so that `pkill -f` does not match this shell, and nothing can edit it once judged. */
const WRAPPER =
  'script=$vibe_script; unset vibe_script; "$0" -c -- "$script"; status=$?; echo "[The command ended with exit code $status.]"; exit $status';

class Stopped extends Error {}

/** The container in which processes outlive the command that started them. */
export class BackgroundContainer {
  readonly #setup: ContainerSetup;
  readonly #container: Container;
  readonly #stopWatching: () => void;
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

  /** Calls must not overlap. */
  async launch({ script, cwd, signal }: BackgroundCommand, log: string): Promise<BackgroundResult> {
    if (script.includes('\0') || Buffer.byteLength(script) > LONGEST_ARGUMENT)
      return { state: 'refused', reason: 'The command is too long, or holds a NUL character. Put it in a file.' };
    try {
      if ((await this.#run('command -v setsid', signal)).status !== 0)
        return { state: 'refused', reason: 'The image has no setsid, so the process could not be stopped again.' };
      const portsBefore = portsIn((await this.#run(SOCKETS, signal)).output);
      // Its own process group lets one signal reach all that it starts.
      const start = `export vibe_script=${quote([script])}; cd ${quote([cwd])} && exec setsid sh -c ${quote([WRAPPER])} "$vibe_shell"`;
      const launched = await this.#run(`rm -f ${log}; (${start}) </dev/null >>${log} 2>&1 & echo $!`, signal);
      const group = Number.parseInt(launched.output, 10) || 0;
      const { isRunning, ports } = await this.#waitFor(group, portsBefore, signal);
      const { output } = await this.#run(`[ -f ${log} ] && tail -c ${SHOWN_BYTES} ${log}`, signal);
      if (isRunning) return { state: 'running', output, log, ports, stop: `kill -TERM -${group}` };
      const { status } = await this.#run(`wait ${group}`, signal);
      return { state: 'ended', output: output.replace(LAST_LINE, ''), exitCode: status };
    } catch (error) {
      if (!(error instanceof Stopped)) throw error;
      return { state: 'ended', output: '', exitCode: null, stopped: this.stopped };
    }
  }

  /** A container that shares this one's network must be gone first. */
  remove(): Promise<void> {
    this.#stopWatching();
    return this.#container.remove();
  }

  async #waitFor(group: number, portsBefore: readonly number[], signal: AbortSignal) {
    // The shell collects its ended children while it waits for `(:)`. Until then they would count as running.
    const look = `${SOCKETS}\n(:); kill -0 -${group} || kill -0 ${group}`;
    for (const deadline = Date.now() + WAIT_MS; ; await sleep(POLL_MS)) {
      const { output, status } = await this.#run(look, signal);
      const ports = portsIn(output).filter((port) => !portsBefore.includes(port));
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
