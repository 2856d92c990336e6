import { randomUUID } from 'node:crypto';
import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { VibeError } from '../../core/errors.ts';
import {
  type BackgroundCommand,
  type BackgroundResult,
  type Command,
  type CommandResult,
  type Sandbox,
  SANDBOX_HOME,
  type SandboxInfo,
  type SandboxTmp,
  WORKSPACE,
} from '../../core/runner.ts';
import { etcFile } from './accounts.ts';
import { BackgroundContainer } from './background.ts';
import { printFile } from './own-script.ts';
import { removeVolume } from './removal.ts';
import { ContainerSandbox, type ContainerSetup, withMounts } from './sandbox.ts';
import { tmpFiles } from './tmp-files.ts';
import { createTmpVolume } from './tmp-volume.ts';

const COPY_TIMEOUT_MS = 120_000;

/**
 * An agent's sandbox. It is one container until something must outlive a command. Then a second one starts, which holds
 * `/tmp` and the network namespace, and the first is replaced by one that shares them. Most runs never pay for that.
 */
export class AgentSandbox implements Sandbox {
  readonly info: SandboxInfo;
  readonly programs: readonly string[] | undefined;
  readonly tmp: SandboxTmp;
  readonly #setup: ContainerSetup;
  readonly #closing = new AbortController();
  #commands: ContainerSandbox;
  #background: BackgroundContainer | undefined;
  #volume: string | undefined;
  #untold: CommandResult['backgroundStopped'];
  #launches = 0;
  #queue: Promise<unknown> = Promise.resolve();

  /** `commands` has been started with `setup`. */
  constructor(setup: ContainerSetup, commands: ContainerSandbox) {
    this.info = commands.info;
    this.programs = commands.programs;
    this.#setup = setup;
    this.#commands = commands;
    this.tmp = tmpFiles(({ script, writes, timeoutMs, signal }, onOutput) =>
      this.#inTurn(signal, async (signal) => {
        // With a container for each command, the file would be gone before the next one.
        if (writes && !setup.reuse && typeof (await this.#share(signal)) === 'string') return 'lost';
        return this.#commands.send(script, { timeoutMs, signal }, onOutput);
      }),
    );
  }

  exec(command: Command): Promise<CommandResult> {
    return this.#inTurn(command.signal, async (signal) => {
      const result = await this.#commands.exec({ ...command, signal });
      await this.#background?.stopAsAsked(command.script, signal);
      return this.#withNews(result);
    });
  }

  startBackground(command: BackgroundCommand): Promise<BackgroundResult> {
    return this.#inTurn(command.signal, async (signal) => {
      const background = await this.#share(signal);
      if (signal.aborted) return { state: 'ended', output: '', exitCode: null, stopped: 'cancelled' };
      if (typeof background === 'string') return { state: 'refused', reason: background };
      return this.#withNews(await background.launch({ ...command, signal }, `/tmp/background-${++this.#launches}`));
    });
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#queue;
    await this.#commands.close();
    await this.#removeShared();
  }

  #inTurn<T>(given: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const result = this.#queue.then(async () => {
      const stopped = this.#background?.stopped;
      if (stopped) {
        this.#untold = stopped === 'disk' ? 'disk' : 'lost';
        await this.#unshare();
      }
      return work(AbortSignal.any([given, this.#closing.signal]));
    });
    this.#queue = result.catch(() => {});
    return result;
  }

  #withNews<T>(result: T): T & Pick<CommandResult, 'backgroundStopped'> {
    const backgroundStopped = this.#untold;
    this.#untold = undefined;
    return { ...result, ...(backgroundStopped && { backgroundStopped }) };
  }

  /** Gives the second container, or why there is none. Commands go on working either way. */
  async #share(signal: AbortSignal): Promise<BackgroundContainer | string> {
    if (this.#background) return this.#background;
    const first = this.#commands;
    try {
      signal.throwIfAborted();
      return await this.#startShared(signal);
    } catch (error) {
      await (this.#commands === first ? this.#removeShared() : this.#unshare());
      if (signal.aborted) return 'The run was cancelled.';
      if (error instanceof VibeError) return error.message;
      throw error;
    }
  }

  async #startShared(signal: AbortSignal): Promise<BackgroundContainer> {
    const { plan, spec } = this.#setup;
    const tmpVolume = (this.#volume = await createTmpVolume(plan));
    let shared: ContainerSetup = { ...this.#setup, spec: { ...spec, signal }, plan: { ...plan, tmpVolume } };
    // Where there are services, their holder has the network namespace already.
    const holding = { ...shared, plan: { ...shared.plan, ...(!plan.joins && { holds: [] }) } };
    const background = (this.#background = new BackgroundContainer(holding));
    await background.start();
    if (!plan.joins) {
      const hosts = await background.ask(printFile('/etc/hosts'), signal);
      const mount = await etcFile(await mkdtemp(join(plan.scratch, 'etc-')), 'hosts', hosts);
      shared = withMounts({ ...shared, plan: { ...shared.plan, joins: background.name } }, [mount]);
    }
    await this.#copyTmp(background, signal);
    await this.#commands.close();
    this.#commands = new ContainerSandbox(shared);
    await this.#commands.start(Promise.resolve());
    return background;
  }

  /** What is in `/tmp` so far goes over by way of the home folder, which both containers have. */
  async #copyTmp(background: BackgroundContainer, signal: AbortSignal): Promise<void> {
    if (!this.#commands.isRunning) return;
    const folder = `${SANDBOX_HOME}/.vibe-tmp-${randomUUID()}`;
    const script = `cp -pPR /tmp ${folder}`;
    await this.#commands.exec({ script, cwd: WORKSPACE, timeoutMs: COPY_TIMEOUT_MS, signal });
    await background.ask(`cp -pPR ${folder}/. /tmp; chmod -R u+w ${folder}; rm -rf ${folder}`, signal);
  }

  async #unshare(): Promise<void> {
    await this.#commands.close();
    await this.#removeShared();
    this.#commands = new ContainerSandbox(this.#setup);
  }

  async #removeShared(): Promise<void> {
    await this.#background?.remove();
    this.#background = undefined;
    if (this.#volume) await removeVolume(this.#setup.plan.engine, this.#volume);
    this.#volume = undefined;
  }
}
