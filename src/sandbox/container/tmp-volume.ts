// A `--tmpfs` belongs to one container. A volume of that type is as private and as bounded, and two can mount it.
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { VibeError } from '../../core/errors.ts';
import { runEngine } from '../engine.ts';
import { type ContainerPlan, RUN_LABEL } from './flags.ts';
import { recordVolume } from './removal.ts';

/** Gives the new volume's name. Its content lasts while a container has it mounted. */
export async function createTmpVolume(plan: ContainerPlan): Promise<string> {
  const { engine, scratch } = plan;
  const name = `${basename(scratch)}-${randomUUID().slice(0, 8)}-tmp`;
  const options = ['type=tmpfs', 'device=tmpfs', `o=exec,nosuid,nodev,mode=1777,${await sizeOption(plan)}`];
  await recordVolume(scratch, name);
  const flags = [`--label=${RUN_LABEL}=${basename(scratch)}`, ...options.map((option) => `--opt=${option}`)];
  const { ok, errorLine } = await runEngine(engine, ['volume', 'create', '--driver=local', ...flags, name]);
  if (ok) return name;
  throw new VibeError('environment', `${engine.program} could not create a volume in memory (${errorLine}).`);
}

/** Podman takes `size` for a disk quota and refuses it, so there the same bound is given in pages. */
async function sizeOption({ engine, limits: { tmpSize } }: ContainerPlan): Promise<string> {
  if (engine.name === 'docker') return `size=${tmpSize}`;
  const mappings = await readFile('/proc/self/smaps', 'latin1').catch(() => '');
  const pageKib = Number(/^KernelPageSize:\s+(\d+) kB/m.exec(mappings)?.[1] ?? 4);
  const kib = Number.parseInt(tmpSize, 10) * 1024 ** 'kmg'.indexOf(tmpSize.slice(-1));
  return `nr_blocks=${Math.ceil(kib / pageKib)}`;
}
