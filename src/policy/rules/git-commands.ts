import { type GitCall, readGit } from '../programs/git.ts';
import { type OptionTable, optionTable, readOptions } from '../programs/options.ts';
import { quoted } from '../shell/effect.ts';
import type { Rule } from './rule.ts';

const FLAGS = optionTable('');
const TOOL = optionTable('x|extcmd|t|tool=', 'anywhere');
const UPLOAD = optionTable('x|upload-pack|exec=', 'anywhere');

/** In each table, `x` stands for the options that take a command. */
const COMMAND_OPTIONS: ReadonlyMap<string, OptionTable> = new Map([
  ['rebase', optionTable('x|exec= s|strategy= X|strategy-option= S=? C= onto=', 'anywhere')],
  ['difftool', TOOL],
  ['mergetool', TOOL],
  ['grep', optionTable('x|O|open-files-in-pager=? e= f= or', 'anywhere')],
  ['clone', optionTable('x|u|upload-pack= b= o= c=', 'anywhere')],
  ['push', optionTable('x|receive-pack|exec= o=', 'anywhere')],
  ['fetch', UPLOAD],
  ['pull', UPLOAD],
  ['ls-remote', UPLOAD],
  ['archive', UPLOAD],
]);

/** Whether the subcommand's own subcommand is, or may turn out to be, `verb`. */
function mayDo({ args }: GitCall, verb: string): boolean {
  const [first] = readOptions(args, FLAGS).operands;
  return first !== undefined && (!first.fixed || first.value === verb);
}

function commandRunner(git: GitCall): string | undefined {
  const { subcommand, args } = git;
  if (git.global.values('exec-path').length > 0) return '`git --exec-path=`';
  if (subcommand === 'filter-branch') return '`git filter-branch`';
  if (subcommand === 'bisect' && mayDo(git, 'run')) return '`git bisect run`';
  if (/^submodule(?:--helper)?$/.test(subcommand) && mayDo(git, 'foreach')) return '`git submodule foreach`';
  const table = COMMAND_OPTIONS.get(subcommand);
  return table && readOptions(args, table).has('x') ? `${quoted(`git ${subcommand}`)} with a command` : undefined;
}

export const GIT_COMMAND_RULES: readonly Rule[] = [
  {
    id: 'git-runs-command',
    denies:
      '`git --exec-path=`, `rebase -x`, `bisect run`, `filter-branch`, `submodule foreach`, `difftool` or `mergetool` with a command or tool, `grep -O`, `--upload-pack` and `--receive-pack`.',
    reason: 'git would run a command that the policy does not see',
    instead: 'run that command yourself',
    examples: {
      deny: [
        'git rebase -ix make main',
        'git bisect run make',
        'git submodule -q foreach ls',
        'git --exec-path=bin log',
      ],
      allow: ['git rebase main', 'git bisect good', 'git submodule status', 'git --exec-path'],
    },
    check(step) {
      const git = step.kind === 'run' ? readGit(step) : undefined;
      return git && commandRunner(git);
    },
  },
  {
    id: 'git-worktree',
    denies: '`git worktree`, except `list`.',
    reason: 'worktrees keep one task apart from another',
    instead: 'use `git stash` or `git show REVISION:PATH` to see another version',
    examples: { deny: ['git worktree add ../other', 'git worktree prune'], allow: ['git worktree list'] },
    check(step) {
      const git = step.kind === 'run' ? readGit(step) : undefined;
      return git?.subcommand === 'worktree' && git.args[0]?.value !== 'list' ? 'Changing a git worktree' : undefined;
    },
  },
];
