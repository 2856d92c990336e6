import { listedName } from '../paths.ts';
import { quoted } from '../shell/effect.ts';
import { intended } from '../shell/places.ts';
import { listed, type Rule } from './rule.ts';

const ALWAYS = 'cd echo printf true false pwd test [ exit : exec command builtin time'.split(' ');

export const ALLOWLIST_RULE: Rule = {
  id: 'allowlist',
  denies: `A program or wrapper that \`allowed-commands\` does not name. Always allowed: ${listed(ALWAYS)}. \`/usr/bin/git\` is \`git\`, as in the other system folders; a file in the workspace must be listed by its path from the root.`,
  reason: 'it is not in `allowed-commands`',
  instead:
    'use a listed program (a script can be run through its interpreter), or say in your summary that it is needed',
  examples: {
    policy: { allowedCommands: ['git', './gradlew'] },
    deny: ['make', './git status', 'timeout 5 git status', 'cd lib && ./gradlew'],
    allow: ['/usr/bin/git status', 'time git status', 'cd lib && ../gradlew'],
  },
  check(step, { policy, allowlist }) {
    if (step.kind !== 'run' || policy.allowedCommands === 'any') return undefined;
    const allowed = intended(step.places).every(({ directory }) => {
      const name = listedName(directory, step.program.value);
      return (
        name !== undefined && (ALWAYS.includes(name) || policy.allowedCommands.includes(name) || allowlist().has(name))
      );
    });
    return allowed ? undefined : quoted(step.program.value);
  },
};
