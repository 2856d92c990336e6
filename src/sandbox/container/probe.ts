// Flags are a request. Before the first command, the container is asked what it really got.
import { WORKSPACE } from '../../core/runner.ts';

/** Some kernels put these placeholders, which are down and lead nowhere, into every network namespace. */
const FALLBACK_TUNNELS = /^(tunl|sit|gre|gretap|erspan|ip_vti|ip6_vti|ip6tnl|ip6gre)0$/;

export interface Expectation {
  /** A file that the host has just put into the worktree. */
  readonly marker: string;
  readonly writable: boolean;
  readonly offline: boolean;
}

/** Only shell builtins, since an image need have nothing else. */
export function probeScript(marker: string): string {
  const dump = (label: string, file: string): string =>
    `while read -r line; do printf '${label} %s\\n' "$line"; done <${file}`;
  return [
    `[ -e ${WORKSPACE}/${marker} ] && echo marker`,
    `[ -w ${WORKSPACE} ] && echo writable`,
    dump('status', '/proc/self/status'),
    dump('mount', '/proc/self/mounts'),
    dump('net', '/proc/net/dev'),
  ].join('\n');
}

/** The first thing that is not as it must be, with its cure. */
export function probeProblem(output: string, { writable, offline }: Expectation): string | undefined {
  const has = (pattern: RegExp): boolean => pattern.test(output);
  const readOnly = (target: string): boolean =>
    [...output.matchAll(/^mount \S+ (\S+) \S+ (r[ow])\b/gm)].findLast((mount) => mount[1] === target)?.[2] === 'ro';
  const interfaces = [...output.matchAll(/^net ([^\s:]+):/gm)]
    .map((match) => match[1] ?? '')
    .filter((name) => !FALLBACK_TUNNELS.test(name));
  const engineCure = "Check the engine's configuration, or choose the other one with the engine setting.";

  if (!has(/^marker$/m)) {
    return "The container cannot see the worktree: the engine's daemon has another file system than this process. Use a local engine, or set TMPDIR to a folder that both share.";
  }
  if (writable && !has(/^writable$/m))
    return "The container's user cannot write to the worktree. Unset the user setting, or set it to the user who runs Vibe Runner.";
  if (!['Eff', 'Prm', 'Bnd'].every((set) => has(new RegExp(`^status Cap${set}:\\s+0+$`, 'm'))))
    return `The container kept some capabilities. ${engineCure}`;
  if (!has(/^status NoNewPrivs:\s+1$/m)) return `The container can gain privileges. ${engineCure}`;
  if (!readOnly('/')) return `The container's root file system is writable. ${engineCure}`;
  if (!writable && !readOnly(WORKSPACE)) return `The read-only workspace is writable. ${engineCure}`;
  if (offline && interfaces.join() !== 'lo')
    return `The container has a network (${interfaces.join(', ')}) although it must have none. ${engineCure}`;
  return undefined;
}
