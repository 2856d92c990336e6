import { quoted } from '../shell/effect.ts';
import { readingRule, type Rule, runs } from './rule.ts';

export const SHELL_RULES: readonly Rule[] = [
  readingRule({
    id: 'shell-stdin',
    denies:
      'A shell, `source` or `script` that takes its program from standard input, a descriptor or a process substitution. The shells are `sh`, `bash`, `zsh`, `fish`, `dash`, `ksh`, `ash`, `mksh`, `csh`, `tcsh`, `rc`, `elvish`, `nu`, `pwsh` and `powershell`.',
    reason: 'the policy cannot see that program',
    instead: 'run the commands directly, or pass them with `-c`',
    examples: {
      deny: ['cat setup.sh | sh', 'bash -s arg < setup.sh', 'source /dev/stdin', 'bash <(echo ls)'],
      allow: ['bash setup.sh', "sh -ec 'ls'", 'bash --version'],
    },
  }),
  readingRule({
    id: 'shell-encoded',
    denies: "PowerShell's `-EncodedCommand`, however abbreviated.",
    reason: 'the policy cannot read it',
    instead: 'pass plain text with `-Command`',
    examples: { deny: ['pwsh -EncodedCommand bABzAA==', 'powershell.exe -e bABzAA=='], allow: ['pwsh -Command ls'] },
  }),
  {
    id: 'rename-command',
    denies: '`alias`, `hash`, `enable` and `expect -c`.',
    reason: 'it can make a harmless name run something else',
    instead: 'call the program by its own name',
    examples: {
      deny: ['alias ls=date', 'hash -p /bin/date ls', 'enable -n echo', "expect -c 'spawn ls'"],
      allow: ['command -v ls', 'expect session.exp'],
    },
    check(step) {
      if (!runs(step, 'alias', 'hash', 'enable', 'expect')) return undefined;
      if (step.name !== 'expect') return quoted(step.name);
      return step.args.some(({ value }) => /^-[dinNv]*c/.test(value)) ? '`expect -c`' : undefined;
    },
  },
];
