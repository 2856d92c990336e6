import { basename, dirname } from 'node:path/posix';
import { quote } from 'shell-quote';
import { VibeError } from '../../core/errors.ts';
import { spawn } from '../../core/process.ts';
import type { Container } from '../container/container.ts';
import type { ContainerPlan } from '../container/flags.ts';
import { helperContainer, runScript } from '../container/own-script.ts';
import { lastLine, runEngine } from '../engine.ts';

const STEP_TIMEOUT_MS = 20 * 60_000;

/** The container whose files become the derived image. It is the only one in which root can write. */
export class Builder {
  /** Without `builds`, so that it also serves for a toolchain's own container. */
  readonly plan: ContainerPlan;
  readonly signal: AbortSignal;
  readonly #container: Container;

  constructor(plan: ContainerPlan, signal: AbortSignal) {
    this.plan = plan;
    this.signal = signal;
    this.#container = helperContainer({ ...plan, builds: true });
  }

  /** Variables go in with the script, so the image keeps none of them. */
  run(script: string, variables: Readonly<Record<string, string>> = {}): ReturnType<typeof runScript> {
    const exports = Object.entries(variables).map(([name, value]) => `export ${name}=${quote([value])}\n`);
    const options = { scratch: this.plan.scratch, signal: this.signal, timeoutMs: STEP_TIMEOUT_MS };
    return runScript(this.#container, exports.join('') + script, options);
  }

  /** Copies a folder of another container to the same path here. Resolves to the reason if that fails. */
  async copy(from: Container, folder: string): Promise<string | undefined> {
    const { engine, scratch } = this.plan;
    await this.run(`mkdir -p ${quote([dirname(folder)])}`);
    const signal = AbortSignal.any([this.signal, AbortSignal.timeout(STEP_TIMEOUT_MS)]);
    const options = { env: { ...engine.env, TMPDIR: scratch }, signal };
    const reader = spawn(engine.program, ['cp', `${from.name}:${folder}`, '-'], options);
    const writer = spawn(engine.program, ['cp', '-', `${this.#container.name}:${dirname(folder)}`], options);
    reader.stdout.pipe(writer.stdin).on('error', () => {});
    // Otherwise the reader would wait for ever on a writer that has failed.
    writer.on('close', () => reader.stdout.unpipe().resume());
    let errors = '';
    const statuses = await Promise.all(
      [reader, writer].map((client) => {
        client.stderr.on('data', (chunk: Buffer) => (errors = (errors + chunk.toString()).slice(-4000)));
        client.on('error', (error) => (errors = error.message));
        return new Promise((resolve) => client.on('close', resolve));
      }),
    );
    this.signal.throwIfAborted();
    return statuses.every((status) => status === 0)
      ? undefined
      : `${basename(folder)} could not be copied (${lastLine(errors)})`;
  }

  /** Resolves to the new image's id. */
  async commit(tag: string, labels: Readonly<Record<string, string>>): Promise<string> {
    const { engine, scratch } = this.plan;
    const changes = Object.entries(labels).map(([name, value]) => `--change=LABEL ${name}=${value}`);
    // Podman stages the layer in TMPDIR, where a kill would otherwise leave it.
    const client = { ...engine, env: { ...engine.env, TMPDIR: scratch } };
    const args = ['commit', '--pause=false', ...changes, this.#container.name, tag];
    const { ok, stdout, errorLine } = await runEngine(client, args, { signal: this.signal, timeout: STEP_TIMEOUT_MS });
    this.signal.throwIfAborted();
    if (ok) return lastLine(stdout);
    throw new VibeError(
      'environment',
      `The extended image could not be saved (${errorLine}). Check that the disk has room.`,
    );
  }

  remove(): Promise<void> {
    return this.#container.remove();
  }
}
