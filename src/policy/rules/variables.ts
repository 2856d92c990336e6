import { isEverydayAssignment } from '../habits/variables.ts';
import { quoted } from '../shell/effect.ts';
import { listed, readingRule, type Rule, UNDER_AUTO } from './rule.ts';

const GUARDED = `PATH CDPATH IFS ENV BASH_ENV PROMPT_COMMAND LD_PRELOAD LD_LIBRARY_PATH LD_AUDIT DYLD_* PERL5OPT
  PYTHONSTARTUP NODE_OPTIONS RUBYOPT GIT_DIR GIT_WORK_TREE GIT_SSH GIT_SSH_COMMAND GIT_ASKPASS GIT_EXEC_PATH
  GIT_EXTERNAL_DIFF GIT_EDITOR GIT_SEQUENCE_EDITOR GIT_PAGER GIT_CONFIG* GIT_AUTHOR_* GIT_COMMITTER_* BASH_ALIASES
  BASH_CMDS BASH_FUNC_* BASHOPTS SHELLOPTS DIRSTACK`.split(/\s+/);

const GUARDED_NAME = new RegExp(`^(?:${GUARDED.join('|').replaceAll('*', '.*')})$`, 's');

export const VARIABLE_RULES: readonly Rule[] = [
  {
    id: 'guarded-variable',
    denies: `Setting, in any form, ${listed(GUARDED)}; unsetting \`PATH\`; a prompt (\`PS0\` to \`PS4\`) that could hold a substitution. ${UNDER_AUTO}, \`NODE_OPTIONS\` may be set, and folders of the workspace may be added to \`PATH\`.`,
    reason: 'it changes which code later commands load or run',
    instead: "leave it as it is, and use the program's full path or its own options",
    examples: {
      deny: ['PATH=bin make', 'export GIT_PAGER=less', 'read IFS', ': "${LD_PRELOAD:=a.so}"', '((PATH = 1))'],
      allow: ['NODE_ENV=test npm test', 'echo "$PATH"', 'while read -r line; do echo "$line"; done'],
    },
    check(step, { policy, variables }) {
      if (step.kind !== 'assign' || (policy.habits && isEverydayAssignment(step, variables))) return undefined;
      // `set -x` expands PS4 before every command, and an octal escape can spell a `$`.
      const runsPrompt =
        /^PS[0-4]$/.test(step.name) && step.values.some(({ value, fixed }) => !fixed || /[`\\(@[=]/.test(value));
      return runsPrompt || GUARDED_NAME.test(step.name) ? `Setting ${quoted(step.name)}` : undefined;
    },
  },
  readingRule({
    id: 'computed-variable',
    denies: 'Setting a variable whose name is computed, and name references (`declare -n`).',
    reason: 'it could set a guarded variable',
    instead: 'write each `NAME=value` out',
    examples: {
      deny: ['export "$NAME=1"', 'export $(cat .env)', 'declare -n ref=PATH', 'read "$NAME"'],
      allow: ['export NAME="$(cat name)"', 'declare -a list=(a b)'],
    },
  }),
];
