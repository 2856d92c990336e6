import type { Emit } from '../../core/events.ts';
import { isWithin } from '../../core/folders.ts';
import { type CommandRunner, type Sandbox, type SandboxSpec, withClose } from '../../core/runner.ts';
import { type Environment, secretVariables } from '../../core/settings/environment.ts';
import type { Settings } from '../../core/settings/schema.ts';
import { extendImage } from '../derived/extend.ts';
import { type Engine, findEngine } from '../engine.ts';
import { baseEnvironment } from '../environment.ts';
import { type Image, resolveImage } from '../image.ts';
import { ServiceGroup } from '../services/group.ts';
import { certificatesForContainer, isSetupWithNetwork, proxiesForContainer } from '../setup-network.ts';
import { checkImageName, checkNetwork, parseUser, sandboxVariables } from '../validate.ts';
import { Accounts } from './accounts.ts';
import { AgentSandbox } from './agent-sandbox.ts';
import { changeOwner, hostUser, identityFor } from './identity.ts';
import { type Mount, parseMounts } from './mounts.ts';
import { ownFolders, ownMounts, warnOfUnreadableObjects, writeAlternates } from './own-mounts.ts';
import { prestart, type Prestarted } from './prestart.ts';
import { recordEngine } from './removal.ts';
import { ContainerSandbox, type ContainerSetup, withMounts } from './sandbox.ts';
import { SETUP_CACHES, setupTmp } from './setup-tmp.ts';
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

  let foundEngine: Promise<Engine> | undefined;
  const getEngine = (): Promise<Engine> => (foundEngine ??= startEngine());
  async function startEngine(): Promise<Engine> {
    const engine = await findEngine(settings.engine, forEngine);
    if (engine.lacks.length > 0) {
      const text = `${engine.name} cannot enforce limits on ${engine.lacks.join(', ')} here. A rootless engine needs those cgroup v2 controllers delegated.`;
      emit({ type: 'notice', level: 'warning', text });
    }
    await recordEngine(scratch, engine);
    return engine;
  }

  const images = new Map<string, Promise<Image>>();
  function getImage(name: string, signal: AbortSignal): Promise<Image> {
    const onPull = (): void => emit({ type: 'stage', stage: 'sandbox', text: `Pulling ${name}` });
    const pending = images.get(name) ?? getEngine().then((engine) => resolveImage(engine, name, { signal, onPull }));
    images.set(name, pending);
    return pending;
  }

  const accounts = new Accounts();
  async function setupFor(spec: SandboxSpec): Promise<ContainerSetup> {
    checkNetwork(spec.network, 'network');
    const [engine, image] = await Promise.all([getEngine(), getImage(spec.image, spec.signal)]);
    const identity = identityFor(engine, user, hostUser());
    // Objects that lie outside the run's folder are somebody else's.
    const isOwn = ({ source }: Mount): boolean => isWithin(source, scratch) || !spec.git?.objects.includes(source);
    const own = (await ownMounts(spec, scratch)).map((mount) => ({ ...mount, own: isOwn(mount) }));
    const plan = { engine, identity, scratch, image: image.id, network: spec.network, limits: settings };
    const version = `${engine.name} ${engine.version}${engine.rootless ? ' (rootless)' : ''}`;
    const base = { ...baseEnvironment(spec.purpose), ...(spec.purpose === 'setup' && SETUP_CACHES) };
    const trust = isSetupWithNetwork(spec) ? await certificatesForContainer(env, scratch) : undefined;
    const reach = trust && { ...trust.variables, ...proxiesForContainer(env, { ...variables, ...spec.secrets }, emit) };
    const setup = {
      spec,
      plan: { ...plan, mounts: [...own, ...(trust?.mounts ?? []), ...extraMounts] },
      prelude: prelude({ ...base, ...spec.env, ...reach, ...variables, ...spec.secrets }, spec.path),
      info: { runner: 'container', engine: version, image: spec.image, digest: image.digest },
      reuse: settings.reuseContainer,
    };
    return withMounts(setup, await accounts.mounts(setup.plan));
  }

  let prestarted: Prestarted | undefined;
  /** Pushes onto `cleanups` whatever must be removed after the sandbox's container. */
  async function startSandbox(spec: SandboxSpec, cleanups: (() => Promise<void>)[]): Promise<Sandbox> {
    let setup = await setupFor(spec);
    const { owner } = setup.plan.identity;
    if (owner && spec.purpose === 'agent') await warnOfUnreadableObjects(spec, owner, emit);
    await writeAlternates(spec);
    if (spec.purpose === 'setup') {
      const tmp = await setupTmp(scratch);
      cleanups.push(tmp.remove);
      setup = withMounts(setup, [tmp.mount]);
    }
    if (spec.services?.length) {
      const group = new ServiceGroup(setup.plan, spec.services);
      cleanups.push(() => group.remove());
      const { joins, mounts } = await group.start((name) => getImage(name, spec.signal), spec.signal);
      setup = withMounts({ ...setup, plan: { ...setup.plan, joins } }, mounts);
    }
    const sandbox = new ContainerSandbox(setup, spec.purpose === 'agent' ? await prestarted?.take(setup) : undefined);
    await sandbox.start(owner ? changeOwner(ownFolders(spec, scratch), owner) : Promise.resolve());
    // Only a command needs the image's accounts, so they are read while the model writes its first one.
    sandbox.holdCommandsFor(accounts.complete(setup.plan));
    return spec.purpose === 'agent' ? new AgentSandbox(setup, sandbox) : sandbox;
  }

  return {
    supportsServices: true,
    async prepare(name, signal) {
      await getImage(name, signal);
    },
    async extendImage(request) {
      // Setup warns of a proxy that no container can reach.
      const withProxies = { ...proxiesForContainer(env, variables, () => {}), ...variables };
      const host = { engine: await getEngine(), scratch, limits: settings, variables: withProxies, emit };
      const { found, ...extended } = await extendImage(request, host, (name) => getImage(name, request.signal));
      // Another run may move the tag.
      images.set(extended.image, Promise.resolve(found));
      return extended;
    },
    async identify(name, signal) {
      const [engine, image] = await Promise.all([getEngine(), getImage(name, signal)]);
      return `${image.id} ${engine.name}${engine.rootless ? ' rootless' : ''}`;
    },
    async headStart(spec) {
      // The namespace that such a container must join does not exist yet.
      if (spec.services?.length) return { close: () => Promise.resolve() };
      prestarted = await prestart(await setupFor(spec));
      return prestarted;
    },
    async open(spec): Promise<Sandbox> {
      const cleanups: (() => Promise<void>)[] = [];
      const cleanUp = async (): Promise<void> => {
        for (const cleanup of cleanups.toReversed()) await cleanup();
      };
      const sandbox = await startSandbox(spec, cleanups).catch(async (error: unknown) => {
        await cleanUp();
        throw error;
      });
      return withClose(sandbox, () => sandbox.close().finally(cleanUp));
    },
  };
}
