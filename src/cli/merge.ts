import { resolve } from 'node:path';
import { VibeError } from '../core/errors.ts';
import { mergeBranch } from '../workspace/local-merge.ts';
import { openRepository } from '../workspace/repository.ts';
import { loadTaskRecord } from '../workspace/task-record.ts';
import type { CliContext } from './context.ts';
import type { BranchArguments } from './guard.ts';
import { oneLine } from './terminal.ts';

/** `--force` overrides failed checks, and never the config guard. */
export async function mergeCommand(
  { branch, repo = '.', force }: BranchArguments & { readonly force?: boolean },
  { env, cwd, stdout, stderr }: CliContext,
): Promise<number> {
  const repository = await openRepository(resolve(cwd, repo), env);
  const { failedChecks = [], reason, commit = '' } = (await loadTaskRecord(repository, branch)) ?? {};
  const failure =
    failedChecks.length > 0 && `The checks failed on ${commit.slice(0, 7)}: ${oneLine(failedChecks.join('; '), 300)}.`;
  if (failure && !force)
    throw new VibeError('refused', `${failure} Nothing was merged. Run the task again to continue it, or add --force.`);
  const result = await mergeBranch(repository, branch, ({ key, before, after }) => {
    const change = `${key}: ${before ?? '(not set)'} → ${after ?? '(not set)'}`;
    stdout.write(`Changed since the task began, and harmless: ${oneLine(change, 300)}\n`);
  });
  if (failure || reason)
    stderr.write(`warning: ${failure || `The run did not succeed. ${oneLine(reason ?? '', 300)}`}\n`);
  stdout.write(`${branch}: ${result}.\n`);
  return 0;
}
