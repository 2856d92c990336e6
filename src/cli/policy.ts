import { resolve } from 'node:path';
import { VibeError } from '../core/errors.ts';
import { type Layer, parseLayer, resolveSettings } from '../core/settings/layers.ts';
import type { RepositoryFiles } from '../core/workspace.ts';
import { planEnvironment } from '../environment/plan.ts';
import { repositoryConfig } from '../intake/repository-settings.ts';
import type { RunPolicy } from '../policy/judge.ts';
import { policyFor, withInstalled } from '../run/policy.ts';
import { filesAt, findRepository, openRepository, resolveCommit } from '../workspace/repository.ts';
import type { CliContext } from './context.ts';
import { checkLines, checkOne } from './policy-check.ts';
import type { GivenSettings } from './settings.ts';

const NO_FILES: RepositoryFiles = { paths: [], executables: [], read: () => Promise.resolve(undefined) };

/**
 * Judges as a run in this repository would. Outside one, `auto` is the usual tools alone. No setup runs here, so what is
 * installed in the checkout stands for what setup would install.
 */
export async function policyCommand(
  { command, jsonl, repo }: { command?: string; jsonl?: boolean; repo?: string },
  { layers }: GivenSettings,
  { env, cwd, stdin, stdout }: CliContext,
): Promise<number> {
  if ((command === undefined) === !jsonl)
    throw new VibeError('settings', 'Give either one quoted command, or --jsonl to read them from standard input.');
  const repository =
    repo === undefined ? await findRepository(cwd, env) : await openRepository(resolve(cwd, repo), env);
  const commit = repository && (await resolveCommit(repository, resolveSettings(...layers).base ?? 'HEAD'));
  const [files, config] =
    repository && commit
      ? await Promise.all([filesAt(repository, commit), repositoryConfig(repository, commit)])
      : [NO_FILES];
  const plan = await planEnvironment(files, resolveSettings(config?.settings ?? {}, ...layers));

  const policyWith = async (overrides: Layer): Promise<RunPolicy> => {
    const settings = resolveSettings(config?.settings ?? {}, ...layers, overrides);
    // Nothing runs here, so the permission alone decides; a run also needs a network to be named.
    const policy = { ...policyFor(settings, plan), network: settings.allowNetwork };
    return repository?.workTree ? withInstalled(policy, plan.path, { root: repository.workTree }) : policy;
  };
  if (command !== undefined || !stdin) return checkOne(command ?? '', await policyWith({}), stdout);
  return checkLines(stdin, stdout, async ({ allowedCommands, allowNetwork }) => {
    const raw = { 'allowed-commands': allowedCommands ?? undefined, 'allow-network': allowNetwork ?? undefined };
    return policyWith(parseLayer(raw, { trusted: true, cite: (name) => name }));
  });
}
