import { SANDBOX_HOME, type SandboxSpec } from '../core/runner.ts';

/** The name of the user that commands run as. */
export const ACCOUNT = 'vibe';

/** What a CI runner has too. `GITHUB_ACTIONS` makes tools call the forge, so only a plan sets it. */
const CI_RUNNER = { HOME: SANDBOX_HOME, USER: ACCOUNT, LANG: 'C.UTF-8', CI: 'true' };

/** Nothing may wait for a person or a terminal. These change what tests see, so only the agent gets them. */
const NO_TERMINAL = {
  TERM: 'dumb',
  NO_COLOR: '1',
  PAGER: 'cat',
  GIT_PAGER: 'cat',
  GIT_EDITOR: 'true',
  GIT_TERMINAL_PROMPT: '0',
};

/** What every command gets, whatever the runner. */
export function baseEnvironment(purpose: SandboxSpec['purpose']): Record<string, string> {
  return { ...CI_RUNNER, ...(purpose === 'agent' && NO_TERMINAL) };
}

/** A shell would drop the byte, and so run something other than what the policy judged. */
export const NUL_REFUSAL = {
  output: 'The command holds a NUL character, which no shell can take.',
  exitCode: 126,
} as const;
