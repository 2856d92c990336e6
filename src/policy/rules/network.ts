import { posix } from 'node:path';
import { judgeRequest } from '../habits/requests.ts';
import { quoted } from '../shell/effect.ts';
import { listed, type Rule, UNDER_AUTO } from './rule.ts';

const PROGRAMS = 'curl wget nc ncat netcat telnet ftp sftp scp ssh'.split(' ');

/** Bash opens a socket for a redirect on such a path. */
export function isSocket(path: string): boolean {
  return /^\/dev\/(?:tcp|udp)\//.test(path);
}

export const NETWORK_RULE: Rule = {
  id: 'network',
  denies: `Unless the network is permitted: ${listed(PROGRAMS)}, and redirects on \`/dev/tcp\` or \`/dev/udp\`. ${UNDER_AUTO}, \`curl\` and \`wget\` may call loopback or a service.`,
  reason: 'this run has no network',
  instead: 'work with the files and packages that are already here',
  examples: {
    deny: ['curl https://example.invalid/', 'exec 3<>/dev/tcp/example.invalid/80'],
    allow: ['grep -r curl docs', 'echo /dev/tcp/example.invalid/80'],
  },
  check(step, context) {
    const { policy, variables } = context;
    if (policy.network) return undefined;
    const request = step.kind === 'run' ? judgeRequest(step, context) : undefined;
    if (request) return request.isLocal ? undefined : request.what;
    if (step.kind === 'run' || step.kind === 'may-run')
      return PROGRAMS.includes(step.name) ? quoted(step.name) : undefined;
    if (step.kind !== 'read' && step.kind !== 'write') return undefined;
    const socket = variables.spellings(step.target).find((path) => isSocket(path) || isSocket(posix.normalize(path)));
    return socket && `A redirect on ${quoted(socket)}`;
  },
};
