// What is asked of a new container before any command runs in it.
import { randomUUID } from 'node:crypto';
import { rm, writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { VibeError } from '../../core/errors.ts';
import type { SandboxSpec } from '../../core/runner.ts';
import { watch } from '../watchdog.ts';
import type { Container } from './container.ts';
import type { ContainerPlan } from './flags.ts';
import { probeProblem, probeScript } from './probe.ts';

const START_TIMEOUT_MS = 120_000;
const MOST_BYTES = 4 * 1024 * 1024;

interface Started {
  readonly plan: ContainerPlan;
  readonly spec: SandboxSpec;
}

/** Throws unless the container is isolated as planned. */
export async function proveIsolation(container: Container, setup: Started): Promise<void> {
  const { plan, spec } = setup;
  const marker = `.vibe-probe-${randomUUID()}`;
  try {
    await writeFile(join(spec.root, marker), '', { flag: 'wx' });
    const problem = probeProblem(await ask(container, setup, probeScript(marker), spec.signal), plan);
    if (problem) throw new VibeError('environment', problem);
  } finally {
    await rm(join(spec.root, marker), { force: true });
  }
}

/** The names on `PATH`. This is no part of the probe, because a file's name could imitate one of the probe's lines. */
export async function programsOnPath(container: Container, setup: Started): Promise<string[]> {
  const script = `(IFS=:; for folder in $PATH; do printf '%s\\n' "$folder"/*; done)`;
  const paths = (await ask(container, setup, script, setup.spec.signal)).split('\n');
  return paths.map((path) => posix.basename(path)).filter((name) => name !== '*' && name !== '');
}

/** Gives a script's output. A container that never answers is the engine's failure, not a command's. */
export async function ask(
  container: Container,
  { plan, spec }: Started,
  script: string,
  signal: AbortSignal,
): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  const running = container.send(script, (chunk) => (size += chunk.length) <= MOST_BYTES && chunks.push(chunk));
  const ending = await watch(running, { timeoutMs: START_TIMEOUT_MS, signal }, spec.root);
  if (typeof ending === 'number') return Buffer.concat(chunks).toString();
  signal.throwIfAborted();
  const cause = ending === 'lost' ? container.errorLine : ending === 'disk' ? 'the disk is full' : 'it did not answer';
  const network = spec.network === 'none' ? '' : ` that the network ${spec.network} works,`;
  const cure = `Check that the image has sh,${network} and that the engine runs on this machine; \`vibe-runner doctor --run\` tries it.`;
  throw new VibeError(
    'environment',
    `${plan.engine.program} could not start a container from ${spec.image} (${cause}). ${cure}`,
  );
}
