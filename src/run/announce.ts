import { permissionsFor } from '../core/permissions.ts';
import type { Policy } from '../policy/judge.ts';
import type { EnvironmentPlan } from '../environment/plan.ts';
import type { Run } from './context.ts';
import { agentPurpose } from './sandboxes.ts';

/** Says what was chosen, in the log and in the report. */
export function announce(run: Run, plan: EnvironmentPlan, policy: Policy): void {
  const { settings, report, emit } = run;
  const tell = (text: string): void => emit({ type: 'notice', level: 'info', text });
  const allowed = policy.allowedCommands;
  tell(`Toolchain: ${plan.detected.join(', ') || 'none detected'}`);
  if (settings.runner !== 'host') tell(`Image: ${plan.image}`);
  tell(`Setup: ${plan.setup ?? 'none'}`);
  report.verification.commands = settings.readOnly ? [] : plan.verify;
  tell(`Verify: ${report.verification.commands.join('; ') || 'none'}`);
  tell(`Allowed commands: ${allowed === 'any' ? 'any' : `${allowed.length} (${settings.allowedCommands.join(', ')})`}`);
  for (const text of plan.notes) emit({ type: 'notice', level: 'warning', text });
  if (settings.allowNetwork !== (settings.network !== 'none')) {
    emit({
      type: 'notice',
      level: 'warning',
      text: 'The agent has no network: that takes both allow-network and network.',
    });
  }
  report.sandbox = {
    runner: settings.runner,
    engine: null,
    image: null,
    digest: null,
    network: agentPurpose(permissionsFor(settings), settings).network,
    readOnly: settings.readOnly,
    allowedCommands: allowed === 'any' ? 'any' : [...allowed],
    toolchains: plan.detected,
    setup: plan.setup === null ? null : { script: plan.setup, network: settings.setupNetwork },
    plugins: [],
    denials: [],
    neededNetwork: [],
  };
}
