import { chmod, constants, mkdir, stat, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { unlessMissing } from '../../core/errors.ts';
import type { Emit } from '../../core/events.ts';
import { type CommandRunner, SANDBOX_HOME, type SandboxSpec, WORKSPACE } from '../../core/runner.ts';
import { type Environment, secretVariables } from '../../core/settings/environment.ts';
import type { Settings } from '../../core/settings/schema.ts';
import { type Engine, findEngine } from '../engine.ts';
import { BASE_ENVIRONMENT } from '../environment.ts';
import { type Image, resolveImage } from '../image.ts';
import { checkImageName, checkNetwork, parseUser, sandboxVariables, type User } from '../validate.ts';
import { handOver, hostUser, identityFor } from './identity.ts';
import { type Mount, parseMounts } from './mounts.ts';
import { recordEngine } from './removal.ts';
import { ContainerSandbox } from './sandbox.ts';
import { prelude } from './supervisor.ts';

const SANDBOX_GIT = '/vibe/git';
const POINTER = 'pointer';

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

  return {
    async prepare(name, signal) {
      await prepare(name, signal);
    },
    async open(spec) {
      checkNetwork(spec.network, 'network');
      const { engine, image } = await prepare(spec.image, spec.signal);
      const identity = identityFor(engine, user, hostUser());
      if (identity.owner && spec.purpose === 'agent') await warnOfClosedObjects(spec, identity.owner, emit);
      const mounts = [...(await ownMounts(spec, scratch)), ...extraMounts];
      const sandbox = new ContainerSandbox({
        spec,
        plan: {
          engine,
          identity,
          mounts,
          image: image.id,
          run: basename(scratch),
          network: spec.network,
          limits: settings,
        },
        prelude: prelude({ ...BASE_ENVIRONMENT, ...spec.env, ...variables, ...spec.secrets }, spec.path),
        info: {
          runner: 'container',
          engine: `${engine.name} ${engine.version}${engine.rootless ? ' (rootless)' : ''}`,
          image: spec.image,
          digest: image.digest,
        },
        reuse: settings.reuseContainer,
      });
      // Git refuses a repository whose pointer belongs to another user.
      const folders = [spec.root, spec.home, ...(spec.git ? [spec.git.dir, join(scratch, POINTER)] : [])];
      await sandbox.start(identity.owner ? handOver(folders, identity.owner) : Promise.resolve());
      return sandbox;
    },
  };
}

/** The objects are the checkout's, so unlike the run's own folders they cannot be handed over. */
async function warnOfClosedObjects({ git }: SandboxSpec, user: User, emit: Emit): Promise<void> {
  for (const folder of git?.objects ?? []) {
    const { mode, uid, gid } = await stat(folder);
    if (uid === user.uid || mode & (gid === user.gid ? 0o040 : 0o004)) continue;
    const text = `git will fail in the container, whose user ${user.uid} cannot read ${folder}. Clone and run with umask 022.`;
    return emit({ type: 'notice', level: 'warning', text });
  }
}

/** The real `.git` is never mounted: its configuration can hold the checkout's token. Only its objects are. */
async function ownMounts({ root, home, git, writable }: SandboxSpec, scratch: string): Promise<Mount[]> {
  const mounts: Mount[] = [
    { source: root, target: WORKSPACE, writable },
    { source: home, target: SANDBOX_HOME, writable: true },
  ];
  if (!git) return mounts;
  const [pointer, empty] = [join(scratch, POINTER), join(scratch, 'empty')];
  // Never emptied or replaced, since containers of this run may have it mounted.
  await writeFile(pointer, `gitdir: ${SANDBOX_GIT}\n`, { flag: constants.O_WRONLY | constants.O_CREAT });
  await chmod(pointer, 0o644);
  mounts.push(
    { source: pointer, target: `${WORKSPACE}/.git`, writable: false },
    { source: git.dir, target: SANDBOX_GIT, writable },
  );

  const targets = git.objects.map((_, index) => `/vibe/objects/${index}`);
  await writeFile(join(git.dir, 'objects/info/alternates'), `${targets.join('\n')}\n`);
  for (const [index, source] of git.objects.entries()) {
    const target = `/vibe/objects/${index}`;
    mounts.push({ source, target, writable: false });
    // A store's own alternates name host paths. What they point to is mounted beside it already.
    if (!(await unlessMissing(stat(join(source, 'info/alternates'))))) continue;
    await mkdir(empty, { recursive: true });
    mounts.push({ source: empty, target: `${target}/info`, writable: false });
  }
  return mounts;
}
