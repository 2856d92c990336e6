import { VibeError } from '../core/errors.ts';
import { warning } from '../core/events.ts';
import type { RunContext } from '../core/host.ts';
import type { OpenSandbox } from '../core/runner.ts';
import { runScript } from '../core/script.ts';
import { secretsIn } from '../core/secret-values.ts';
import { createMasker } from '../core/secrets.ts';
import { resolveVariables } from '../core/settings/environment.ts';
import type { CacheTarget } from './cache/access.ts';
import { restoreFromCache } from './cache/setup-cache.ts';

interface SetupTarget extends CacheTarget {
  readonly openSandbox: OpenSandbox;
}

/** Installs dependencies, with a network and on reviewed code, before any model is called. */
export async function runSetup(context: RunContext, target: SetupTarget): Promise<void> {
  const { settings, env, emit } = context;
  const { setup, ignore } = target.plan;
  const secrets = setup === null ? {} : resolveVariables(settings.setupSecrets, env, 'setup-secrets');
  const ordinary = Object.entries(secrets).filter(([name, value]) => secretsIn(name, value).length === 0);
  for (const [name] of ordinary)
    emit(
      warning(`${name} in setup-secrets cannot be told from ordinary text, so it is neither masked nor searched for.`),
    );
  const cache = await restoreFromCache(context, target, secrets);
  if (setup !== null && !cache.hit) await install(context, target, setup, secrets);
  const searched = createMasker(Object.entries(secrets).flatMap(([name, value]) => secretsIn(name, value)));
  // An entry was searched for the same secrets before it was written.
  const spellings = cache.hit ? [] : searched.spellings();
  const purged = await target.workspace.finishSetup({ ran: setup !== null, ignore, secrets: spellings });
  cache.save();
  if (purged.length > 0)
    emit(
      warning(
        `Setup wrote one of setup-secrets to disk, so these files were deleted: ${purged.slice(0, 20).join(', ')}`,
      ),
    );
}

async function install(context: RunContext, target: SetupTarget, script: string, secrets: Record<string, string>) {
  const { setupNetwork: network, setupTimeoutMinutes } = context.settings;
  context.emit({ type: 'stage', stage: 'setup', text: `Running setup (network: ${network})` });
  const use = { purpose: 'setup', writable: true, network, secrets } as const;
  const sandbox = await target.openSandbox(await target.workspace.folders(), use);
  const deadline = Date.now() + setupTimeoutMinutes * 60_000;
  const result = await runScript(context, sandbox, script, deadline, 'setup').finally(() => sandbox.close());
  if (result.passed) return;
  const status = result.exitCode === null ? '' : ` with exit code ${result.exitCode}`;
  const cure =
    network === 'none'
      ? 'It had no network: if it needs one, name it in setup-network.'
      : 'Mend the setup setting, or set it to none.';
  const output = result.tail === '' ? 'It printed nothing.' : `Its output ended:\n${result.tail}`;
  throw new VibeError('setup', `Setup failed${status}, so no model was called. ${cure} ${output}`);
}
