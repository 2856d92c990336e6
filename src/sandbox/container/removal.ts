import { randomUUID } from 'node:crypto';
import { appendFile, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { makeRetriable } from 'p-retry';
import { unlessMissing, VibeError } from '../../core/errors.ts';
import type { Environment } from '../../core/settings/environment.ts';
import { type Engine, type EngineClient, engineClient, runEngine } from '../engine.ts';
import { type ContainerPlan, RUN_LABEL } from './flags.ts';

/** A daemon that hangs makes every attempt slow, and must not hold the run for long. */
const RETRIES = { retries: 11, minTimeout: 25, factor: 1.35, maxRetryTime: 60_000 };

const HOLDER = '-holder';

/** Recovery tells a holder by its name. */
export function containerName({ scratch, holds }: ContainerPlan): string {
  return `${basename(scratch)}-${randomUUID().slice(0, 8)}${holds ? HOLDER : ''}`;
}

type Remover = EngineClient & Pick<Engine, 'name'>;

/** Resolves only once the container is known to be gone: host git must not meet files that are still being written. */
export async function removeContainer(engine: Remover, name: string): Promise<void> {
  // Podman would otherwise wait ten seconds for a signal that process 1 ignores.
  const remove = ['rm', '--force', '--volumes', ...(engine.name === 'podman' ? ['--time=0'] : []), name];
  await makeRetriable(async () => {
    const { ok, errorLine } = await runEngine(engine, remove);
    if (ok) return;
    // `--rm` may be removing it at this moment, or have done so.
    const listing = await runEngine(engine, ['ps', '--all', '--quiet', `--filter=name=${name}`]);
    if (listing.ok && listing.stdout.trim() === '') return;
    const cure = `Run \`${engine.program} rm --force ${name}\`.`;
    throw new VibeError('environment', `The container could not be removed (${errorLine}). ${cure}`);
  }, RETRIES)();
}

/** Every container that mounts it must be gone first. One that does not exist counts as removed. */
export async function removeVolume(engine: Remover, name: string): Promise<void> {
  await makeRetriable(async () => {
    const { ok, errorLine } = await runEngine(engine, ['volume', 'rm', '--force', name]);
    if (ok) return;
    const cure = `Run \`${engine.program} volume rm ${name}\`.`;
    throw new VibeError('environment', `A volume could not be removed (${errorLine}). ${cure}`);
  }, RETRIES)();
}

/** Notes a volume before it exists, so that recovery finds it. */
export function recordVolume(scratch: string, name: string): Promise<void> {
  return appendFile(join(scratch, 'volumes'), `${name}\n`);
}

/** Notes which engine a run uses, before its first container exists. */
export function recordEngine(scratch: string, { program, name }: Engine): Promise<void> {
  return writeFile(join(scratch, 'engine'), `${program} ${name}`);
}

/** Removes every container and volume of the run that owned `scratch`. */
export async function removeContainersOf(scratch: string, env: Environment): Promise<void> {
  const recorded = await unlessMissing(readFile(join(scratch, 'engine'), 'utf8'));
  if (!recorded) return;
  const client = engineClient(recorded.startsWith('docker') ? 'docker' : 'podman', env);
  const engine: Remover = { ...client, name: recorded.endsWith('docker') ? 'docker' : 'podman' };
  const filter = `--filter=label=${RUN_LABEL}=${basename(scratch)}`;
  const { ok, stdout, errorLine } = await runEngine(engine, ['ps', '--all', '--format={{.Names}}', filter]);
  if (!ok)
    throw new VibeError(
      'environment',
      `${engine.program} did not list the run's containers (${errorLine}). Start it again.`,
    );
  const names = stdout.split('\n').filter(Boolean);
  // Podman keeps a holder for as long as another container shares its namespace.
  for (const holders of [false, true]) {
    const group = names.filter((name) => name.endsWith(HOLDER) === holders);
    await Promise.all(group.map((name) => removeContainer(engine, name)));
  }
  const volumes = (await unlessMissing(readFile(join(scratch, 'volumes'), 'utf8')))?.split('\n') ?? [];
  for (const name of volumes) if (name.startsWith(`${basename(scratch)}-`)) await removeVolume(engine, name);
}
