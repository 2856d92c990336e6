import { familiarName } from '../paths.ts';
import { quoted } from '../shell/effect.ts';
import { listed, type Rule } from './rule.ts';

const BLOCKED =
  `shutdown reboot halt poweroff init mkfs mkfs.* fdisk parted gdisk dd sudo su doas pkexec run0 chown iptables
  ip6tables nft ufw nmap systemctl service crontab mount umount useradd userdel usermod groupadd groupdel passwd
  visudo`.split(/\s+/);

function matches(pattern: string, name: string): boolean {
  return pattern.endsWith('*') ? name.startsWith(pattern.slice(0, -1)) : name === pattern;
}

export const BLOCKED_RULE: Rule = {
  id: 'blocked',
  denies: `${listed(BLOCKED)}, and whatever \`blocked-commands\` names, in any folder and letter case, even if it is on the allowlist.`,
  reason: 'it is on the list of blocked programs',
  instead: 'do the work without it, as an ordinary user inside the workspace',
  examples: {
    policy: { blockedCommands: ['terraform'] },
    deny: ['sudo make install', '/sbin/mkfs.ext4 disk.img', 'nice terraform apply'],
    allow: ['git init', 'echo sudo', 'command -v sudo'],
  },
  check(step, { policy }) {
    if (step.kind !== 'run' && step.kind !== 'may-run') return undefined;
    const blocked =
      BLOCKED.some((pattern) => matches(pattern, step.name)) ||
      policy.blockedCommands.some((pattern) => matches(familiarName(pattern), step.name));
    return blocked ? quoted(step.name) : undefined;
  },
};
