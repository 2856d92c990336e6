import { info, warning } from '../core/events.ts';
import type { RunContext } from '../core/host.ts';
import { permissionsFor } from '../core/permissions.ts';
import type { SandboxReport } from '../core/report.ts';
import { agentSandbox, type RunEnvironment } from './start-up.ts';

/** Says in the log what was chosen, and gives the same for the report. */
export function describeEnvironment(
  { settings, emit }: RunContext,
  { plan, policy }: RunEnvironment,
  plugins: readonly string[],
): SandboxReport {
  const allowed = policy.allowedCommands;
  emit(info(`Toolchain: ${plan.detected.join(', ') || 'none detected'}`));
  if (settings.runner !== 'host') emit(info(`Image: ${plan.image}`));
  emit(info(`Setup: ${plan.setup ?? 'none'}`));
  emit(info(`Verify: ${(!settings.readOnly && plan.verify.join('; ')) || 'none'}`));
  emit(
    info(
      `Allowed commands: ${allowed === 'any' ? 'any' : `${allowed.length} (${settings.allowedCommands.join(', ')})`}`,
    ),
  );
  for (const text of plan.notes) emit(warning(text));
  if (settings.allowNetwork !== (settings.network !== 'none'))
    emit(warning('The agent has no network: that takes both allow-network and network.'));
  return {
    runner: settings.runner,
    engine: null,
    image: null,
    digest: null,
    network: agentSandbox(permissionsFor(settings), settings).network,
    readOnly: settings.readOnly,
    allowedCommands: allowed === 'any' ? 'any' : [...allowed],
    toolchains: plan.detected,
    setup: plan.setup === null ? null : { script: plan.setup, network: settings.setupNetwork },
    plugins: [...plugins],
    denials: [],
    neededNetwork: [],
  };
}
