import { readdir } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { permissionsFor } from '../core/permissions.ts';
import { SANDBOX_HOME, WORKSPACE } from '../core/runner.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { EnvironmentPlan } from '../environment/plan.ts';
import { BASH_BUILTINS, CONTAINER_PROGRAMS, SHELL_BUILTINS } from '../environment/toolchains/programs.ts';
import { programsIn, type RunPolicy } from '../policy/judge.ts';
import { isRealFolder } from '../workspace/walk.ts';

const MOST_IN_FOLDER = 1000;
/** The names reach the model's prompt, and a package chooses them. */
const PROGRAM_NAME = /^\w[\w.+-]{0,63}$/;

type Plan = Pick<EnvironmentPlan, 'programs' | 'verify'> &
  Partial<Pick<EnvironmentPlan, 'prepare' | 'fallbacks' | 'services'>>;

/** The shell policy that these settings give a repository, with `auto` spelled out. */
export function policyFor(settings: Settings, plan: Plan): RunPolicy {
  const { allowedCommands, blockedCommands, runner } = settings;
  const inContainer = runner !== 'host';
  const scripts = [plan, ...(plan.fallbacks ?? [])].flatMap(({ prepare = [], verify }) => [...prepare, ...verify]);
  const named = allowedCommands.flatMap((name) =>
    name === 'auto'
      ? [...plan.programs, ...(inContainer ? CONTAINER_PROGRAMS : []), ...scripts.flatMap(programsIn)]
      : [name],
  );
  const services = (plan.services ?? []).map(({ value }) => value.name);
  return {
    allowedCommands: allowedCommands.includes('any') ? 'any' : [...new Set(named)],
    blockedCommands,
    network: permissionsFor(settings).network,
    privateTmp: inContainer,
    ...(inContainer && allowedCommands.includes('auto') && { habits: { services } }),
  };
}

/** Adds what setup installed to `auto`. `path` is the plan's. Nothing may be running in the folders. */
export async function withInstalled(
  policy: RunPolicy,
  path: readonly string[],
  { root, home }: { readonly root: string; readonly home?: string },
): Promise<RunPolicy> {
  if (!policy.habits || policy.allowedCommands === 'any') return policy;
  const namesIn = async (folder: string): Promise<string[]> => {
    const [top, onHost] = folder.startsWith(`${WORKSPACE}/`) ? [WORKSPACE, root] : [SANDBOX_HOME, home];
    const inside = posix.relative(top, folder);
    // An install script can leave a link to a folder of the host.
    if (!onHost || inside.startsWith('..') || !(await isRealFolder(onHost, inside))) return [];
    const names = (await readdir(join(onHost, inside))).filter((name) => PROGRAM_NAME.test(name));
    const kept = names.sort().slice(0, MOST_IN_FOLDER);
    return top === WORKSPACE ? kept : [...kept, ...kept.map((name) => `${folder}/${name}`)];
  };
  const folders = [...path, `${WORKSPACE}/node_modules/.bin`];
  const installed = await Promise.all(folders.map((folder) => namesIn(folder).catch(() => [])));
  return { ...policy, allowedCommands: [...new Set([...policy.allowedCommands, ...installed.flat()])] };
}

/** What the prompt lists: the allowed programs that exist. `onPath` is undefined where the runner does not tell. */
export function usablePrograms(
  { allowedCommands, habits }: RunPolicy,
  onPath: readonly string[] | undefined,
): RunPolicy['allowedCommands'] {
  if (allowedCommands === 'any' || !onPath) return allowedCommands;
  const present = new Set([...onPath, ...SHELL_BUILTINS, ...(onPath.includes('bash') ? BASH_BUILTINS : [])]);
  const allowed = new Set([...allowedCommands, ...(habits ? ['curl', 'wget'] : [])]);
  // A path may name what the agent has yet to build. One whose program is listed by name would only repeat it.
  const isRepeated = (path: string): boolean => posix.isAbsolute(path) && allowed.has(posix.basename(path));
  return [...allowed].filter((name) => (name.includes('/') ? !isRepeated(name) : present.has(name)));
}
