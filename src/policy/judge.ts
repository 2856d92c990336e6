import { withinDeadline } from './deadline.ts';
import { mayMatchHidden } from './habits/globs.ts';
import { listedName, WORKSPACE } from './paths.ts';
import type { RunPolicy, Verdict } from './policy.ts';
import { isComputedName } from './rules/computed.ts';
import { RULES } from './rules/index.ts';
import { type Context, first } from './rules/rule.ts';
import { intended } from './shell/places.ts';
import { readCommandLine } from './shell/read.ts';

export type { Policy, RunPolicy, Verdict } from './policy.ts';

/** Judges a command line that would start in `cwd`. It runs nothing, reads no file and never throws. */
export function judgeCommand(command: string, policy: RunPolicy, cwd = WORKSPACE): Verdict {
  try {
    return withinDeadline(command, () => judge(command, policy, cwd)) ?? unchecked('it takes too long to read');
  } catch {
    return unchecked('the policy failed to check it');
  }
}

function unchecked(cause: string): Verdict {
  const reason = `This command is refused because ${cause}; split it into simpler commands.`;
  return { allowed: false, rule: 'too-complex', reason };
}

function judge(command: string, policy: RunPolicy, cwd: string): Verdict {
  const { steps, variables } = readCommandLine(command, cwd);
  const entries = policy.allowedCommands === 'any' ? [] : policy.allowedCommands;
  let names: ReadonlySet<string | undefined> | undefined;
  const allowlist = () => (names ??= new Set(entries.map((entry) => listedName(WORKSPACE, entry))));
  const globsMatchHidden = policy.habits !== undefined && mayMatchHidden(steps);
  const context: Context = { policy, variables, allowlist, globsMatchHidden };

  for (const { id, check, reason, instead } of RULES) {
    const what = first(steps, (step) => check(step, context));
    if (what !== undefined)
      return { allowed: false, rule: id, reason: `${what} is refused because ${reason}; ${instead}.` };
  }
  return { allowed: true };
}

/** The programs and wrappers that a trusted script starts, as entries for an allowlist. It never throws. */
export function programsIn(script: string): string[] {
  const trace = withinDeadline(script, () => readCommandLine(script, WORKSPACE));
  if (trace === undefined) return [];
  const { steps, functions } = trace;
  const names = steps.flatMap((step) =>
    step.kind === 'run' && !isComputedName(step.program)
      ? intended(step.places).flatMap(({ directory }) => listedName(directory, step.program.value) ?? [])
      : [],
  );
  return [...new Set(names)].filter((name) => name !== '' && !functions.has(name));
}
