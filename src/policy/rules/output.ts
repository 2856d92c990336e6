import { posix } from 'node:path';
import { writtenPaths } from '../programs/writers.ts';
import type { Argument } from '../shell/argument.ts';
import { isSocket } from './network.ts';
import { first, type Rule, runs } from './rule.ts';
import { isDevice, unsafePath } from './safe-path.ts';

/** Sockets are the network rule's business, and a process substitution was read as a command. */
function isNoFile({ value, pipe }: Argument): boolean {
  return pipe === true || isDevice(value) || (isSocket(value) && isSocket(posix.normalize(value)));
}

export const OUTPUT_RULE: Rule = {
  id: 'write-path',
  denies:
    'A redirect, `tee`, `time -o`, `strace -o`, `ltrace -o`, `script` or `find -fprint` to a path that is not safe. `/dev/null`, `/dev/std*`, `/dev/tty` and `/dev/fd/*` are fine.',
  reason: 'output may only go to a literal path inside the workspace',
  instead: 'write the path out, or use write_file',
  examples: {
    deny: ['date > /etc/stamp', 'date >> "$LOG"', 'date | tee ~/log', 'time -o ../took ls'],
    allow: ['date > out/stamp 2>&1', 'ls 2> /dev/null', 'date | tee /tmp/log >(wc -c)'],
  },
  check(step, { policy }) {
    const unsafe = (target: Argument) => (isNoFile(target) ? undefined : unsafePath(target, step.places, policy));
    if (step.kind === 'write') {
      const path = unsafe(step.target);
      return path && `${step.by} to ${path}`;
    }
    const path = runs(step, 'tee') ? first(writtenPaths('tee', step.args), unsafe) : undefined;
    return path && `\`tee\` to ${path}`;
  },
};
