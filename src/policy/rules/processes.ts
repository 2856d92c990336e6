import { familiarName } from '../paths.ts';
import type { Argument } from '../shell/argument.ts';
import { quoted } from '../shell/effect.ts';
import { listed, type Rule, runs } from './rule.ts';

const DAEMONS = ['init', 'systemd', 'launchd', 'sshd', 'dockerd'];

/** Only the first dashed word can be a signal; after it, `-1` means every process. */
function killTargets(args: readonly Argument[]): readonly Argument[] {
  const first = args[0]?.value ?? '';
  if (/^(?:-[lL]|--list|--table)$/.test(first)) return [];
  if (/^(?:-[sn]|--signal)$/.test(first)) return args.slice(2);
  return first.startsWith('-') && args.length > 1 ? args.slice(1) : args;
}

function patternTargets(args: readonly Argument[]): readonly Argument[] {
  const takesValue = (word: Argument | undefined) => /^(?:-[uUGPs]|--signal)$/.test(word?.value ?? '');
  return args
    .filter(({ value }, index) => !takesValue(args[index - 1]) && (index > 0 || args.length === 1 || value !== '-1'))
    .filter(({ value }) => value !== '-0');
}

/** Every process, the whole process group, or process 1, which is `init` by number. */
function isEveryone(target: string): boolean {
  return /^[-+]?0*[01]$/.test(target.trim());
}

/** Reads through what is usual in a pattern: alternatives, anchors, `[s]shd`, a path, arguments. */
function namesDaemon(pattern: string): boolean {
  const alternatives = pattern.replace(/\.[*+]|[\^$()[\]\\*]/g, '').split('|');
  return alternatives.some((text) => DAEMONS.includes(familiarName(text.trim().split(/[\s:]/, 1)[0] ?? '')));
}

export const KILL_RULE: Rule = {
  id: 'kill',
  denies: `\`kill\`, \`pkill\` or \`killall\` aimed at \`-1\`, \`0\`, \`1\` or ${listed(DAEMONS)}.`,
  reason: 'it would hit processes that this command did not start',
  instead: 'give the id or the name of your own process',
  examples: {
    deny: ['kill -9 -1', 'kill 0', "pkill -f '^/usr/sbin/sshd'", 'killall dockerd'],
    allow: ['kill -1 4242', 'kill -0 $!', 'pkill -f init_db.py'],
  },
  check(step, { variables }) {
    if (!runs(step, 'kill', 'pkill', 'killall')) return undefined;
    const targets = step.name === 'kill' ? killTargets(step.args) : patternTargets(step.args);
    const target = targets
      .flatMap((word) => variables.spellings(word))
      .find((text) => isEveryone(text) || namesDaemon(text));
    return target && `Signalling ${quoted(target)}`;
  },
};
