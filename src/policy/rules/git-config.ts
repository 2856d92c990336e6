import { readGit } from '../programs/git.ts';
import { optionTable, readOptions } from '../programs/options.ts';
import type { Argument } from '../shell/argument.ts';
import { quoted } from '../shell/effect.ts';
import { listed, type Rule } from './rule.ts';

const SECTIONS = `user author committer alias include includeif credential diff difftool merge mergetool filter protocol
  uploadpack receive gpg pager`.split(/\s+/);
const KEYS = `sequence.editor core.sshCommand core.pager core.editor core.hooksPath core.fsmonitor core.gitProxy
  core.askPass`.split(/\s+/);

const CONFIG = optionTable(`get get-all get-regexp get-urlmatch get-color get-colorbool l|list global system local
  worktree f|file= blob= t|type= default= bool int bool-or-int path expiry-date z|null name-only show-origin show-scope
  includes no-includes h|help`);
const CLONE = optionTable('c|config= b|branch= o|origin=', 'anywhere');

function onlyReads(args: readonly Argument[]): boolean {
  const { has, unknown, operands } = readOptions(args, CONFIG);
  const [first] = operands;
  if (unknown.length > 0) return false;
  if (has('get', 'get-all', 'get-regexp', 'get-urlmatch', 'get-color', 'get-colorbool', 'l')) return true;
  if (first === undefined || first.value === 'get' || first.value === 'list') return true;
  return operands.length === 1 && first.value.includes('.') && !args.some(({ splits }) => splits);
}

function isGuarded({ value, fixed }: Argument): boolean {
  const key = (value.split('=', 1)[0] ?? '').trim().toLowerCase();
  if (!fixed && !(/^[\w.-]+$/.test(key) && value.includes('='))) return true;
  return SECTIONS.some((section) => key.startsWith(`${section}.`)) || KEYS.some((name) => name.toLowerCase() === key);
}

export const GIT_CONFIG_RULES: readonly Rule[] = [
  {
    id: 'git-config',
    denies: '`git config`, except to read.',
    reason: "git's configuration sets its identity and the programs that it runs",
    instead: 'leave it as it is, since the commit is made for you',
    examples: {
      deny: ['git config user.name Bot', 'git -C lib config --unset core.bare', 'git config edit'],
      allow: ['git config --get user.name', 'git config user.name', 'git config --list --show-origin'],
    },
    check(step) {
      const git = step.kind === 'run' ? readGit(step) : undefined;
      return git?.subcommand === 'config' && !onlyReads(git.args) ? 'Writing with `git config`' : undefined;
    },
  },
  {
    id: 'git-config-override',
    denies: `\`git -c\`, \`--config-env\` or \`clone -c\` on ${listed([...SECTIONS.map((name) => `${name}.*`), ...KEYS])}, or on a computed key.`,
    reason: "that setting changes git's identity or makes it run a program",
    instead: 'run git without it',
    examples: {
      deny: ['git -c core.pager=less log', 'git --config-env=alias.x=CMD x', 'git -c User.Name=Bot commit'],
      allow: ['git -c color.ui=false log', 'git grep -c user.name'],
    },
    check(step) {
      const git = step.kind === 'run' ? readGit(step) : undefined;
      if (git === undefined) return undefined;
      const cloned = git.subcommand === 'clone' ? readOptions(git.args, CLONE).values('c') : [];
      const setting = [...git.global.values('c', 'config-env'), ...cloned].find(isGuarded);
      return setting && `Overriding ${quoted(setting.value.replace(/=.*/s, ''))}`;
    },
  },
];
