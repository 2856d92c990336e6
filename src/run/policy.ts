import { permissionsFor } from '../core/permissions.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { EnvironmentPlan } from '../environment/plan.ts';
import { type Policy, programsIn } from '../policy/judge.ts';

/** The shell policy that these settings give a repository, with `auto` spelled out. */
export function policyFor(
  settings: Settings,
  plan: Pick<EnvironmentPlan, 'programs' | 'verify'> & Partial<Pick<EnvironmentPlan, 'prepare' | 'fallbacks'>>,
): Policy {
  const { allowedCommands, blockedCommands, runner } = settings;
  const scripts = [plan, ...(plan.fallbacks ?? [])].flatMap(({ prepare = [], verify }) => [...prepare, ...verify]);
  const named = allowedCommands.flatMap((name) =>
    name === 'auto' ? [...plan.programs, ...scripts.flatMap(programsIn)] : [name],
  );
  return {
    allowedCommands: allowedCommands.includes('any') ? 'any' : [...new Set(named)],
    blockedCommands,
    network: permissionsFor(settings).network,
    privateTmp: runner !== 'host',
  };
}
