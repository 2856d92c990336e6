import { basename } from 'node:path';
import { VibeError } from '../../core/errors.ts';
import { LIMITS } from '../../core/limits.ts';
import { SANDBOX_HOME } from '../../core/runner.ts';
import type { Settings } from '../../core/settings/schema.ts';
import type { Engine } from '../engine.ts';
import { ACCOUNT } from '../environment.ts';
import type { Identity } from './identity.ts';
import type { Mount } from './mounts.ts';

/** Every container carries it, with the run's name as its value, so that cleanup removes ours and only ours. */
export const RUN_LABEL = 'vibe-runner.run';

const HOST_NAME = 'vibe-runner';

export interface ContainerPlan {
  readonly engine: Engine;
  /** The run's private folder, whose name is the run's. */
  readonly scratch: string;
  readonly image: string;
  readonly network: string;
  readonly identity: Identity;
  readonly mounts: readonly Mount[];
  readonly limits: Pick<Settings, 'cpus' | 'memory' | 'pidsLimit' | 'tmpSize'>;
  /** Set for a container that holds a network namespace for others: the names that lead to its loopback address. */
  readonly holds?: readonly string[];
  /** The holder whose namespace it shares. `network` is then the holder's. */
  readonly joins?: string;
  /** A volume in memory, for a `/tmp` that two containers share. */
  readonly tmpVolume?: string;
  /** Set only to build an image, where root installs packages. No worktree is mounted then. */
  readonly builds?: true;
}

/** No setting removes one of these. */
const FIXED = [
  '--rm',
  '--cap-drop=ALL',
  '--security-opt=no-new-privileges',
  '--pull=never',
  // Output is read from the attached stream; a log would let a command fill the engine's disk.
  '--log-driver=none',
  '--no-healthcheck',
  // The supervisor must be process 1, whatever the engine's configuration prefers.
  '--init=false',
  '--ipc=private',
];

/** All that apt and dpkg need. */
const BUILD_CAPABILITIES = ['CHOWN', 'DAC_OVERRIDE', 'FOWNER', 'FSETID', 'SETUID', 'SETGID'];

export const PROXY_VARIABLES = ['http', 'https', 'ftp', 'all', 'no'].flatMap((kind) => [
  `${kind}_proxy`,
  `${kind.toUpperCase()}_PROXY`,
]);

/** The arguments of `docker` or `podman` that start a container whose first process is a shell on standard input. */
export function runArguments(plan: ContainerPlan, name: string): string[] {
  const shell = ['--sig-proxy=false', '--interactive', '--workdir=/', '--entrypoint=sh'];
  return ['run', ...containerFlags(plan, name), ...shell, plan.image, '-s'];
}

/** The hardening of every container, whatever runs in it. */
export function containerFlags(plan: ContainerPlan, name: string): string[] {
  const { engine, scratch, mounts, limits, builds } = plan;
  const { memory, pidsLimit, cpus = 4 } = limits;
  // Podman's own defaults can exceed what the host allows, and it then refuses to start.
  const processes = Math.max(4096, pidsLimit);
  return [
    ...FIXED,
    ...(builds ? BUILD_CAPABILITIES.map((capability) => `--cap-add=${capability}`) : ['--read-only']),
    `--name=${name}`,
    `--label=${RUN_LABEL}=${basename(scratch)}`,
    ...networkFlags(plan),
    ...tmpFlags(plan),
    // An engine may refuse to start with a limit that it cannot enforce. The runner warns of each.
    ...(engine.lacks.includes('pids') ? [] : [`--pids-limit=${pidsLimit}`]),
    ...(engine.lacks.includes('memory') ? [] : [`--memory=${memory}`, `--memory-swap=${memory}`]),
    ...(engine.lacks.includes('cpu') ? [] : [`--cpus=${Math.min(cpus, engine.cpus)}`]),
    '--ulimit=nofile=4096:4096',
    ...(engine.name === 'podman' || engine.lacks.includes('pids') ? [`--ulimit=nproc=${processes}:${processes}`] : []),
    ...(engine.name === 'podman' ? ['--pid=private'] : []),
    `--ulimit=fsize=${LIMITS.sandboxFileBytes}:${LIMITS.sandboxFileBytes}`,
    '--ulimit=core=0:0',
    // Both engines pass in the host's proxy addresses unasked, and those can hold a password.
    ...(engine.name === 'podman' ? ['--http-proxy=false'] : PROXY_VARIABLES.map((variable) => `--env=${variable}=`)),
    ...userFlags(plan),
    ...(namesAccounts(engine) ? [`--passwd-entry=${ACCOUNT}:x:$UID:$GID::${SANDBOX_HOME}:/bin/sh`] : []),
    ...mounts.map((mount) => mountFlag(mount, engine)),
  ];
}

/** Podman adds the user to the image's accounts by itself, and since 4.1 under a name that we choose. */
export function namesAccounts({ name, version }: Engine): boolean {
  return name === 'podman' && !/^([0-3]|4\.0)\./.test(version);
}

function tmpFlags({ engine, mounts, tmpVolume, limits }: ContainerPlan): string[] {
  if (tmpVolume) return [`--volume=${tmpVolume}:/tmp:rw,nocopy${engine.selinux ? ',z' : ''}`];
  if (mounts.some(({ target }) => target === '/tmp')) return [];
  return [`--tmpfs=/tmp:rw,exec,nosuid,nodev,mode=1777,size=${limits.tmpSize}`];
}

/**
 * A rootless container joins the user namespace that owns the holder's network. Podman then shows it the host's `/sys`,
 * whose cgroups stay writable: the user's own would let a command lift its limits or kill the user's processes.
 */
function userFlags({ engine, identity: { flags }, joins }: ContainerPlan): readonly string[] {
  if (!joins || !engine.rootless || engine.name !== 'podman') return flags;
  const others = flags.filter((flag) => !flag.startsWith('--userns='));
  return [`--userns=container:${joins}`, '--security-opt=mask=/sys/fs:/sys/class/net', ...others];
}

function networkFlags({ engine, network, holds = [], joins }: ContainerPlan): string[] {
  const hostName = `--hostname=${HOST_NAME}`;
  // Docker passes on the holder's host name, and refuses another.
  if (joins) return [`--network=container:${joins}`, ...(engine.name === 'podman' ? [hostName] : [])];
  return [
    ...(network === 'default' ? [] : [`--network=${network}`]),
    hostName,
    ...[HOST_NAME, ...holds].map((name) => `--add-host=${name}:127.0.0.1`),
    // Docker's default. It holds only in the container's own namespace.
    ...(engine.name === 'podman' ? ['--sysctl=net.ipv4.ip_unprivileged_port_start=0'] : []),
  ];
}

/** The value is one CSV record, so a path with a comma or a quote needs its whole field quoted. */
function mountFlag({ source, target, writable, own }: Mount, engine: Engine): string {
  const labelled = own === true && engine.selinux;
  if (labelled && engine.name === 'docker') {
    // Docker labels only through this older flag, which has no quoting.
    if (!source.includes(':')) return `--volume=${source}:${target}:${writable ? 'rw' : 'ro'},z`;
    throw new VibeError(
      'environment',
      `Docker cannot label ${source} for SELinux. Set TMPDIR to a path with no colon.`,
    );
  }
  const field = (text: string): string => (/[,"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const options = `${writable ? '' : ',readonly'}${labelled ? ',relabel=shared' : ''}`;
  return `--mount=type=bind,${field(`source=${source}`)},${field(`target=${target}`)}${options}`;
}
