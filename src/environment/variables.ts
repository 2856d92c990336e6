import { VibeError } from '../core/errors.ts';
import { cite, type Fact, type PlanSettings, type StatedEnvironment } from './facts.ts';

type Variable = Fact<readonly [name: string, value: string]>;

/** What the sandbox, its shell and git depend on, and what would send setup's traffic elsewhere. */
const RESERVED =
  /^(PATH|HOME|USER|PWD|OLDPWD|SHELL|SHELLOPTS|IFS|ENV|PS4|CDPATH|PPID|E?UID|OPTIND|BASH\w*|TMPDIR|LD_(PRELOAD|AUDIT)|VIBE_\w*|(HTTPS?|ALL|NO)_PROXY|GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|EXEC_PATH|OBJECT_DIRECTORY|ALTERNATE\w*|CONFIG\w*))$/i;
const LONGEST = 32_000;

/** What `test-env` stands for. A later entry of the same name wins. */
export function planVariables(
  stated: StatedEnvironment,
  { testEnv }: PlanSettings,
): { chosen: Variable[]; notes: string[] } {
  const named = testEnv
    .filter((entry) => entry.includes('='))
    .map(
      (entry): Variable => ({
        value: [entry.split('=', 1)[0] ?? '', entry.replace(/^\w+=/, '')],
        source: { setting: 'test-env' },
      }),
    );
  for (const variable of named) {
    const problem = problemOf(variable);
    if (problem) throw new VibeError('settings', `test-env cannot set ${variable.value[0]}: ${problem}. Remove it.`);
  }
  const inferred = testEnv.includes('auto') ? stated.env : [];
  const valid = [...inferred.filter((variable) => !problemOf(variable)), ...named];
  return {
    chosen: [...new Map(valid.map((variable) => [variable.value[0], variable])).values()],
    notes: inferred
      .filter(problemOf)
      .map(
        (variable) => `${cite(variable.source)}: The variable ${variable.value[0]} is not set: ${problemOf(variable)}.`,
      ),
  };
}

function problemOf({ value: [name, value] }: Variable): string | undefined {
  if (!/^[A-Za-z_]\w{0,199}$/.test(name)) return 'that is not a valid name for a variable';
  if (RESERVED.test(name)) return 'the sandbox depends on it';
  return value.includes('\0') || value.length > LONGEST
    ? `its value has a NUL or over ${LONGEST} characters`
    : undefined;
}
