import { info, warning } from '../core/events.ts';
import type { RunContext } from '../core/host.ts';
import { permissionsFor } from '../core/permissions.ts';
import { linesOf } from '../environment/describe.ts';
import { networkOfSetup } from '../environment/diagnosis.ts';
import type { DescribedEnvironment } from './report-builder.ts';
import { agentSandbox, type RunEnvironment } from './start-up.ts';

export function logEnvironment({ settings, emit }: RunContext, environment: RunEnvironment): void {
  const [plan, allowed] = [environment.plan.now, environment.policy.allowedCommands];
  emit(info(`Toolchain: ${plan.detected.join(', ') || 'none detected'}`));
  if (settings.runner !== 'host') emit(info(`Image: ${plan.image}`));
  for (const { subject, text, source } of linesOf(plan))
    if (['Package', 'Service', 'Variable', 'Prepare'].includes(subject)) emit(info(`${subject}: ${text} (${source})`));
  emit(info(`Setup: ${plan.setup ?? 'none'}`));
  emit(info(`Verify: ${(!settings.readOnly && plan.verify.join('; ')) || 'none'}`));
  const count = allowed === 'any' ? 'any' : `${allowed.length} (${settings.allowedCommands.join(', ')})`;
  emit(info(`Allowed commands: ${count}`));
  for (const text of plan.passedOver) emit(info(text));
  for (const text of [...plan.notes, ...(environment.workspace.notes ?? [])]) emit(warning(text));
  if (settings.allowNetwork !== (settings.network !== 'none'))
    emit(warning('The agent has no network. To give it one, set both allow-network and network.'));
}

/** What the report says of the environment as it is now. */
export function describeEnvironment(
  { settings }: RunContext,
  { plan: { now: plan }, policy: { allowedCommands }, workspace }: RunEnvironment,
  plugins: readonly string[],
): DescribedEnvironment {
  const sandbox = {
    network: agentSandbox(permissionsFor(settings), settings).network,
    readOnly: settings.readOnly,
    allowedCommands: allowedCommands === 'any' ? allowedCommands : [...allowedCommands],
    toolchains: [...plan.detected],
    setup: plan.setup === null ? null : { script: plan.setup, network: networkOfSetup(settings) },
    plugins: [...plugins],
    services: settings.readOnly ? [] : plan.services.map(({ value: { name, image } }) => ({ name, image })),
    systemPackages: plan.systemPackages.map(({ value }) => value),
    prepare: settings.readOnly ? [] : [...plan.prepare],
    notes: [...plan.notes, ...(workspace.notes ?? [])],
    ...(plan.checksReduced && { checksReduced: true }),
    plan: linesOf(plan).filter(({ subject }) => subject !== 'Image' || settings.runner !== 'host'),
  };
  return { sandbox, commands: settings.readOnly ? [] : [...plan.verify] };
}
