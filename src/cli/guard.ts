import { resolve } from 'node:path';
import type { Comparison } from '../core/workspace.ts';
import { guardAccept, guardDiff } from '../workspace/guard/review.ts';
import { openRepository } from '../workspace/repository.ts';
import type { CliContext } from './context.ts';
import { oneLine } from './terminal.ts';

export interface BranchArguments {
  readonly branch: string;
  readonly repo?: string;
}

/** Like `diff`, it exits with 1 when there is a difference. */
export async function guardDiffCommand(
  { branch, repo = '.' }: BranchArguments,
  { env, cwd, stdout }: CliContext,
): Promise<number> {
  const comparison = await guardDiff(await openRepository(resolve(cwd, repo), env), branch);
  stdout.write(describe(comparison));
  return comparison.status === 'clean' ? 0 : 1;
}

export async function guardAcceptCommand(
  { branch, repo = '.' }: BranchArguments,
  { env, cwd, stdout }: CliContext,
): Promise<number> {
  const repository = await openRepository(resolve(cwd, repo), env);
  const { accepted, released } = await guardAccept(repository, branch);
  stdout.write(`${describe(accepted)}The present configuration is now the baseline of ${branch}.\n`);
  if (released) stdout.write('The work that the guard held back is on the branch.\n');
  return 0;
}

function describe({ status, keysCompared, changes, problem }: Comparison): string {
  const value = (text: string | null): string => (text === null ? '(not set)' : oneLine(text, 1000));
  const rows = changes.map(
    ({ key, before, after, runsPrograms }) =>
      `\n  ${oneLine(key, 300)}${runsPrograms ? '  (can run a program)' : ''}\n    before: ${value(before)}\n    after:  ${value(after)}\n`,
  );
  if (status === 'unknown') return `unknown: ${oneLine(problem ?? '', 1000)}\n${rows.join('')}`;
  return `${status}: ${changes.length} of ${keysCompared} keys differ.\n${rows.join('')}`;
}
