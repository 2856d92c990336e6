import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { VibeError } from '../core/errors.ts';
import { warning } from '../core/events.ts';
import type { RunContext } from '../core/host.ts';
import { proxyPasswords } from '../core/network/proxy.ts';
import type { Check } from '../core/report.ts';
import type { OpenSandbox } from '../core/runner.ts';
import { runScript } from '../core/script.ts';
import { secretsIn } from '../core/secret-values.ts';
import { createMasker } from '../core/secrets.ts';
import { resolveVariables } from '../core/settings/environment.ts';
import type { CacheTarget } from './cache/access.ts';
import { restoreFromCache } from './cache/setup-cache.ts';
import type { Commands } from './commands.ts';
import { CurrentPlan } from './current-plan.ts';
import { causeOf, likelyCause, NAME_A_NETWORK } from './diagnosis.ts';

interface SetupTarget extends Omit<CacheTarget, 'plan'> {
  readonly plan: CurrentPlan;
  readonly openSandbox: OpenSandbox;
}

/** A fallback's setup leaves this in the home folder, so that a cached result tells which commands it is for. */
const markerOf = (index: number): string => `.vibe-fallback-${index}`;

/** Installs dependencies, with a network and on reviewed code, before any model is called. */
export async function runSetup(context: RunContext, target: SetupTarget): Promise<void> {
  const { settings, env, emit } = context;
  const plan = target.plan.now;
  const { setup, ignore } = plan;
  const options = [plan, ...plan.fallbacks].filter(
    (each, index, all) => all.findIndex((other) => other.setup === each.setup) === index,
  );
  const secrets = setup === null ? {} : resolveVariables(settings.setupSecrets, env, 'setup-secrets');
  const ordinary = Object.entries(secrets).filter(([name, value]) => secretsIn(name, value).length === 0);
  for (const [name] of ordinary)
    emit(
      warning(`${name} in setup-secrets cannot be told from ordinary text, so it is neither masked nor searched for.`),
    );
  const cache = await restoreFromCache(context, { ...target, plan: { ...plan, ...asOneSetup(options) } }, secrets);
  if (setup !== null && !cache.hit) await install(context, target, options, secrets);
  const searched = createMasker([
    ...Object.entries(secrets).flatMap(([name, value]) => secretsIn(name, value)),
    ...(setup === null ? [] : proxyPasswords(env)),
  ]);
  // An entry was searched for the same secrets before it was written.
  const spellings = cache.hit ? [] : searched.spellings();
  const purged = await target.workspace.finishSetup({ ran: setup !== null, ignore, secrets: spellings });
  cache.save();
  const home = join(target.workspace.setupFiles ?? '', 'home');
  const cached = cache.hit && options.findIndex((_, index) => existsSync(join(home, markerOf(index))));
  if (cached && cached > 0) fallBack(target.plan, options, cached, 'failed when the cached setup was made.');
  if (purged.length > 0)
    emit(
      warning(
        `Setup wrote one of setup-secrets or the proxy's password to disk, so these files were deleted: ${purged.slice(0, 20).join(', ')}`,
      ),
    );
}

function asOneSetup(options: readonly Commands[]): Pick<Commands, 'setup' | 'inputs'> {
  const known = options.every(({ inputs }) => inputs !== undefined);
  return {
    setup: options[0]?.setup ? options.map(({ setup }) => setup).join('\n# or\n') : null,
    inputs: known ? [...new Set(options.flatMap(({ inputs }) => inputs ?? []))] : undefined,
  };
}

/** Tries each setup in turn, and throws the first one's failure if none works. */
async function install(
  context: RunContext,
  target: SetupTarget,
  options: readonly Commands[],
  secrets: Record<string, string>,
): Promise<void> {
  const { setupNetwork: network, setupTimeoutMinutes } = context.settings;
  const use = { purpose: 'setup', writable: true, network, secrets } as const;
  let first: Check | undefined;
  for (const [index, { setup }] of options.entries()) {
    const text = index === 0 ? `Running setup (network: ${network})` : 'That failed. Running a simpler setup';
    context.emit({ type: 'stage', stage: 'setup', text });
    const marks = index === 0 ? [] : [`rm -f "$HOME/${markerOf(index - 1)}"`, `: > "$HOME/${markerOf(index)}"`];
    const script = [...marks, ...target.plan.now.setupExports, setup].join('\n');
    const sandbox = await target.openSandbox(await target.workspace.folders(), use);
    const deadline = Date.now() + setupTimeoutMinutes * 60_000;
    const result = await runScript(context, sandbox, script, deadline, 'setup').finally(() => sandbox.close());
    if (result.passed && first)
      fallBack(
        target.plan,
        options,
        index,
        `failed: ${lastLine(first)}${network === 'none' ? ` ${offlineCause(first)}` : causeOf(first, network)}`,
      );
    if (result.passed) return;
    first ??= result;
  }
  if (first) throw failure(first, network);
}

function fallBack(plan: CurrentPlan, options: readonly Commands[], index: number, what: string): void {
  const chosen = options[index];
  if (!chosen) return;
  const checks = chosen.verify.length > 0 ? `the checks are: ${chosen.verify.join('; ')}` : 'nothing checks the result';
  const fallbacks = plan.now.fallbacks.slice(plan.now.fallbacks.indexOf(chosen) + 1);
  plan.revise(`The inferred setup ${what} A simpler one ran, and ${checks}. To choose, set \`setup\` and \`verify\`.`, {
    ...chosen,
    fallbacks,
  });
}

function lastLine({ tail }: Check): string {
  return `"${tail.split('\n').at(-1)?.slice(0, 200) ?? ''}".`;
}

function offlineCause(result: Check): string {
  return `It had no network: ${NAME_A_NETWORK}.${likelyCause(result)?.text.includes('network') ? '' : causeOf(result)}`;
}

function failure(result: Check, network: string): VibeError {
  const status = result.exitCode === null ? '' : ` with exit code ${result.exitCode}`;
  const cure =
    network === 'none' ? offlineCause(result) : `Mend the setup setting, or set it to none.${causeOf(result, network)}`;
  const output = result.tail === '' ? 'It printed nothing.' : `Its output ended:\n${result.tail}`;
  return new VibeError('setup', `Setup failed${status}, so no model was called. ${cure} ${output}`);
}
