import { quoted } from '../shell/effect.ts';
import { intended } from '../shell/places.ts';
import type { Rule } from './rule.ts';
import { unsafePath } from './safe-path.ts';

export const DIRECTORY_RULE: Rule = {
  id: 'change-directory',
  denies: '`cd`, `pushd` or `env -C` with no argument, with `-`, or to a path that is not safe.',
  reason: 'commands must stay in a known folder inside the workspace',
  instead: 'name a folder such as `/workspace`, and read other places by their full paths',
  examples: {
    deny: ['cd', 'cd -', 'cd /etc', '(cd lib); cd ..', 'env -C .. ls'],
    allow: ['cd lib && cd ..', 'pushd lib; make; popd', 'cd /tmp'],
  },
  check(step, { policy }) {
    if (step.kind !== 'enter') return undefined;
    if (step.target === undefined) return `${quoted(step.by)} without one named folder`;
    // `cd lib; make; cd ..` passes. Should its first `cd` fail, the rules on writing still know where that leads.
    const path = unsafePath(step.target, intended(step.places), policy);
    return path && `${quoted(step.by)} to ${path}`;
  },
};
