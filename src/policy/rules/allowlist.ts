import { isOwnProgram } from '../habits/programs.ts';
import { judgeRequest } from '../habits/requests.ts';
import { listedName } from '../paths.ts';
import { quoted } from '../shell/effect.ts';
import { intended } from '../shell/places.ts';
import { listed, type Rule, UNDER_AUTO } from './rule.ts';

const ALWAYS = 'cd echo printf true false pwd test [ exit : exec command builtin time'.split(' ');

export const ALLOWLIST_RULE: Rule = {
  id: 'allowlist',
  denies: `A program or wrapper that \`allowed-commands\` does not name. Always allowed: ${listed(ALWAYS)}. \`/usr/bin/git\` is \`git\`, as in the other system folders; a file in the workspace must be listed by its path from the root. ${UNDER_AUTO}, any program in the workspace or \`/tmp\` may run.`,
  reason: 'it is not in `allowed-commands`',
  instead:
    'use a listed program (a script can be run through its interpreter), or say in your summary that it is needed',
  examples: {
    policy: { allowedCommands: ['git', './gradlew'] },
    deny: ['make', './git status', 'timeout 5 git status', 'cd lib && ./gradlew'],
    allow: ['/usr/bin/git status', 'time git status', 'cd lib && ../gradlew'],
  },
  check(step, context) {
    const { policy, allowlist } = context;
    if (step.kind !== 'run' || policy.allowedCommands === 'any') return undefined;
    const allowed = intended(step.places).every(({ directory }) => {
      if (policy.habits && isOwnProgram(directory, step.program.value)) return true;
      const name = listedName(directory, step.program.value);
      return (
        name !== undefined && (ALWAYS.includes(name) || policy.allowedCommands.includes(name) || allowlist().has(name))
      );
    });
    if (allowed) return undefined;
    const request = listedName(undefined, step.program.value) === step.name ? judgeRequest(step, context) : undefined;
    if (request) return request.isLocal ? undefined : request.what;
    return quoted(step.program.value);
  },
};
