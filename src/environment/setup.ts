import { VibeError } from '../core/errors.ts';
import { createMasker } from '../core/secrets.ts';
import { resolveVariables } from '../core/settings/environment.ts';
import { openSandbox } from '../run/sandboxes.ts';
import { runScript } from '../core/script.ts';
import type { Site } from '../run/start-up.ts';

/** Installs dependencies: the one step with a network, on reviewed code, and over before any model is called. */
export async function runSetup(site: Site): Promise<void> {
  const { run, plan, workspace } = site;
  const secrets = plan.setup === null ? {} : resolveVariables(run.settings.setupSecrets, run.env, 'setup-secrets');
  if (plan.setup !== null) await install(site, plan.setup, secrets);
  const purged = await workspace.finishSetup({
    ran: plan.setup !== null,
    ignore: plan.ignore,
    secrets: createMasker(Object.values(secrets)).spellings(),
  });
  if (purged.length === 0) return;
  const text = `Setup wrote one of setup-secrets to disk, so these files were deleted: ${purged.slice(0, 20).join(', ')}`;
  run.emit({ type: 'notice', level: 'warning', text });
}

async function install(site: Site, script: string, secrets: Record<string, string>): Promise<void> {
  const { run, workspace } = site;
  const { setupNetwork: network, setupTimeoutMinutes } = run.settings;
  run.emit({ type: 'stage', stage: 'setup', text: `Running setup (network: ${network})` });
  const sandbox = await openSandbox(site, workspace, { purpose: 'setup', writable: true, network, secrets });
  const deadline = Date.now() + setupTimeoutMinutes * 60_000;
  const result = await runScript(run, sandbox, script, deadline, 'setup').finally(() => sandbox.close());
  if (result.passed) return;
  const status = result.exitCode === null ? '' : ` with exit code ${result.exitCode}`;
  const cure =
    network === 'none'
      ? 'It had no network: if it needs one, name it in setup-network.'
      : 'Mend the setup setting, or set it to none.';
  const output = result.tail === '' ? 'It printed nothing.' : `Its output ended:\n${result.tail}`;
  throw new VibeError('setup', `Setup failed${status}, so no model was called. ${cure} ${output}`);
}
