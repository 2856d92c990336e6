import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { quote } from 'shell-quote';
import { spawn } from '../../core/process.ts';
import { parsePort, SERVICE_LIMITS, ServiceError, type ServiceSpec } from '../../core/services.ts';
import { accountFiles } from '../container/accounts.ts';
import { containerFlags, type ContainerPlan } from '../container/flags.ts';
import { containerName, removeContainer } from '../container/removal.ts';
import { lastLine, runEngine } from '../engine.ts';
import type { Image } from '../image.ts';
import { OutputCapture } from '../output.ts';
import { RELAYS } from './forward.ts';
import type { Holder } from './holder.ts';
import { initMount } from './init-mount.ts';
import { healthCommand, readyPorts, serviceIdentity, serviceVariables, tmpfsFlags } from './layout.ts';

const POLL_MS = 100;
const HEALTH_TIMEOUT_MS = 30_000;
const LOG_CHARACTERS = 3000;

/** One service's container. It runs its image's own entrypoint. */
export class Service {
  readonly #spec: ServiceSpec;
  readonly #image: Image;
  readonly #plan: ContainerPlan;
  readonly #name: string;
  readonly #log = new OutputCapture();
  #endClient: (() => Promise<void>) | undefined;
  #ended = false;

  /** `shared` joins the holder, and mounts nothing of the sandbox's. */
  constructor(spec: ServiceSpec, image: Image, shared: ContainerPlan) {
    const limits = { ...shared.limits, memory: SERVICE_LIMITS.memory, tmpSize: SERVICE_LIMITS.memory };
    this.#spec = spec;
    this.#image = image;
    this.#plan = { ...shared, image: image.id, identity: serviceIdentity(image), limits };
    this.#name = containerName(this.#plan);
  }

  /** Resolves once it is healthy. Files that it needs go beneath `folder`. */
  async start(holder: Holder, folder: string, signal: AbortSignal): Promise<void> {
    await this.#create(await mkdtemp(join(folder, 'service-')));
    signal.throwIfAborted();
    this.#attach();
    const forwards = this.#spec.ports
      .flatMap((port) => parsePort(port) ?? [])
      .filter(({ own, mapped }) => own !== mapped);
    for (const { own, mapped } of forwards) {
      if (await holder.forward(mapped, own)) continue;
      const programs = Object.keys(RELAYS).join(', ');
      throw this.#failure(
        `cannot answer on port ${mapped}: the sandbox's image has none of ${programs}. Add one, or use port ${own}.`,
      );
    }
    const relayed = forwards.map(({ mapped }) => mapped);
    const deadline = Date.now() + SERVICE_LIMITS.startSeconds * 1000;
    for (;;) {
      const problem = await this.#notReady(await holder.listeningPorts(), relayed, signal);
      signal.throwIfAborted();
      if (this.#ended) throw this.#failure('ended before it was healthy. Check its image and its variables.');
      if (!problem) return;
      if (Date.now() > deadline)
        throw this.#failure(
          `was not healthy after ${SERVICE_LIMITS.startSeconds} s: ${problem}. Check its ports and its health command.`,
        );
      await sleep(POLL_MS);
    }
  }

  /** Call it only once `start` has settled. */
  async remove(): Promise<void> {
    try {
      await removeContainer(this.#plan.engine, this.#name);
    } finally {
      await this.#endClient?.();
    }
  }

  /** It is not interrupted, so that afterwards the container either exists or never will. */
  async #create(folder: string): Promise<void> {
    const { engine, identity, image } = this.#plan;
    // An image that names its user has an account for it.
    const named = identity.flags.includes(`--user=${this.#image.user}`) || /^[1-9]/.test(this.#image.user);
    const accounts = named ? [] : await accountFiles(folder, identity, { home: '/tmp' });
    const plan = {
      ...this.#plan,
      mounts: [...this.#plan.mounts, ...accounts, ...(await initMount(folder, this.#spec))],
    };
    const flags = [...containerFlags(plan, this.#name), ...tmpfsFlags(this.#spec.name, this.#image, identity, engine)];
    // In a file, so that no value shows in a process list or steers the engine's client.
    const file = join(folder, 'variables');
    const lines = serviceVariables(this.#spec, this.#image).map(([name, value]) => `${name}=${value}\n`);
    await writeFile(file, lines.join(''), { mode: 0o600 });
    // Both engines read no flag after the image.
    const args = ['create', ...flags, `--env-file=${file}`, image, ...(this.#spec.command ?? [])];
    const { ok, errorLine } = await runEngine(engine, args);
    await rm(file);
    if (!ok) throw this.#failure(`could not be created (${errorLine}). Check its image.`);
  }

  #attach(): void {
    const { engine, scratch } = this.#plan;
    const client = spawn(engine.program, ['start', '--attach', this.#name], {
      env: engine.env,
      cwd: scratch,
      detached: process.platform !== 'win32',
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    for (const pipe of [client.stdout, client.stderr]) pipe.on('data', (chunk: Buffer) => this.#log.add(chunk));
    client.on('error', (error) => this.#log.add(Buffer.from(error.message)));
    const closed = new Promise<void>((resolve) =>
      client.on('close', () => {
        this.#ended = true;
        resolve();
      }),
    );
    this.#endClient = () => {
      client.kill('SIGKILL');
      for (const pipe of [client.stdout, client.stderr]) pipe.destroy();
      return closed;
    };
  }

  /** The port counts even with a health command, which may pass against the entrypoint's temporary server. */
  async #notReady(listening: number[], relayed: number[], signal: AbortSignal): Promise<string | undefined> {
    const { engine } = this.#plan;
    const ports = readyPorts(this.#spec, this.#image);
    if (ports.length > 0 && !ports.some((port) => listening.includes(port)))
      return `it does not listen on port ${ports.join(' or ')}`;
    const closed = relayed.find((port) => !listening.includes(port));
    if (closed) return `port ${closed} could not be forwarded`;
    const health = healthCommand(this.#spec, this.#image);
    if (health !== undefined) {
      const options = { input: `eval ${quote([health])} </dev/null 2>&1\n`, timeout: HEALTH_TIMEOUT_MS, signal };
      const { ok, stdout, errorLine } = await runEngine(engine, ['exec', '--interactive', this.#name, 'sh'], options);
      return ok ? undefined : `its health command fails (${lastLine(stdout) || errorLine})`;
    }
    if (ports.length > 0) return undefined;
    const { stdout } = await runEngine(engine, ['inspect', '--format={{.State.Running}}', this.#name]);
    return stdout.trim() === 'true' ? undefined : 'it does not run';
  }

  #failure(problem: string): ServiceError {
    return new ServiceError(this.#spec.name, problem, this.#log.text().trimEnd().slice(-LOG_CHARACTERS));
  }
}
