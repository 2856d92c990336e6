// Gets what the plan names. What was only inferred and cannot be had is dropped with a note; a setting must work.
import { messageOf, VibeError } from '../core/errors.ts';
import type { RunContext } from '../core/host.ts';
import type { CommandRunner, ExtendedImage } from '../core/runner.ts';
import type { RepositoryFiles } from '../core/workspace.ts';
import { NAME_A_NETWORK } from './diagnosis.ts';
import { cite, isInferred, valuesOf } from './facts.ts';
import { type EnvironmentPlan, planEnvironment } from './plan.ts';

export interface Provisioning extends Pick<RunContext, 'settings' | 'signal'> {
  readonly runner: CommandRunner;
  /** Gives the name to use for an image. Throws where the operator does not permit it. */
  readonly permitImage?: (image: string) => string;
}

/**
 * Plans, and plans again without each image that cannot be had. The result's `image` is ready to run. `unfit` are the
 * images that are known not to work, each with the reason.
 */
export async function provision(
  files: RepositoryFiles,
  options: Provisioning,
  unfit: ReadonlyMap<string, Error> = new Map(),
): Promise<EnvironmentPlan> {
  const { settings, runner, signal, permitImage = (image) => image } = options;
  const unavailable = new Map<string, unknown>(unfit);
  for (;;) {
    const plan = await planEnvironment(files, settings, new Set(unavailable.keys()));
    if (unavailable.has(plan.image)) throw unavailable.get(plan.image);
    const before = unavailable.size;
    const obtain = async (name: string, given = false): Promise<string> => {
      try {
        const image = given ? name : permitImage(name);
        await runner.prepare?.(image, signal);
        return image;
      } catch (error) {
        if (given || signal.aborted) throw error;
        unavailable.set(name, error);
        return name;
      }
    };
    const image = await obtain(plan.image, settings.image !== 'auto');
    if (unavailable.size > before) continue;
    const { services, notes } = permittedServices(plan, options);
    const whyNot = whyNotExtended(options);
    for (const { value } of plan.toolchains) {
      if (whyNot) unavailable.set(value.image, new Error(`${whyNot}.`));
      else await obtain(value.image);
    }
    if (unavailable.size > before) continue;

    const extended = await extend({ ...plan, image }, options);
    for (const { name, reason } of extended.missing)
      if (plan.toolchains.some(({ value }) => value.image === name)) unavailable.set(name, new Error(`${reason}.`));
    if (unavailable.size > before) continue;
    return {
      ...plan,
      image: extended.image,
      services,
      systemPackages: plan.systemPackages.filter(({ value }) => !extended.missing.some(({ name }) => name === value)),
      env: { ...extended.env, ...plan.env },
      path: [...plan.path, ...extended.path],
      notes: [
        ...[...unavailable].map(([name, error]) => `The run goes on without the image ${name}. ${messageOf(error)}`),
        ...plan.notes,
        ...notes,
        ...missingPackages(plan, extended, options),
      ],
    };
  }
}

/** The change to the plan that adds these packages as well, where `system-packages` and the operator allow that. */
export async function withPackages(plan: EnvironmentPlan, names: readonly string[], options: Provisioning) {
  if (whyNotExtended(options) || !options.settings.systemPackages.includes('auto')) return undefined;
  const added = names.map((value) => ({ value, source: { setting: 'system-packages' } }));
  const { image, missing } = await extend({ ...plan, systemPackages: added, toolchains: [] }, options);
  return missing.length > 0 ? undefined : { image, systemPackages: [...plan.systemPackages, ...added] };
}

function whyNotExtended({ settings, runner }: Provisioning): string | undefined {
  if (!runner.extendImage) return 'This runner cannot add to an image';
  return settings.extendImage ? undefined : 'The operator has set extend-image to false';
}

async function extend(plan: EnvironmentPlan, options: Provisioning): Promise<ExtendedImage> {
  const { settings, runner, signal } = options;
  const [systemPackages, toolchains] = [valuesOf(plan.systemPackages), valuesOf(plan.toolchains)];
  const without = (reason: string): ExtendedImage => {
    const missing = [...systemPackages, ...toolchains.map(({ image }) => image)].map((name) => ({ name, reason }));
    return { image: plan.image, env: {}, path: [], missing };
  };
  if (!runner.extendImage || !settings.extendImage || systemPackages.length + toolchains.length === 0)
    return without(whyNotExtended(options) ?? '');
  return runner
    .extendImage({ image: plan.image, systemPackages, toolchains, network: settings.setupNetwork, signal })
    .catch((error: unknown) => (signal.throwIfAborted(), without(messageOf(error).replace(/\.$/, ''))));
}

function missingPackages(plan: EnvironmentPlan, { missing }: ExtendedImage, options: Provisioning): string[] {
  const isOffline = options.settings.setupNetwork === 'none' && !whyNotExtended(options);
  const offline = isOffline ? ` That step had no network: ${NAME_A_NETWORK}.` : '';
  return plan.systemPackages.flatMap((fact) => {
    const reason = missing.find(({ name }) => name === fact.value)?.reason;
    if (reason === undefined) return [];
    const problem = `The package ${fact.value} could not be added (${reason}).${offline}`;
    if (isInferred(fact)) return [`${cite(fact.source)}: ${problem} The run goes on without it.`];
    throw new VibeError('setup', `${problem} Correct system-packages, or set image to one that has it.`);
  });
}

function permittedServices({ services }: EnvironmentPlan, { runner, permitImage = (image) => image }: Provisioning) {
  const notes: string[] = [];
  const permitted = services.flatMap(({ value, source }) => {
    try {
      if (!runner.supportsServices)
        throw new VibeError(
          'settings',
          `This runner cannot start the service ${value.name}. Use the container runner, or set services to none.`,
        );
      return [{ value: { ...value, image: permitImage(value.image) }, source }];
    } catch (error) {
      if (!isInferred({ source })) throw error;
      notes.push(`${cite(source)}: The run goes on without the service ${value.name}. ${messageOf(error)}`);
      return [];
    }
  });
  return { services: permitted, notes };
}
