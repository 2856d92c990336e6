import { ALLOWLIST_RULE } from './allowlist.ts';
import { BLOCKED_RULE } from './blocked.ts';
import { SETUID_RULE } from './chmod.ts';
import { COMPUTED_RULES } from './computed.ts';
import { DATABASE_RULES } from './databases.ts';
import { DIRECTORY_RULE } from './directory.ts';
import { GIT_BRANCH_RULE } from './git-branches.ts';
import { GIT_COMMAND_RULES } from './git-commands.ts';
import { GIT_CONFIG_RULES } from './git-config.ts';
import { GIT_DIRECTORY_RULE } from './git-directory.ts';
import { NETWORK_RULE } from './network.ts';
import { OUTPUT_RULE } from './output.ts';
import { KILL_RULE } from './processes.ts';
import { READING_RULES } from './reading.ts';
import { REMOVAL_RULES } from './removal.ts';
import type { Rule } from './rule.ts';
import { SHELL_RULES } from './shells.ts';
import { VARIABLE_RULES } from './variables.ts';

/** In order: the first rule that objects to any part of a command line answers. */
export const RULE_GROUPS: readonly { readonly title: string; readonly rules: readonly Rule[] }[] = [
  { title: 'What cannot be read', rules: [...READING_RULES, ...COMPUTED_RULES] },
  { title: 'Which programs may run', rules: [BLOCKED_RULE, ALLOWLIST_RULE, NETWORK_RULE] },
  { title: 'Files', rules: [DIRECTORY_RULE, ...REMOVAL_RULES, OUTPUT_RULE, GIT_DIRECTORY_RULE, SETUID_RULE] },
  { title: 'Git', rules: [...GIT_CONFIG_RULES, ...GIT_COMMAND_RULES, GIT_BRANCH_RULE] },
  { title: 'Processes, shells and variables', rules: [KILL_RULE, ...SHELL_RULES, ...VARIABLE_RULES] },
  { title: 'Databases', rules: DATABASE_RULES },
];

export const RULES: readonly Rule[] = RULE_GROUPS.flatMap(({ rules }) => rules);
