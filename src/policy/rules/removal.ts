import { isContainedGlob } from '../habits/globs.ts';
import { familiarName, resolvePath, WORKSPACE } from '../paths.ts';
import { findExpression, findStarts } from '../programs/find.ts';
import { optionTable, readOptions } from '../programs/options.ts';
import { writtenPaths } from '../programs/writers.ts';
import type { Argument } from '../shell/argument.ts';
import { quoted } from '../shell/effect.ts';
import type { Places } from '../shell/places.ts';
import { first, listed, type Rule, runs, UNDER_AUTO } from './rule.ts';
import { unsafePath } from './safe-path.ts';

const REMOVERS = ['rm', 'rmdir', 'unlink', 'shred'];
const RM = optionTable('no-preserve-root', 'anywhere');

function isRoot({ value }: Argument, places: Places): boolean {
  if (value === '') return false;
  if (/(?:^|\/)\.\.?\/*$/.test(value)) return true;
  return places.some(({ directory }) => [WORKSPACE, '/tmp'].includes(resolvePath(directory, value) ?? ''));
}

export const REMOVAL_RULES: readonly Rule[] = [
  {
    id: 'remove-root',
    denies: `${listed(REMOVERS)} on \`.\`, \`..\`, the workspace or \`/tmp\` itself, or with \`--no-preserve-root\`.`,
    reason: 'it would remove everything at once',
    instead: 'name the files or folders to remove',
    examples: {
      deny: ['rm -rf .', 'rm -r /workspace/', 'cd lib && rm -r ..', 'rm -r --no-preserve-root build'],
      allow: ['rm -rf ./build', 'rm -r --preserve-root build'],
    },
    check(step) {
      if (!runs(step, ...REMOVERS)) return undefined;
      if (readOptions(step.args, RM).has('no-preserve-root')) return '`--no-preserve-root`';
      const root = writtenPaths(step.name, step.args).find((target) => isRoot(target, step.places));
      return root && `Removing ${quoted(root.value)}`;
    },
  },
  {
    id: 'remove-path',
    denies: `${listed(REMOVERS)} on a path that is not safe. Under \`find -exec\` the start paths must be safe, and under \`xargs\` the paths of every earlier stage. ${UNDER_AUTO}, \`rm\` takes a glob that can match only beneath a safe folder, and not \`.git\`.`,
    reason: 'only literal paths inside the workspace may be removed',
    instead: "name each path, or match them with `find DIR -name 'PATTERN' -delete`",
    examples: {
      deny: ['rm *.o', 'rm -r "$OUT"', 'rm ../notes', 'find /etc -exec rm {} +', 'ls /etc | xargs rm'],
      allow: ['rm a.o b.o', 'cd lib && rm ../notes', 'rm -r /tmp/build', "find . -name '*.o' | xargs rm"],
    },
    check(step, { policy, globsMatchHidden }) {
      if (!runs(step, ...REMOVERS)) return undefined;
      // A computed word that begins like an option may still split into paths.
      const targets = [
        ...writtenPaths(step.name, step.args),
        ...step.args.filter(({ splits, filled }) => splits && !filled),
      ];
      const takesGlobs = policy.habits !== undefined && step.name === 'rm';
      const path = first(targets, (target) =>
        takesGlobs && isContainedGlob(target, step.places, policy, globsMatchHidden)
          ? undefined
          : unsafePath(target, step.places, policy),
      );
      return path && `Removing ${path}`;
    },
  },
  {
    id: 'find-delete',
    denies: '`find` with `-delete` or a remover, from a start path that is not safe.',
    reason: 'only files inside the workspace may be removed',
    instead: 'start `find` from a literal folder inside the workspace',
    examples: {
      deny: ['find /var -name core -delete', 'find "$OUT" -delete'],
      allow: ["find . -name '*.pyc' -delete", 'find /var -name core'],
    },
    check(step, { policy }) {
      if (!runs(step, 'find')) return undefined;
      const { deletes, blocks } = findExpression(step.args);
      // `-exec sh -c 'rm "$1"'` needs no case of its own: that path is not a literal one.
      if (!deletes && !blocks.some(({ words }) => REMOVERS.includes(familiarName(words[0]?.value ?? ''))))
        return undefined;
      const path = first(findStarts(step.args), (start) => unsafePath(start, step.places, policy));
      return path && `Deleting under ${path}`;
    },
  },
];
