import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, VibeError } from '../core/errors.ts';
import { info, warning } from '../core/events.ts';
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
import { causeOf, likelyCause, NAME_A_NETWORK, networkOfSetup } from './diagnosis.ts';
import type { EnvironmentPlan } from './plan.ts';

interface SetupTarget extends Omit<CacheTarget, 'plan'> {
  readonly plan: CurrentPlan;
  readonly openSandbox: OpenSandbox;
  /** Gets the plan that there would be without this image. */
  readonly planWithout: (image: string, reason: Error) => Promise<EnvironmentPlan>;
}

class SetupFailure extends VibeError {
  readonly result: Check;

  constructor(result: Check, message: string) {
    super('setup', message);
    this.result = result;
  }
}

/** A fallback's setup leaves this in the home folder, so that a cached result tells which commands it is for. */
const markerOf = (index: number): string => `.vibe-fallback-${index}`;

/** Installs dependencies, with a network and on reviewed code, before any model is called. */
export async function runSetup(context: RunContext, target: SetupTarget): Promise<void> {
  const { settings, env, emit } = context;
  const secrets = target.plan.now.setup === null ? {} : resolveVariables(settings.setupSecrets, env, 'setup-secrets');
  const ordinary = Object.entries(secrets).filter(([name, value]) => secretsIn(name, value).length === 0);
  for (const [name] of ordinary)
    emit(
      warning(`${name} in setup-secrets cannot be told from ordinary text, so it is neither masked nor searched for.`),
    );
  const cache = await restoreOrInstall(context, target, secrets).catch((error: unknown) =>
    inOfficialImage(context, target, secrets, error),
  );
  const { setup, ignore } = cache.plan;
  const searched = createMasker([
    ...Object.entries(secrets).flatMap(([name, value]) => secretsIn(name, value)),
    ...(setup === null ? [] : proxyPasswords(env)),
  ]);
  // An entry was searched for the same secrets before it was written.
  const spellings = cache.hit ? [] : searched.spellings();
  const purged = await target.workspace.finishSetup({ ran: setup !== null, ignore, secrets: spellings });
  cache.save({ isFallback: target.plan.now.setup !== setup });
  const options = optionsOf(cache.plan);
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

/** The result's `plan` is the one that setup began with. */
async function restoreOrInstall(context: RunContext, target: SetupTarget, secrets: Record<string, string>) {
  const plan = target.plan.now;
  const options = optionsOf(plan);
  const cache = await restoreFromCache(context, { ...target, plan: { ...plan, ...asOneSetup(options) } }, secrets);
  if (plan.setup !== null && !cache.hit) await install(context, target, options, secrets);
  return { ...cache, plan };
}

/** A job's container often expects root, or steps that were passed over. Throws `error` if this does not help. */
async function inOfficialImage(
  context: RunContext,
  target: SetupTarget,
  secrets: Record<string, string>,
  error: unknown,
): ReturnType<typeof restoreOrInstall> {
  const { plan, workspace } = target;
  const { statedImage } = plan.now;
  if (statedImage === undefined || !workspace.discardSetup || context.signal.aborted) throw error;
  const problem = error instanceof SetupFailure ? lastLine(error.result) : messageOf(error);
  try {
    plan.replace(
      await target.planWithout(statedImage, new Error(`Setup failed in it: ${problem} To choose, set \`image\`.`)),
    );
    // What was built for one image may not load in another.
    await workspace.discardSetup();
    context.emit(info(`Image: ${plan.now.image}`));
    return await restoreOrInstall(context, target, secrets);
  } catch (second) {
    context.signal.throwIfAborted();
    context.emit(warning(`The manifests' image did not help. ${messageOf(second)}`));
    throw error;
  }
}

/** Each different setup. An empty one would pass even in a stated image that can run nothing. */
function optionsOf(plan: EnvironmentPlan): Commands[] {
  const fallbacks = plan.fallbacks.filter(({ setup }) => setup !== null || plan.statedImage === undefined);
  return [plan, ...fallbacks].filter(
    (each, index, all) => all.findIndex((other) => other.setup === each.setup) === index,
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
  const { setupNetwork, setupTimeoutMinutes } = context.settings;
  const use = { purpose: 'setup', writable: true, network: setupNetwork, secrets } as const;
  const network = networkOfSetup(context.settings);
  let first: Check | undefined;
  for (const [index, { setup }] of options.entries()) {
    const text = index === 0 ? `Running setup (network: ${network})` : 'That failed. Running a simpler setup';
    context.emit({ type: 'stage', stage: 'setup', text });
    // Half an installation could pass for a whole one.
    if (index > 0) await target.workspace.discardSetup?.();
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
    network === 'none'
      ? offlineCause(result)
      : `Correct the setting setup, or set it to none.${causeOf(result, network)}`;
  const output = result.tail === '' ? 'It printed nothing.' : `Its output ended:\n${result.tail}`;
  return new SetupFailure(result, `Setup failed${status}, so no model was called. ${cure} ${output}`);
}
