// An engine may ignore a flag. So before the first command, a script checks the isolation from inside the container.
import { WORKSPACE } from '../../core/runner.ts';
import { jobAdvice } from '../job-advice.ts';
import type { ContainerPlan } from './flags.ts';

/** Some kernels put these placeholders, which are down and lead nowhere, into every network namespace. */
const FALLBACK_TUNNELS = /^(tunl|sit|gre|gretap|erspan|ip_vti|ip6_vti|ip6tnl|ip6gre)0$/;

/** An operator's target may lie behind a link in the image, and then shows under another name. */
const OWN_TARGET = /^\/(workspace|vibe)(\/|$)/;

const ENGINE_CURE = "Check the engine's configuration, or choose the other one with the engine setting.";

const dump = (label: string, file: string): string =>
  `while read -r line; do printf '${label} %s\\n' "$line"; done <${file}`;

export const NETWORK_PROBE = dump('net', '/proc/net/dev');

/** Only shell builtins, since an image need have nothing else. `marker` is a file that the host has just put into the worktree. */
export function probeScript(marker: string): string {
  return [
    `[ -e ${WORKSPACE}/${marker} ] && echo marker`,
    `[ -w ${WORKSPACE} ] && echo writable`,
    'echo process $$',
    dump('status', '/proc/self/status'),
    dump('mount', '/proc/self/mounts'),
    NETWORK_PROBE,
  ].join('\n');
}

/** The first thing that is not as it must be, with its cure. */
export function probeProblem(
  output: string,
  { engine, mounts, network, identity, tmpVolume }: ContainerPlan,
): string | undefined {
  const writable = mounts.some((mount) => mount.target === WORKSPACE && mount.writable);
  const has = (pattern: RegExp): boolean => pattern.test(output);
  const readOnly = (target: string): boolean =>
    [...output.matchAll(/^mount \S+ (\S+) \S+ (r[ow])\b/gm)].findLast((mount) => mount[1] === target)?.[2] === 'ro';

  if (!has(/^marker$/m)) {
    const cure = jobAdvice(engine.env) ?? 'Use a local engine, or set TMPDIR to a folder that both share.';
    return `The container cannot see the worktree: the engine's daemon has another file system than this process. ${cure}`;
  }
  if (!has(new RegExp(`^status Uid:(\\s+${identity.uid}){4}$`, 'm')))
    return `The container does not run as user ${identity.uid}. ${ENGINE_CURE}`;
  if (!has(/^process 1$/m))
    return `The container's processes are not its own: its shell is not process 1. ${ENGINE_CURE}`;
  if (writable && !has(/^writable$/m))
    return "The container's user cannot write to the worktree. Unset the user setting, or set it to the user who runs Vibe Runner.";
  if (!['Eff', 'Prm', 'Bnd'].every((set) => has(new RegExp(`^status Cap${set}:\\s+0+$`, 'm'))))
    return `The container kept some capabilities. ${ENGINE_CURE}`;
  if (!has(/^status NoNewPrivs:\s+1$/m)) return `The container can gain privileges. ${ENGINE_CURE}`;
  if (!readOnly('/')) return `The container's root file system is writable. ${ENGINE_CURE}`;
  const exposed = mounts.find(({ target, writable }) => !writable && OWN_TARGET.test(target) && !readOnly(target));
  if (exposed) return `The container can write to ${exposed.target}, which must be read-only. ${ENGINE_CURE}`;
  // An engine that does not find a volume makes one on its disk, with no bound.
  if (tmpVolume && !has(/^mount \S+ \/tmp tmpfs /m)) return `The container's /tmp is not in memory. ${ENGINE_CURE}`;
  return networkProblem(output, network);
}

/** `output` is that of `NETWORK_PROBE`. */
export function networkProblem(output: string, network: string): string | undefined {
  const interfaces = [...output.matchAll(/^net ([^\s:]+):/gm)]
    .map((match) => match[1] ?? '')
    .filter((name) => !FALLBACK_TUNNELS.test(name));
  if (network !== 'none' || interfaces.join() === 'lo') return undefined;
  return `The container has a network (${interfaces.join(', ')}) although it must have none. ${ENGINE_CURE}`;
}
