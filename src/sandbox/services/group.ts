import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../../core/errors.ts';
import { removeFolder } from '../../core/folders.ts';
import { checkServices, ServiceError, type ServiceSpec, statedPorts } from '../../core/services.ts';
import { etcFile } from '../container/accounts.ts';
import type { ContainerPlan } from '../container/flags.ts';
import type { Mount } from '../container/mounts.ts';
import type { Image } from '../image.ts';
import { Holder } from './holder.ts';
import { readyPorts } from './layout.ts';
import { Service } from './service.ts';

interface Found {
  readonly spec: ServiceSpec;
  readonly image: Image;
}

/** The services of one sandbox, and the network namespace that they share with it. */
export class ServiceGroup {
  readonly #sandbox: ContainerPlan;
  readonly #specs: readonly ServiceSpec[];
  #folder: string | undefined;
  #holder: Holder | undefined;
  #services: Service[] = [];

  constructor(sandbox: ContainerPlan, specs: readonly ServiceSpec[]) {
    checkServices(specs);
    this.#sandbox = sandbox;
    this.#specs = specs;
  }

  /** Resolves, once all are healthy, to what the sandbox needs to join them. Call `remove` after a failure too. */
  async start(
    getImage: (name: string) => Promise<Image>,
    signal: AbortSignal,
  ): Promise<{ joins: string; mounts: Mount[] }> {
    const found = await Promise.all(
      this.#specs.map(async (spec) => {
        const image = await getImage(spec.image).catch((error: unknown) => {
          signal.throwIfAborted();
          throw new ServiceError(spec.name, `has no image. ${messageOf(error)}`);
        });
        return { spec, image };
      }),
    );
    refuseSharedPorts(found);
    const folder = (this.#folder = await mkdtemp(join(this.#sandbox.scratch, 'services-')));
    const names = this.#specs.map(({ name }) => name);
    const holder = (this.#holder = new Holder(this.#sandbox, names, signal));
    const shared = { joins: holder.name, mounts: [await etcFile(folder, 'hosts', await holder.start())] };
    this.#services = found.map(({ spec, image }) => new Service(spec, image, { ...this.#sandbox, ...shared }));

    // The first failure stops the others, and all have settled before anything is removed.
    const failed = new AbortController();
    const stop = AbortSignal.any([signal, failed.signal]);
    await Promise.all(
      this.#services.map((service) =>
        service.start(holder, folder, stop).catch((error: unknown) => failed.abort(error)),
      ),
    );
    stop.throwIfAborted();
    return shared;
  }

  /** The sandbox's container must be gone first. After a failure, the next call tries again. */
  async remove(): Promise<void> {
    await Promise.all(this.#services.map((service) => service.remove()));
    this.#services = [];
    await this.#holder?.remove();
    if (this.#folder) await removeFolder(this.#folder);
  }
}

/** `checkServices` cannot see the ports that only an image states. One service would pass for the other. */
function refuseSharedPorts(found: readonly Found[]): void {
  const owners = new Map<number, string>();
  for (const { spec, image } of found) {
    for (const port of new Set([...statedPorts(spec), ...readyPorts(spec, image)])) {
      const other = owners.get(port);
      if (other)
        throw new ServiceError(
          spec.name,
          `and ${other} both use port ${port}, and services share one address. Remove one.`,
        );
      owners.set(port, spec.name);
    }
  }
}
