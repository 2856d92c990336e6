// All that a setup's result depends on.
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { RunContext } from '../../core/host.ts';
import { resolveVariables } from '../../core/settings/environment.ts';
import { VERSION } from '../../core/version.ts';
import type { Mount } from '../../sandbox/container/mounts.ts';
import { type CacheTarget, repositoryIdOf } from './access.ts';
import { digestOf, digestOfFiles, digestOfVariables } from './digest.ts';
import { hasLockfile, inputEntries, SUBMODULE } from './inputs.ts';

/** Raise it when an entry's layout or meaning changes. */
const FORMAT = 1;
export const DAY_MS = 24 * 60 * 60_000;

export interface CacheKey {
  /** A digest of the repository's identity. */
  readonly repository: string;
  /** A digest of the repository and all the parts. */
  readonly id: string;
  /** A digest for each part, by the name that the log gives it after a miss. */
  readonly parts: Readonly<Record<string, string>>;
  readonly lifetimeMs: number;
}

export interface KeyedSetup {
  readonly key: CacheKey;
  /** The digest of each submodule's files before setup, by its path. */
  readonly submodules: ReadonlyMap<string, string>;
}

/** Call it before setup. Throws the reason where something that setup depends on cannot be known. */
export async function keyFor(
  context: RunContext,
  { plan, workspace, cacheAccess: access }: CacheTarget,
  { mounts, secrets }: { mounts: readonly Mount[]; secrets: Readonly<Record<string, string>> },
): Promise<KeyedSetup> {
  const { settings, env, task, signal } = context;
  const image = await access.runner.identify?.(plan.image, signal);
  if (image === undefined) throw new Error('the runner cannot identify its image');
  const entries = (await access.files()).entries?.();
  if (entries === undefined) throw new Error('the workspace provider cannot identify its files');

  // What setup writes in a submodule is not cached, so `save` compares their files with these.
  const submodules = new Map<string, string>();
  let root: string | undefined;
  for (const { path } of entries.filter(({ mode }) => mode === SUBMODULE)) {
    root ??= (await workspace.folders()).root;
    submodules.set(path, await digestOfFiles(join(root, path), 'content'));
  }

  const repository = digestOf(repositoryIdOf(context, access));
  const inputs = inputEntries(entries, plan.inputs);
  const facts = {
    'the version of Vibe Runner': [FORMAT, VERSION],
    'the platform': [process.platform, process.arch],
    'the image': [plan.image, image],
    'the setup script': plan.setup,
    "setup's variables": [plan.env, plan.offlineEnv, plan.path],
    env: await digestOfVariables(resolveVariables(settings.env, env, 'env'), repository),
    mounts: await Promise.all(mounts.map(describeMount)),
    user: [settings.user, process.getuid?.(), process.getgid?.()],
    'setup-network': settings.setupNetwork,
    'setup-secrets': await digestOfVariables(secrets, repository),
    // Any script can ask git for a version, so where the inputs are unknown the commit counts and not only its tree.
    ...(inputs
      ? { 'the manifests or lockfiles': [plan.inputs, inputs] }
      : { 'the commit': task.setupCommit, 'the tags or history': await access.history(), submodules: [...submodules] }),
  };
  const parts = Object.fromEntries(Object.entries(facts).map(([name, value]) => [name, digestOf(value)]));
  const lifetimeMs = hasLockfile(entries, plan) ? 7 * DAY_MS : DAY_MS;
  return { key: { repository, id: digestOf([repository, parts]), parts, lifetimeMs }, submodules };
}

async function describeMount(mount: Mount): Promise<unknown> {
  return [mount, await digestOfFiles(mount.source, (await stat(mount.source)).isFile() ? 'content' : 'time')];
}
