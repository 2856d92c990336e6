import { readGit } from '../programs/git.ts';
import { optionTable, readOptions } from '../programs/options.ts';
import type { Argument } from '../shell/argument.ts';
import { quoted } from '../shell/effect.ts';
import type { Rule } from './rule.ts';

type Args = readonly Argument[];

const PUSH = optionTable(
  'f|force force-with-lease=? d|delete mirror prune all|branches repo= o|push-option= recurse-submodules=',
  'anywhere',
);
const FETCH = optionTable('f|force depth= j|jobs= o|server-option=', 'anywhere');
const BRANCH = optionTable(
  'd|delete D f|force m|move M c|copy C r|remotes u|set-upstream-to= format= sort=',
  'anywhere',
);
const CHECKOUT = optionTable('B= b=', 'anywhere');
const SWITCH = optionTable('force C|force-create= c|create=', 'anywhere');
const UPDATE_REF = optionTable('m= stdin', 'anywhere');

/** A computed name or a wildcard may turn out to be a main branch. */
function mayBeMain({ value, fixed }: Argument): boolean {
  return !fixed || /^(?:refs\/)?(?:heads\/)?(?:main$|master$|[^/*]*\*)/.test(value);
}

function destination(refspec: Argument): Argument {
  return { ...refspec, value: refspec.value.slice(refspec.value.lastIndexOf(':') + 1).replace(/^\+/, '') };
}

function mainAmong(names: Args): string | undefined {
  const main = names.find(mayBeMain);
  return main && `Forcing or deleting ${quoted(main.value)}`;
}

function push(args: Args): string | undefined {
  const { has, operands } = readOptions(args, PUSH);
  const refspecs = operands.slice(1);
  const forced = has('f', 'force-with-lease', 'prune');
  const harmed = refspecs.filter(({ value }) => forced || has('d') || /^(?:\+|:.)/.test(value)).map(destination);
  const unnamed = (forced && refspecs.length === 0) || harmed.some(({ value }) => /^(?:HEAD|@|)$/.test(value));
  return has('mirror') || unnamed ? 'A forced push that names no branch' : mainAmong(harmed);
}

function fetch(args: Args): string | undefined {
  const { has, operands } = readOptions(args, FETCH);
  const forced = operands.slice(1).filter(({ value }) => value.includes(':') && (has('f') || value.startsWith('+')));
  return mainAmong(forced.map(destination));
}

function branch(args: Args): string | undefined {
  const { has, operands } = readOptions(args, BRANCH);
  if (has('d', 'D')) return has('r') ? undefined : mainAmong(operands);
  if (has('M') || (has('m') && has('f'))) return mainAmong(operands);
  if (has('m')) return mainAmong(operands.slice(0, -1));
  if (has('C') || (has('c') && has('f'))) return mainAmong(operands.slice(-1));
  return has('f') ? mainAmong(operands.slice(0, 1)) : undefined;
}

function updateRef(args: Args): string | undefined {
  const { has, operands } = readOptions(args, UPDATE_REF);
  return has('stdin') ? 'Updating references named on standard input' : mainAmong(operands.slice(0, 1));
}

const CHECKS: ReadonlyMap<string, (args: Args) => string | undefined> = new Map([
  ['push', push],
  ['fetch', fetch],
  ['pull', fetch],
  ['branch', branch],
  ['update-ref', updateRef],
  ['checkout', (args) => mainAmong(readOptions(args, CHECKOUT).values('B'))],
  ['switch', (args) => mainAmong(readOptions(args, SWITCH).values('C'))],
]);

export const GIT_BRANCH_RULE: Rule = {
  id: 'git-main-branch',
  denies:
    'Forcing or deleting `main`, `master` or a branch whose name is computed, and a forced push that names no branch.',
  reason: 'it could destroy the history of the main branch',
  instead: 'name a branch of your own',
  examples: {
    deny: ['git push -f', 'git push origin +HEAD:main', 'git push origin :master', 'git branch -D main'],
    allow: ['git push -f origin topic', 'git branch -D topic', 'git branch -f topic main'],
  },
  check(step) {
    const git = step.kind === 'run' ? readGit(step) : undefined;
    return git && CHECKS.get(git.subcommand)?.(git.args);
  },
};
