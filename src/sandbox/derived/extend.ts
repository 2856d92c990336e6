import { createHash } from 'node:crypto';
import { messageOf, VibeError } from '../../core/errors.ts';
import type { Emit } from '../../core/events.ts';
import type { ExtendedImage, ImageRequest } from '../../core/runner.ts';
import { isImageReference } from '../../core/services.ts';
import { PACKAGE_NAME } from '../../core/settings/values.ts';
import { type ContainerPlan, PROXY_VARIABLES } from '../container/flags.ts';
import { asUser } from '../container/identity.ts';
import { type Image, localImage } from '../image.ts';
import { checkNetwork } from '../validate.ts';
import { Builder } from './builder.ts';
import { installPackages } from './packages.ts';
import { type Contents, findKept, labelsFor, pruneExpired, REPOSITORY } from './store.ts';
import { copyToolchain, type LeftOut, PROGRAM_NAME, type Toolchain } from './toolchain.ts';

/** Raise it when the same request would give another image. */
const RECIPE = 1;
const MOST = { packages: 200, toolchains: 8 };

export interface BuildHost extends Pick<ContainerPlan, 'engine' | 'scratch' | 'limits'> {
  /** Only the proxy addresses among them are used. */
  readonly variables: Readonly<Record<string, string>>;
  readonly emit: Emit;
}

interface Order extends Pick<ImageRequest, 'network' | 'signal'> {
  readonly tag: string;
  readonly base: Image;
  readonly packages: readonly string[];
  readonly toolchains: readonly Toolchain[];
}

/** Two runs that build the same image at once each get their own, and the later one keeps the tag. */
export async function extendImage(
  request: ImageRequest,
  host: BuildHost,
  getImage: (name: string) => Promise<Image>,
): Promise<ExtendedImage & { found: Image }> {
  checkRequest(request);
  const base = await getImage(request.image);
  const packages = [...new Set(request.systemPackages)].sort();
  const toolchains: Toolchain[] = [];
  const unavailable: { name: string; reason: string }[] = [];
  for (const { image: name, programs } of request.toolchains) {
    try {
      toolchains.push({ name, programs, image: await getImage(name) });
    } catch (error) {
      request.signal.throwIfAborted();
      unavailable.push({ name, reason: messageOf(error) });
    }
  }
  if (packages.length + toolchains.length === 0)
    return { image: request.image, found: base, env: {}, path: [], missing: unavailable };

  const sources = toolchains.map(({ name, image, programs }) => [name, image.id, programs]);
  const key = JSON.stringify([RECIPE, base.id, packages, sources, request.network]);
  const tag = `${REPOSITORY}:${createHash('sha256').update(key).digest('hex').slice(0, 32)}`;
  let result = await findKept(host.engine, tag);
  if (!result) {
    const added = [...toolchains.map(({ name }) => name), ...packages].join(', ');
    host.emit({ type: 'stage', stage: 'sandbox', text: `Adding ${added} to ${request.image}` });
    result = await build({ ...request, tag, base, packages, toolchains }, host);
    await pruneExpired(host.engine);
  }
  return { ...result, image: tag, missing: [...unavailable, ...result.missing] };
}

function checkRequest({ systemPackages, toolchains, network }: ImageRequest): void {
  checkNetwork(network, 'setup-network');
  const refuse = (text: string, kind: string, example: string): never => {
    throw new VibeError('settings', `${JSON.stringify(text)} is no ${kind} name. Write one such as ${example}.`);
  };
  if (systemPackages.length > MOST.packages || toolchains.length > MOST.toolchains)
    throw new VibeError(
      'settings',
      `At most ${MOST.packages} system packages and ${MOST.toolchains} toolchains can be added. Set image to one that has the rest.`,
    );
  for (const name of systemPackages) if (!PACKAGE_NAME.test(name)) refuse(name, 'package', 'libpq-dev');
  for (const { image, programs } of toolchains) {
    if (!isImageReference(image)) refuse(image, 'image', 'node:24');
    for (const name of programs.length > 0 ? programs : [''])
      if (!PROGRAM_NAME.test(name)) refuse(name, 'program', 'node');
  }
}

/** `dropped` are the toolchains that earlier attempts gave up on. */
async function build(
  order: Order,
  host: BuildHost,
  dropped: readonly (LeftOut & { name: string })[] = [],
): Promise<Contents & { found: Image }> {
  const { engine, scratch, limits, variables } = host;
  const { base, network, signal } = order;
  const identity = asUser({ uid: 0, gid: 0 });
  const builder = new Builder({ engine, scratch, limits, identity, network, image: base.id, mounts: [] }, signal);
  try {
    const env: Record<string, string> = {};
    const path: string[] = [];
    const missing = dropped.map(({ name, reason }) => ({ name, reason }));
    for (const toolchain of order.toolchains) {
      const copied = await copyToolchain(builder, toolchain, base);
      if ('reason' in copied) {
        // What was copied of it could hide programs of the base image that work.
        await builder.remove();
        const toolchains = order.toolchains.filter((other) => other !== toolchain);
        return await build({ ...order, toolchains }, host, [...dropped, { name: toolchain.name, ...copied }]);
      }
      Object.assign(env, copied.env);
      path.push(...copied.path);
      missing.push(...copied.absent.map((name) => ({ name, reason: `it cannot be copied from ${toolchain.name}` })));
    }
    const proxies = Object.fromEntries(Object.entries(variables).filter(([name]) => PROXY_VARIABLES.includes(name)));
    const installed = await installPackages(builder, order.packages, proxies);
    // With nothing asked of it so far, the container may still be starting.
    await builder.run(':');
    const contents = { env, path: [...new Set(path)], missing: [...missing, ...installed.missing] };
    const id = await builder.commit(
      order.tag,
      labelsFor(contents, installed.final && dropped.every(({ final }) => final)),
    );
    const found = await localImage(engine, id);
    if (found) return { ...contents, found };
    throw new VibeError('environment', 'The extended image was removed as soon as it was built. Run again.');
  } finally {
    await builder.remove();
  }
}
