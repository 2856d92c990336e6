import { posix } from 'node:path';
import { writtenPaths } from '../programs/writers.ts';
import type { Argument } from '../shell/argument.ts';
import { quoted } from '../shell/effect.ts';
import type { Places } from '../shell/places.ts';
import { type Context, first, type Rule } from './rule.ts';
import { pathsBehind } from './safe-path.ts';

/** Only a pattern that begins with a dot matches a name that does. */
function mayBeGit(component: string, isPattern: boolean): boolean {
  if (component.toLowerCase() === '.git') return true;
  if (!isPattern || !component.startsWith('.') || !/[*?[{]/.test(component)) return false;
  if (component.length > 64) return true;
  const expression = component
    .replace(/\[[^\]]*\]+|\{.\.\..\}/g, '?')
    .replace(/[^\w*?]/g, '\\$&')
    .replace(/\?/g, '.')
    .replace(/\*+/g, '.*');
  return new RegExp(`^${expression}$`, 'i').test('.git');
}

export function insideGit(word: Argument, places: Places, { variables }: Context): string | undefined {
  return first(pathsBehind(word), (path) =>
    variables.spellings(path).find((spelling) =>
      places.some(({ directory = '' }) => {
        const full = posix.normalize(spelling.startsWith('/') ? spelling : `${directory}/${spelling}`);
        return full.split('/').some((component) => mayBeGit(component, !path.fixed));
      }),
    ),
  );
}

export const GIT_DIRECTORY_RULE: Rule = {
  id: 'git-directory',
  denies: 'Writing, copying, linking or removing with a target inside any `.git`, in any letter case.',
  reason: 'files inside `.git` decide which programs git runs',
  instead: 'use git commands, and change only the working files',
  examples: {
    deny: ['echo x >> .git/config', 'cp -t .git/hooks pre-commit', 'cd .git && touch x', 'sed -i s/a/b/ .GIT/config'],
    allow: ['cat .git/HEAD', 'cp .git/HEAD head.txt', 'echo dist >> .gitignore', "sed -i 's/.git/x/' notes"],
  },
  check(step, context) {
    const targets =
      step.kind === 'run' ? writtenPaths(step.name, step.args) : step.kind === 'write' ? [step.target] : [];
    const path = first(targets, (target) => insideGit(target, step.places, context));
    return path === undefined ? undefined : `Changing ${quoted(path)}`;
  },
};
