import { SANDBOX_HOME } from '../core/runner.ts';

/** What every command gets, whatever the runner: nothing may wait for a person or a terminal. */
export const BASE_ENVIRONMENT: Readonly<Record<string, string>> = {
  HOME: SANDBOX_HOME,
  USER: 'vibe',
  LANG: 'C.UTF-8',
  CI: 'true',
  TERM: 'dumb',
  NO_COLOR: '1',
  PAGER: 'cat',
  GIT_PAGER: 'cat',
  GIT_EDITOR: 'true',
  GIT_TERMINAL_PROMPT: '0',
};

/** A shell would drop the byte, and so run something other than what the policy judged. */
export const NUL_REFUSAL = {
  output: 'The command holds a NUL character, which no shell can take.',
  exitCode: 126,
} as const;
