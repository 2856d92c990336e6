import type { Emit } from '../../core/events.ts';
import type { CommandRunner, SandboxSpec } from '../../core/runner.ts';
import { type Environment, secretVariables } from '../../core/settings/environment.ts';
import type { Settings } from '../../core/settings/schema.ts';
import { type Engine, findEngine } from '../engine.ts';
import { BASE_ENVIRONMENT } from '../environment.ts';
import { type Image, resolveImage } from '../image.ts';
import { checkImageName, checkNetwork, parseUser, sandboxVariables } from '../validate.ts';
import { changeOwner, hostUser, identityFor } from './identity.ts';
import { parseMounts } from './mounts.ts';
import { ownFolders, ownMounts, warnOfUnreadableObjects, writeAlternates } from './own-mounts.ts';
import { prestart, type Prestarted } from './prestart.ts';
import { recordEngine } from './removal.ts';
import { ContainerSandbox, type ContainerSetup } from './sandbox.ts';
import { prelude } from './supervisor.ts';

export interface RunnerOptions {
  readonly settings: Settings;
  readonly env: Environment;
  /** The run's private folder. Its name labels the containers. */
  readonly scratch: string;
  /** Host folders that no mount may make writable. */
  readonly guarded: readonly string[];
  readonly emit: Emit;
}

/** Validates every container setting at once, so that a bad one is refused before anything starts. */
export async function containerRunner({
  settings,
  env,
  scratch,
  guarded,
  emit,
}: RunnerOptions): Promise<CommandRunner> {
  checkImageName(settings.image);
  checkNetwork(settings.network, 'network');
  checkNetwork(settings.setupNetwork, 'setup-network');
  const user = parseUser(settings.user);
  const variables = sandboxVariables(settings, env);
  const extraMounts = await parseMounts(settings.mounts, [...guarded, scratch], env);
  // Podman can be configured to pass its whole environment in.
  const forEngine = Object.fromEntries(
    Object.entries(env).filter(([name]) => !secretVariables(settings).includes(name)),
  );

  const prepared = new Map<string, Promise<{ engine: Engine; image: Image }>>();
  const prepare = (name: string, signal: AbortSignal): Promise<{ engine: Engine; image: Image }> => {
    const pending = prepared.get(name) ?? findEngineAndImage(name, signal);
    prepared.set(name, pending);
    return pending;
  };
  async function findEngineAndImage(name: string, signal: AbortSignal): Promise<{ engine: Engine; image: Image }> {
    const engine = await findEngine(settings.engine, forEngine);
    if (engine.lacks.length > 0) {
      const text = `${engine.name} cannot enforce limits on ${engine.lacks.join(', ')} here. A rootless engine needs those cgroup v2 controllers delegated.`;
      emit({ type: 'notice', level: 'warning', text });
    }
    const onPull = (): void => emit({ type: 'stage', stage: 'sandbox', text: `Pulling ${name}` });
    const [image] = await Promise.all([resolveImage(engine, name, { signal, onPull }), recordEngine(scratch, engine)]);
    return { engine, image };
  }

  async function setupFor(spec: SandboxSpec): Promise<ContainerSetup> {
    checkNetwork(spec.network, 'network');
    const { engine, image } = await prepare(spec.image, spec.signal);
    const identity = identityFor(engine, user, hostUser());
    const mounts = [...(await ownMounts(spec, scratch)), ...extraMounts];
    const version = `${engine.name} ${engine.version}${engine.rootless ? ' (rootless)' : ''}`;
    return {
      spec,
      plan: { engine, identity, mounts, scratch, image: image.id, network: spec.network, limits: settings },
      prelude: prelude({ ...BASE_ENVIRONMENT, ...spec.env, ...variables, ...spec.secrets }, spec.path),
      info: { runner: 'container', engine: version, image: spec.image, digest: image.digest },
      reuse: settings.reuseContainer,
    };
  }

  let prestarted: Prestarted | undefined;
  return {
    async prepare(name, signal) {
      await prepare(name, signal);
    },
    async identify(name, signal) {
      const { engine, image } = await prepare(name, signal);
      return `${image.id} ${engine.name}${engine.rootless ? ' rootless' : ''}`;
    },
    async headStart(spec) {
      prestarted = await prestart(await setupFor(spec));
      return prestarted;
    },
    async open(spec) {
      const setup = await setupFor(spec);
      const { owner } = setup.plan.identity;
      if (owner && spec.purpose === 'agent') await warnOfUnreadableObjects(spec, owner, emit);
      await writeAlternates(spec);
      const sandbox = new ContainerSandbox(setup, spec.purpose === 'agent' ? await prestarted?.take(setup) : undefined);
      await sandbox.start(owner ? changeOwner(ownFolders(spec, scratch), owner) : Promise.resolve());
      return sandbox;
    },
  };
}
