import { basename } from 'node:path';
import { LIMITS } from '../../core/limits.ts';
import type { Settings } from '../../core/settings/schema.ts';
import type { Engine } from '../engine.ts';
import type { Identity } from './identity.ts';
import type { Mount } from './mounts.ts';

/** Every container carries it, with the run's name as its value, so that cleanup removes ours and only ours. */
export const RUN_LABEL = 'vibe-runner.run';

export interface ContainerPlan {
  readonly engine: Engine;
  /** The run's private folder, whose name is the run's. */
  readonly scratch: string;
  readonly image: string;
  readonly network: string;
  readonly identity: Identity;
  readonly mounts: readonly Mount[];
  readonly limits: Pick<Settings, 'cpus' | 'memory' | 'pidsLimit' | 'tmpSize'>;
}

/** No setting removes one of these. */
const FIXED = [
  '--rm',
  '--cap-drop=ALL',
  '--security-opt=no-new-privileges',
  '--read-only',
  '--pull=never',
  // Output is read from the attached stream; a log would let a command fill the engine's disk.
  '--log-driver=none',
  '--no-healthcheck',
  '--sig-proxy=false',
  // The supervisor must be process 1, whatever the engine's configuration prefers.
  '--init=false',
  '--ipc=private',
  '--interactive',
  '--workdir=/',
  '--entrypoint=sh',
];

const PROXY_VARIABLES = ['http', 'https', 'ftp', 'all', 'no'].flatMap((kind) => [
  `${kind}_proxy`,
  `${kind.toUpperCase()}_PROXY`,
]);

/** The arguments of `docker` or `podman` that start a container whose first process is a shell on standard input. */
export function runArguments(
  { engine, scratch, image, network, identity, mounts, limits }: ContainerPlan,
  name: string,
): string[] {
  const { memory, pidsLimit, tmpSize, cpus = 4 } = limits;
  // Podman's own defaults can exceed what the host allows, and it then refuses to start.
  const processes = Math.max(4096, pidsLimit);
  return [
    'run',
    ...FIXED,
    `--name=${name}`,
    `--label=${RUN_LABEL}=${basename(scratch)}`,
    ...(network === 'default' ? [] : [`--network=${network}`]),
    `--tmpfs=/tmp:rw,exec,nosuid,nodev,mode=1777,size=${tmpSize}`,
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
    ...identity.flags,
    ...mounts.map(mountFlag),
    image,
    '-s',
  ];
}

/** The value is one CSV record, so a path with a comma or a quote needs its whole field quoted. */
function mountFlag({ source, target, writable }: Mount): string {
  const field = (text: string): string => (/[,"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return `--mount=type=bind,${field(`source=${source}`)},${field(`target=${target}`)}${writable ? '' : ',readonly'}`;
}
