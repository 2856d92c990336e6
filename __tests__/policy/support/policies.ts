import { judgeCommand, type Policy, type RunPolicy } from '../../../src/policy/judge.ts';

export const ANY: Policy = { allowedCommands: 'any', blockedCommands: [], network: false, privateTmp: true };

/** The id of the rule that refuses a command, or `allowed`. */
export function ruleFor(command: string, policy: Partial<RunPolicy> = {}, cwd?: string): string {
  const verdict = judgeCommand(command, { ...ANY, ...policy }, cwd);
  return verdict.allowed ? 'allowed' : verdict.rule;
}

export function fuzzing(defaultRuns: number) {
  return { numRuns: Number(process.env.FUZZ_RUNS ?? defaultRuns), seed: Number(process.env.FUZZ_SEED ?? 1) };
}
